; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Integer arithmetic wraps at the width of its type.

; CHECK-LABEL: @add_i1(
; CHECK-NEXT: ret i1 false{{$}}
define i1 @add_i1() {
  %r = add i1 true, true
  ret i1 %r
}

; CHECK-LABEL: @add_i8(
; CHECK-NEXT: ret i8 -128{{$}}
define i8 @add_i8() {
  %r = add i8 127, 1
  ret i8 %r
}

; CHECK-LABEL: @add_unknown(
; CHECK-NEXT: %r = add i8 %x, 1
; CHECK-NEXT: ret i8 %r
define i8 @add_unknown(i8 %x) {
  %r = add i8 %x, 1
  ret i8 %r
}

; CHECK-LABEL: @sub_i7(
; CHECK-NEXT: ret i7 63{{$}}
define i7 @sub_i7() {
  %r = sub i7 -64, 1
  ret i7 %r
}

; CHECK-LABEL: @mul_i128(
; CHECK-NEXT: ret i128 18446744073709551616{{$}}
define i128 @mul_i128() {
  %r = mul i128 4294967296, 4294967296
  ret i128 %r
}

; CHECK-LABEL: @mul_unknown(
; CHECK-NEXT: %r = mul i128 %x, 3
; CHECK-NEXT: ret i128 %r
define i128 @mul_unknown(i128 %x) {
  %r = mul i128 %x, 3
  ret i128 %r
}

; CHECK-LABEL: @udiv_i8(
; CHECK-NEXT: ret i8 124{{$}}
define i8 @udiv_i8() {
  %r = udiv i8 -7, 2
  ret i8 %r
}

; CHECK-LABEL: @sdiv_i8(
; CHECK-NEXT: ret i8 -3{{$}}
define i8 @sdiv_i8() {
  %r = sdiv i8 -7, 2
  ret i8 %r
}

; CHECK-LABEL: @urem_i16(
; CHECK-NEXT: ret i16 5{{$}}
define i16 @urem_i16() {
  %r = urem i16 -1, 10
  ret i16 %r
}

; CHECK-LABEL: @srem_i64(
; CHECK-NEXT: ret i64 -1{{$}}
define i64 @srem_i64() {
  %r = srem i64 -7, 3
  ret i64 %r
}

; CHECK-LABEL: @divisor_unknown(
; CHECK-NEXT: %r = udiv i8 7, %x
; CHECK-NEXT: ret i8 %r
define i8 @divisor_unknown(i8 %x) {
  %r = udiv i8 7, %x
  ret i8 %r
}

; CHECK-LABEL: @shl_i65(
; CHECK-NEXT: ret i65 -18446744073709551616{{$}}
define i65 @shl_i65() {
  %r = shl i65 1, 64
  ret i65 %r
}

; CHECK-LABEL: @lshr_i32(
; CHECK-NEXT: ret i32 15{{$}}
define i32 @lshr_i32() {
  %r = lshr i32 -8, 28
  ret i32 %r
}

; CHECK-LABEL: @ashr_i32(
; CHECK-NEXT: ret i32 -2{{$}}
define i32 @ashr_i32() {
  %r = ashr i32 -8, 2
  ret i32 %r
}

; CHECK-LABEL: @count_unknown(
; CHECK-NEXT: %r = ashr i32 -8, %x
; CHECK-NEXT: ret i32 %r
define i32 @count_unknown(i32 %x) {
  %r = ashr i32 -8, %x
  ret i32 %r
}

; CHECK-LABEL: @and_i32(
; CHECK-NEXT: ret i32 8{{$}}
define i32 @and_i32() {
  %r = and i32 12, 10
  ret i32 %r
}

; CHECK-LABEL: @or_i32(
; CHECK-NEXT: ret i32 14{{$}}
define i32 @or_i32() {
  %r = or i32 12, 10
  ret i32 %r
}

; CHECK-LABEL: @xor_i32(
; CHECK-NEXT: ret i32 6{{$}}
define i32 @xor_i32() {
  %r = xor i32 12, 10
  ret i32 %r
}

; CHECK-LABEL: @mask_unknown(
; CHECK-NEXT: %r = and i32 %x, 10
; CHECK-NEXT: ret i32 %r
define i32 @mask_unknown(i32 %x) {
  %r = and i32 %x, 10
  ret i32 %r
}
