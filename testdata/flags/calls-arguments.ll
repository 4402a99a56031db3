; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; A function learns its arguments only if every call to it is known.
target datalayout = "e-i64:64"

module asm "call\09in_assembly; call a$b; call .Lin_private"

@table = global { ptr } { ptr @in_table }
@alias = alias void (i8), ptr @aliased
@ifunc = ifunc void (), ptr @resolver

; CHECK-LABEL: define {{.*}}@closed(
define internal void @closed(i8 %x) {
  ; CHECK: %y = add nuw nsw i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@variadic(
define internal void @variadic(i8 %x, ...) {
  ; CHECK: %y = add nuw nsw i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@exported(
define void @exported(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@odr(
define linkonce_odr void @odr(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_table(
define internal void @in_table(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@aliased(
define internal void @aliased(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@passed(
define internal void @passed(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@wrapped(
define internal void @wrapped(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_bundle(
define internal void @in_bundle(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_assembly(
define internal void @in_assembly(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@"a$b"(
define internal void @"a$b"(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_private(
define private void @in_private(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_inline(
define internal void @in_inline(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@in_section(
define internal void @in_section(i8 %x) section "hooks" {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@from_optnone(
define internal void @from_optnone(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@mistyped(
define internal void @mistyped(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@given_undef(
define internal void @given_undef(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@given_large(
define internal void @given_large(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@dead_call(
define internal void @dead_call(i8 %x) {
  ; CHECK: %y = add nuw nsw i8 %x,
  %y = add i8 %x, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@resolver(
define internal ptr @resolver(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  ret ptr null
}

; CHECK-LABEL: define {{.*}}@recursive(
define internal void @recursive(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  call void @recursive(i8 %y)
  ret void
}

; CHECK-LABEL: define {{.*}}@ping(
define internal void @ping(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  call void @pong(i8 %y)
  ret void
}

; CHECK-LABEL: define {{.*}}@pong(
define internal void @pong(i8 %x) {
  ; CHECK: %y = add i8 %x,
  %y = add i8 %x, 1
  call void @ping(i8 %y)
  ret void
}

; CHECK-LABEL: define {{.*}}@thawed(
define internal void @thawed(i8 %x) {
  %any = freeze i8 %x
  ; CHECK: %y = add i8 %any,
  %y = add i8 %any, 1
  ret void
}

; CHECK-LABEL: define {{.*}}@object(
define internal void @object(ptr %p, ptr byval(i8) %copy) {
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr %p, i64 4
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, ptr %p, i64 5
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %copy, i64 4
  ret void
}

; CHECK-LABEL: define {{.*}}@unoptimized(
define void @unoptimized() noinline optnone {
  call void @from_optnone(i8 -1)
  ret void
}

declare void @keep(ptr)

; CHECK-LABEL: define {{.*}}@caller(
define void @caller(i8 %n) {
  call void @closed(i8 1)
  call void (i8, ...) @variadic(i8 1)
  call void @exported(i8 1)
  call void @odr(i8 1)
  call void @in_table(i8 1)
  call void @aliased(i8 1)
  call void @passed(i8 1)
  call void @wrapped(i8 1)
  call void @in_bundle(i8 1)
  call void @in_assembly(i8 1)
  call void @"a$b"(i8 1)
  call void @in_private(i8 1)
  call void @in_inline(i8 1)
  call void @in_section(i8 1)
  call void @from_optnone(i8 1)
  call void @mistyped(i8 1)
  call void @given_undef(i8 1)
  call void @given_large(i8 1)
  call void @dead_call(i8 1)
  call ptr @resolver(i8 1)
  call void @recursive(i8 1)
  call void @ping(i8 1)
  call void @closed(i8 100)
  call void (i8, ...) @variadic(i8 2, i8 -1)
  call void @keep(ptr @passed)
  call void @keep(ptr dso_local_equivalent @wrapped)
  call void @closed(i8 2) [ "tag"(ptr @in_bundle) ]
  call void asm "call in_inline", ""()
  call void @mistyped(i8 -1, i8 0)
  call void @given_undef(i8 undef)
  call void @given_large(i8 %n)
  %zero = shl nuw i8 %n, 7
  %one = and i8 %zero, 0
  call void @thawed(i8 %one)
  %small = alloca i32
  %large = alloca i64
  call void @object(ptr %small, ptr byval(i8) %large)
  call void @object(ptr %large, ptr byval(i8) %large)
  br i1 false, label %never, label %exit
never:
  call void @dead_call(i8 %n)
  ret void
exit:
  ret void
}
