; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Nothing that depends on the layout folds for a target whose layout is unknown.

target triple = "m68k-unknown-linux"

@word = constant i32 1

; CHECK-LABEL: @whole(
; CHECK-NEXT: ret i32 1{{$}}
define i32 @whole() {
  %r = load i32, ptr @word
  ret i32 %r
}

; CHECK-LABEL: @first_byte(
; CHECK: ret i8 %r{{$}}
define i8 @first_byte() {
  %r = load i8, ptr @word
  ret i8 %r
}

; CHECK-LABEL: @lanes(
; CHECK: ret i16 %r{{$}}
define i16 @lanes() {
  %r = bitcast <2 x i8> <i8 1, i8 2> to i16
  ret i16 %r
}
