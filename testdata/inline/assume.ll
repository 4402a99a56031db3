; RUN: gopt -passes='inline<threshold=1>' -pass-remarks-missed=inline %s 2>&1 | FileCheck %s
; A comparison that is assumed makes no code, so both callees cost the same.
; CHECK: @plain is not inlined: it is too costly (cost [[COST:[0-9]+]],
; CHECK: @assuming is not inlined: it is too costly (cost [[COST]],

declare void @work()
declare void @llvm.assume(i1)

define void @plain(i32 %x) {
  call void @work()
  call void @work()
  ret void
}

define void @assuming(i32 %x) {
  %isSmall = icmp ult i32 %x, 10
  call void @llvm.assume(i1 %isSmall)
  call void @work()
  call void @work()
  ret void
}

define void @caller(i32 %x) {
  call void @plain(i32 %x)
  call void @assuming(i32 %x)
  ret void
}
