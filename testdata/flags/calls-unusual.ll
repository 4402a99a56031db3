; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; Less common ways to name a function, to call it, and to pass it poison.
target datalayout = "e-i64:64"

@label = global ptr blockaddress(@labelled, %body)
@a = global ptr no_cfi @unchecked
@b = global ptr ptrauth (ptr @signed, i32 0)
@c = global i64 sub (i64 ptrtoint (ptr @relative to i64), i64 1)

; CHECK-LABEL: define {{.*}}@labelled(
define internal void @labelled(i8 %x) {
  br label %body
body:
  ; CHECK: %y = add nuw nsw i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@unchecked(
define internal void @unchecked(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@signed(
define internal void @signed(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@relative(
define internal void @relative(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@personality(
define internal void @personality(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@own_argument(
define internal void @own_argument(i8 %x, ptr %f) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_place(
define internal void @in_place(ptr inalloca(i32) %p) {
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %p, i64 5
  ret void
}

; CHECK-LABEL: define {{.*}}@poisoned(
define internal i8 @poisoned(i8 %x) {
  %any = freeze i8 %x
  ; CHECK: %y = add i8 %any,
  %y = add i8 %any, 1
  ret i8 %x
}

; CHECK-LABEL: define {{.*}}@unset(
define internal float @unset(float %x) {
  ; CHECK: %y = fadd float
  %y = fadd float %x, 1.0
  ret float %y
}

; CHECK-LABEL: define {{.*}}@set(
define internal float @set(float %x) {
  ; CHECK: %y = fadd nnan ninf
  %y = fadd float %x, 1.0
  ret float %y
}

; CHECK-LABEL: define {{.*}}@jumped_to(
define internal i8 @jumped_to(i8 %x) {
  ; CHECK: %y = add nuw nsw i8 %x,
  %y = add i8 %x, 1
  ret i8 %y
}

; CHECK-LABEL: define {{.*}}@jumps(
define i8 @jumps(i8 %x) {
  %r = musttail call i8 @jumped_to(i8 1)
  ret i8 %r
}

; CHECK-LABEL: define {{.*}}@invoked(
define internal void @invoked(i8 %x) {
  ; CHECK: %y = add nuw i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@caller(
define void @caller(i1 %c) personality ptr @personality {
  call void @labelled(i8 1)
  call void @unchecked(i8 1)
  call void @signed(i8 1)
  call void @relative(i8 1)
  call void @personality(i8 1)
  call void @own_argument(i8 1, ptr @own_argument)
  %a = alloca inalloca i32
  call void @in_place(ptr inalloca(i32) %a)
  %p = call i8 @poisoned(i8 poison)
  %any = freeze i8 %p
  ; CHECK: %y = add i8 %any,
  %y = add i8 %any, 1
  %s = select i1 %c, float undef, float 1.0
  call float @unset(float %s)
  call float @set(float 1.0)
  call void @invoked(i8 1)
  invoke void @invoked(i8 127) to label %done unwind label %caught
done:
  ret void
caught:
  %l = landingpad { ptr, i32 } cleanup
  ret void
}
