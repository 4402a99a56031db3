; With no data layout, and no triple that implies one, sizes, alignments and the byte order are unknown.
; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s --check-prefixes=CHECK,OPEN
; RUN: gopt -passes=constfold -verify-each -mtriple=m68k-linux %s | FileCheck %s --check-prefixes=CHECK,OPEN
; RUN: gopt -passes=constfold -verify-each -mtriple=i686-linux-gnu %s | FileCheck %s --check-prefixes=CHECK,I686
; RUN: gopt -passes=constfold -pass-remarks-missed=. -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK

@words = constant [3 x i32] [i32 1, i32 2, i32 3]
@rows = constant [2 x { i8, ptr }] [{ i8, ptr } zeroinitializer, { i8, ptr } { i8 7, ptr @words }]

; CHECK-LABEL: @size(
; OPEN-NEXT: ret i32 ptrtoint (ptr getelementptr ({ ptr, i32 }, ptr null, i32 1) to i32)
; I686-NEXT: ret i32 8
define i32 @size() {
  %end = getelementptr { ptr, i32 }, ptr null, i32 1
  %n = ptrtoint ptr %end to i32
; REMARK: :[[@LINE+1]]:3: not folded: the result depends on the target: give -mtriple or -data-layout
  ret i32 %n
}

; CHECK-LABEL: @first_byte(
; OPEN-NEXT: load i8
; I686-NEXT: ret i8 1
define i8 @first_byte() {
; REMARK: :[[@LINE+1]]:3: not folded: the result depends on the target
  %b = load i8, ptr @words
  ret i8 %b
}

; CHECK-LABEL: @lanes(
; OPEN-NEXT: bitcast
; I686-NEXT: ret i16 513
define i16 @lanes() {
; REMARK: :[[@LINE+1]]:3: not folded: the result depends on the target
  %n = bitcast <2 x i8> <i8 1, i8 2> to i16
  ret i16 %n
}

; A member that is reached through its own types is the same under every layout.
; CHECK-LABEL: @by_type(
; CHECK-NEXT: ret i32 3
define i32 @by_type() {
  %row = getelementptr [2 x { i8, ptr }], ptr @rows, i32 0, i32 1
  %field = getelementptr { i8, ptr }, ptr %row, i32 0, i32 1
  %table = load ptr, ptr %field
  %entry = getelementptr i32, ptr %table, i32 2
  %v = load i32, ptr %entry
  ret i32 %v
}

; CHECK-LABEL: @by_another_type(
; OPEN-NEXT: load i32
; I686-NEXT: ret i32 2
define i32 @by_another_type() {
  %entry = getelementptr ptr, ptr @words, i32 1
  %v = load i32, ptr %entry
  ret i32 %v
}

; An object this long exists only where an index has more than 16 bits.
@mixed = constant { i8, [70000 x i16] } { i8 1, [70000 x i16] zeroinitializer }

; CHECK-LABEL: @far_member(
; CHECK-NEXT: ret i16 0
define i16 @far_member() {
  %entry = getelementptr { i8, [70000 x i16] }, ptr @mixed, i32 0, i32 1, i32 69999
  %v = load i16, ptr %entry
  ret i16 %v
}
