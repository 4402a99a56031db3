; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Members of structs and arrays, and freeze.

target datalayout = "e-p1:64:64:64:32-p2:64:64-i64:64-ni:2"

@g = global i32 0

; CHECK-LABEL: @extract(
; CHECK-NEXT: ret i8 66{{$}}
define i8 @extract() {
  %r = extractvalue { i32, [2 x i8] } { i32 1, [2 x i8] c"AB" }, 1, 1
  ret i8 %r
}

; CHECK-LABEL: @insert(
; CHECK-NEXT: ret { i32, [2 x i8] } { i32 0, [2 x i8] c"A\00" }{{$}}
define { i32, [2 x i8] } @insert() {
  %r = insertvalue { i32, [2 x i8] } zeroinitializer, i8 65, 1, 0
  ret { i32, [2 x i8] } %r
}

; CHECK-LABEL: @insert_keeps_undef(
; CHECK-NEXT: ret { i8, i8 } { i8 poison, i8 undef }{{$}}
define { i8, i8 } @insert_keeps_undef() {
  %r = insertvalue { i8, i8 } undef, i8 poison, 0
  ret { i8, i8 } %r
}

; CHECK-LABEL: @insert_huge(
; CHECK: ret [100000 x i32] %r{{$}}
define [100000 x i32] @insert_huge() {
  %r = insertvalue [100000 x i32] zeroinitializer, i32 1, 0
  ret [100000 x i32] %r
}

; CHECK-LABEL: @freeze_members(
; CHECK-NEXT: ret { i8, <2 x i8> } { i8 0, <2 x i8> <i8 0, i8 1> }{{$}}
define { i8, <2 x i8> } @freeze_members() {
  %r = freeze { i8, <2 x i8> } { i8 undef, <2 x i8> <i8 poison, i8 1> }
  ret { i8, <2 x i8> } %r
}

; CHECK-LABEL: @freeze_address(
; CHECK-NEXT: ret i64 ptrtoint (ptr @g to i64){{$}}
define i64 @freeze_address() {
  %r = freeze i64 ptrtoint (ptr @g to i64)
  ret i64 %r
}

; CHECK-LABEL: @freeze_possible_poison(
; CHECK: ret ptr %r{{$}}
define ptr @freeze_possible_poison() {
  %r = freeze ptr getelementptr inbounds (i8, ptr @g, i64 5)
  ret ptr %r
}

; CHECK-LABEL: @no_tile_constant(
; CHECK: ret <256 x i32> %r{{$}}
define <256 x i32> @no_tile_constant() {
  %t = bitcast <256 x i32> zeroinitializer to x86_amx
  %r = bitcast x86_amx %t to <256 x i32>
  ret <256 x i32> %r
}
