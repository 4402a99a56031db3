; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; With typed pointers, every folded address keeps its type.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

@a = constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

; CHECK-LABEL: @as_written(
; CHECK-NEXT: ret i32* getelementptr ([4 x i32], [4 x i32]* @a, i64 0, i64 1){{$}}
define i32* @as_written() {
  %r = getelementptr [4 x i32], [4 x i32]* @a, i64 0, i64 1
  ret i32* %r
}

; CHECK-LABEL: @merged(
; CHECK-NEXT: ret i32* bitcast (i8* getelementptr inbounds (i8, i8* bitcast ([4 x i32]* @a to i8*), i64 12) to i32*){{$}}
define i32* @merged() {
  %p = getelementptr [4 x i32], [4 x i32]* @a, i64 0, i64 1
  %r = getelementptr i32, i32* %p, i64 2
  ret i32* %r
}

; CHECK-LABEL: @load(
; CHECK-NEXT: ret i16 2{{$}}
define i16 @load() {
  %p = bitcast [4 x i32]* @a to i16*
  %q = getelementptr i16, i16* %p, i64 2
  %r = load i16, i16* %q
  ret i16 %r
}

; CHECK-LABEL: @volatile(
; CHECK: ret i16 %r{{$}}
define i16 @volatile() {
  %r = load volatile i16, i16* bitcast ([4 x i32]* @a to i16*)
  ret i16 %r
}
