; The passes that follow must see that the caller has lost mustprogress.
; RUN: gopt -passes='cgscc(inline,loop-deletion)' -verify-each %s | FileCheck %s

define void @spin(i1 %again) {
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK: define void @caller(i1 %again) {
; CHECK: br i1 %again
define void @caller(i1 %again) mustprogress {
  call void @spin(i1 %again)
  ret void
}

define void @callsBack() {
  call void @recursive()
  ret void
}

; CHECK:      define void @recursive() {
; CHECK-NEXT: call void @recursive()
define void @recursive() mustprogress {
  call void @callsBack()
  call void @callsBack()
  ret void
}
