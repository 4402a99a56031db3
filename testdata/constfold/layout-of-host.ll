; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; With no layout and no triple, only what holds on every common host folds.

@pair = constant { i32, i64 } { i32 1, i64 2 }

; CHECK-LABEL: @same_everywhere(
; CHECK-NEXT: ret i64 8{{$}}
define i64 @same_everywhere() {
  %p = getelementptr { i8, i32 }, ptr null, i64 1
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

; CHECK-LABEL: @by_host(
; CHECK-NEXT: ret i64 ptrtoint (ptr getelementptr ({ i32, i64 }, ptr null, i64 1) to i64){{$}}
define i64 @by_host() {
  %p = getelementptr { i32, i64 }, ptr null, i64 1
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

; CHECK-LABEL: @first_field(
; CHECK-NEXT: ret i32 1{{$}}
define i32 @first_field() {
  %r = load i32, ptr @pair
  ret i32 %r
}

; CHECK-LABEL: @field_or_padding(
; CHECK: ret i32 %r{{$}}
define i32 @field_or_padding() {
  %r = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  ret i32 %r
}
