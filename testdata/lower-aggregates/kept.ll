; RUN: gopt -passes=verify %s -o %t.before
; RUN: gopt -passes=lower-aggregates -verify-each %s -o %t.after
; RUN: diff %t.before %t.after
; RUN: gopt -passes=lower-aggregates -pass-remarks-missed=lower-aggregates %s -o %t.after 2>&1 | FileCheck %s
; CHECK: %shown stays a value

target datalayout = "e-ni:7"

@taken = global ptr @address_taken

declare void @take([100 x i8])
declare void @llvm.localescape(...)
declare i32 @__CxxFrameHandler3(...)

define void @small(ptr %to, ptr %from) {
  %v = load [64 x i64], ptr %from
  store [64 x i64] %v, ptr %to
  ret void
}

define void @volatile(ptr %to, ptr %from) {
  %shown = load volatile [100 x i8], ptr %from
  store [100 x i8] %shown, ptr %to
  ret void
}

define void @non_integral(ptr %to, ptr %from) {
  %v = load [100 x ptr addrspace(7)], ptr %from
  store [100 x ptr addrspace(7)] %v, ptr %to
  ret void
}

define void @collected(ptr %to, ptr %from) gc "statepoint-example" {
  %v = load [100 x ptr addrspace(1)], ptr %from
  store [100 x ptr addrspace(1)] %v, ptr %to
  ret void
}

define void @needed_whole(ptr %to, ptr %from) {
  %v = load [100 x i8], ptr %from
  %w = insertvalue [100 x i8] %v, i8 1, 0
  store [100 x i8] %v, ptr %to
  call void @take([100 x i8] %w)
  ret void
}

define void @unoptimised(ptr %p) noinline optnone {
  store [100 x i8] zeroinitializer, ptr %p
  ret void
}

define void @escapes_frame(ptr %p) "no-builtins" {
  %slot = alloca i8
  store [100 x i8] zeroinitializer, ptr %p
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}

define internal void @address_taken([100 x i8] %v) {
  ret void
}

define internal void @tail_called([100 x i8] %v) {
  ret void
}

define void @tail_caller([100 x i8] %v) {
  musttail call void @tail_called([100 x i8] %v)
  ret void
}

define void @no_room(ptr %p) personality ptr @__CxxFrameHandler3 {
entry:
  %v = load [100 x i8], ptr %p
  invoke void @small(ptr %p, ptr %p) to label %done unwind label %dispatch
dispatch:
  %w = phi [100 x i8] [ %v, %entry ]
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  store [100 x i8] %w, ptr %p
  catchret from %pad to label %done
done:
  ret void
}
