; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; Uninitialised memory is undef, which may become any value but poison.

; CHECK-LABEL: @never_stored(
; CHECK-NEXT: ret i32 undef
define i32 @never_stored() {
  %x = alloca i32
  %v = load i32, ptr %x
  store i32 1, ptr %x
  ret i32 %v
}

; CHECK-LABEL: @stored_on_one_path(
; CHECK: join:
; CHECK-NEXT: %w.0 = phi i32 [ undef, %entry ], [ %late, %then ]
; CHECK-NEXT: %x.0 = phi i32 [ undef, %entry ], [ %any, %then ]
; CHECK-NEXT: call void (...) @use(i32 %w.0, i32 %x.0, i32 %defined, i32 3)
define void @stored_on_one_path(i1 %c, i32 %any, i32 noundef %defined) {
entry:
  %w = alloca i32
  %x = alloca i32
  %y = alloca i32
  %z = alloca i32
  br i1 %c, label %then, label %join
then:
  %late = freeze i32 %any
  store i32 %late, ptr %w
  store i32 %any, ptr %x
  store i32 %defined, ptr %y
  store i32 3, ptr %z
  br label %join
join:
  %0 = load i32, ptr %w
  %1 = load i32, ptr %x
  %2 = load i32, ptr %y
  %3 = load i32, ptr %z
  call void (...) @use(i32 %0, i32 %1, i32 %2, i32 %3)
  ret void
}

; CHECK-LABEL: @one_constant_in_a_loop(
; CHECK-NOT: phi
; CHECK: call void (...) @use(i32 3)
define void @one_constant_in_a_loop(i1 %c) {
  %x = alloca i32
  br label %loop
loop:
  br i1 %c, label %then, label %join
then:
  store i32 3, ptr %x
  br label %join
join:
  %v = load i32, ptr %x
  call void (...) @use(i32 %v)
  br label %loop
}

; A new lifetime must not see the last one's value, which may be poison.
; CHECK-LABEL: @lifetime_in_a_loop(
; CHECK: loop:
; CHECK-NEXT: call void (...) @use(i32 undef)
; CHECK-NEXT: br label %loop
define void @lifetime_in_a_loop(i32 %any) {
  %x = alloca i32
  br label %loop
loop:
  call void @llvm.lifetime.start.p0(ptr %x)
  %v = load i32, ptr %x
  call void (...) @use(i32 %v)
  store i32 %any, ptr %x
  call void @llvm.lifetime.end.p0(ptr %x)
  br label %loop
}

declare void @use(...)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
