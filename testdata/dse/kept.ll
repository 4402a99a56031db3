; RUN: gopt -passes=dse -verify-each %s | FileCheck %s
target datalayout = "e"

@state = global i32 0

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32) memory(argmem: read) noreturn

; CHECK-LABEL: @jumps_back(
; CHECK: store i32 1, ptr %a
define i32 @jumps_back(ptr %buffer) {
  %a = alloca i32
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %jump, label %done
jump:
  store i32 1, ptr %a
  call void @longjmp(ptr %buffer, i32 1)
  unreachable
done:
  %v = load i32, ptr %a
  ret i32 %v
}

; CHECK-LABEL: @spins(
; CHECK: store i32 1, ptr @state
define void @spins() {
  store i32 1, ptr @state
  br label %loop
loop:
  br label %loop
}

; CHECK-LABEL: @spins_and_stores(
; CHECK: store i32 1, ptr @state
define void @spins_and_stores() {
  br label %loop
loop:
  store i32 1, ptr @state
  br label %loop
}

; CHECK-LABEL: @changes_type(
; CHECK: store float
; CHECK-NEXT: store i32 7, ptr %i
define void @changes_type(ptr %i, ptr %f, ptr noalias %out) {
  store i32 7, ptr %i, !tbaa !0
  %v = load i32, ptr %i, !tbaa !0
  store i32 %v, ptr %out
  store float 1.0, ptr %f, !tbaa !1
  store i32 7, ptr %i, !tbaa !0
  ret void
}

!0 = !{!2, !2, i64 0}
!1 = !{!3, !3, i64 0}
!2 = !{!"int", !4, i64 0}
!3 = !{!"float", !4, i64 0}
!4 = !{!"root"}
