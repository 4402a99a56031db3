; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; An allocation has its size once it is known not to be null.
target datalayout = "e-i64:64"

@pool = global [64 x i8] zeroinitializer

declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare ptr @sized(i32, i32) allocsize(0, 1)

; CHECK-LABEL: define {{.*}}@library(
define void @library(i64 %n) {
  %m = call ptr @malloc(i64 8)
  ; CHECK: %unchecked = getelementptr i8,
  %unchecked = getelementptr i8, ptr %m, i64 8
  %p = call nonnull ptr @malloc(i64 8)
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr %p, i64 8
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, ptr %p, i64 9
  %u = call nonnull ptr @malloc(i64 %n)
  ; CHECK: %unknown = getelementptr i8,
  %unknown = getelementptr i8, ptr %u, i64 1
  %o = call nonnull ptr @malloc(i64 8) nobuiltin
  ; CHECK: %own = getelementptr i8,
  %own = getelementptr i8, ptr %o, i64 8
  %c = call nonnull ptr @calloc(i64 2, i64 4)
  ; CHECK: %product = getelementptr inbounds nuw i8,
  %product = getelementptr i8, ptr %c, i64 8
  %w = call nonnull ptr @calloc(i64 4294967296, i64 4294967296)
  ; CHECK: %wrapped = getelementptr i8,
  %wrapped = getelementptr i8, ptr %w, i64 8
  %s = call nonnull ptr @sized(i32 2, i32 4)
  ; CHECK: %attribute = getelementptr inbounds nuw i8,
  %attribute = getelementptr i8, ptr %s, i64 8
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %s, i64 9
  ret void
}

; CHECK-LABEL: define {{.*}}@freestanding(
define void @freestanding() "no-builtins" {
  %p = call nonnull ptr @malloc(i64 8)
  ; CHECK: %own = getelementptr i8,
  %own = getelementptr i8, ptr %p, i64 8
  ret void
}

; Nothing promises that a poison size is an error, or that it makes the result poison.
; CHECK-LABEL: define {{.*}}@poison_size(
define void @poison_size(i8 %n) {
  %byte = add nuw i8 %n, 8
  %size = zext i8 %byte to i32
  %p = call nonnull ptr @sized(i32 %size, i32 1)
  ; CHECK: %unsure = getelementptr i8,
  %unsure = getelementptr i8, ptr %p, i64 8
  %q = call nonnull ptr @sized(i32 noundef %size, i32 1)
  ; CHECK: %sure = getelementptr inbounds nuw i8,
  %sure = getelementptr i8, ptr %q, i64 8
  ret void
}

; CHECK-LABEL: define {{.*}}@carve(
define ptr @carve() {
  ret ptr getelementptr (i8, ptr @pool, i64 16)
}

; CHECK-LABEL: define {{.*}}@header(
define void @header() {
  %p = call ptr @carve()
  ; CHECK: %inside = getelementptr inbounds i8,
  %inside = getelementptr i8, ptr %p, i64 -16
  %new = call noalias ptr @carve()
  ; CHECK: %outside = getelementptr i8,
  %outside = getelementptr i8, ptr %new, i64 -16
  ret void
}
