; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A value that was chosen for undef holds only if the instruction that chose it is replaced.

@g = global i32 0

declare i1 @more()
declare i8 @llvm.ushl.sat.i8(i8, i8)

; The member that is returned must be the one that is stored.
; CHECK-LABEL: @frozen_member(
; CHECK: store { i32, i32 } %frozen, ptr %p
; CHECK: ret i32 %member
define i32 @frozen_member(ptr %p) {
entry:
  br label %loop
loop:
  %x = phi { i32, i32 } [ poison, %entry ], [ { i32 5, i32 undef }, %loop ]
  %frozen = freeze { i32, i32 } %x
  store { i32, i32 } %frozen, ptr %p
  %member = extractvalue { i32, i32 } %frozen, 1
  %again = call i1 @more()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %member
}

; A shift by undef can set the high bits.
; CHECK-LABEL: @masked_shift(
; CHECK: %low = and i8 %shifted, 7
; CHECK: ret i8 %low
define i8 @masked_shift() {
entry:
  br label %loop
loop:
  %x = phi i8 [ undef, %entry ], [ 5, %loop ]
  %shifted = call i8 @llvm.ushl.sat.i8(i8 %x, i8 undef)
  %low = and i8 %shifted, 7
  %again = call i1 @more()
  br i1 %again, label %loop, label %exit
exit:
  ret i8 %low
}

; A cast that the target doesn't support is poison.
; CHECK-LABEL: @frozen_cast(
; CHECK-NEXT: freeze ptr addrspace(1) addrspacecast
define ptr addrspace(1) @frozen_cast() {
  %r = freeze ptr addrspace(1) addrspacecast (ptr @g to ptr addrspace(1))
  ret ptr addrspace(1) %r
}
