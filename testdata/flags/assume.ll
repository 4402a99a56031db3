; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; An assumption counts wherever it is sure to run, earlier instructions included.

; CHECK-LABEL: @after_and_before(
define void @after_and_before(i8 %x) {
  ; CHECK: %before = add nuw nsw i8
  %before = add i8 %x, 1
  %c = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %c)
  ; CHECK: %after = add nuw nsw i8
  %after = add i8 %x, 2
  ; CHECK: %too.large = add nuw i8
  %too.large = add i8 %x, 29
  ret void
}

; CHECK-LABEL: @past_calls(
define void @past_calls(i8 %x) {
  ; CHECK: %may.not.return = add i8
  %may.not.return = add i8 %x, 1
  call void @never_throws()
  ; CHECK: %may.throw = add i8
  %may.throw = add i8 %x, 2
  call void @never_hangs()
  ; CHECK: %sure = add nuw nsw i8
  %sure = add i8 %x, 3
  call void @returns()
  %c = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %c)
  ret void
}

; CHECK-LABEL: @past_volatile(
define void @past_volatile(i8 %x, ptr %p) {
  ; CHECK: %stored = add i8
  %stored = add i8 %x, 1
  store volatile i8 %stored, ptr %p
  %c = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %c)
  ret void
}

; CHECK-LABEL: @past_volatile_intrinsic(
define void @past_volatile_intrinsic(i8 %x, ptr %p) {
  ; CHECK: %stored = add i8
  %stored = add i8 %x, 1
  call void @llvm.memset.p0.i64(ptr %p, i8 %stored, i64 1, i1 true) nounwind willreturn
  %c = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %c)
  ret void
}

; CHECK-LABEL: @on_one_path(
define void @on_one_path(i8 %x, i1 %which) {
  ; CHECK: %before = add i8
  %before = add i8 %x, 1
  br i1 %which, label %side, label %join
side:
  %c = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %c)
  br label %join
join:
  ; CHECK: %after = add i8
  %after = add i8 %x, 1
  ret void
}

declare void @llvm.assume(i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @never_throws() nounwind
declare void @never_hangs() willreturn
declare void @returns() nounwind willreturn
