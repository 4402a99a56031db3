; A pointer is followed through memory and other values, or else its object escapes.
; LLVM judges the two stores of i16 in each function, by their tags alone.
; REQUIRES: opt-22
; RUN: gopt -passes=tbaa -verify-each %s | opt-22 -disable-output -aa-pipeline=tbaa -passes=aa-eval \
; RUN:   -evaluate-aa-metadata -print-no-aliases -print-may-aliases 2>&1 | FileCheck %s

target datalayout = "e-i64:64-p1:16:16"
@other = internal global i16 0 ; apart from all that has a tag
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare ptr @malloc(i64)
declare ptr @realloc(ptr, i64)

; CHECK-LABEL: Function: private:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @private() {
  %a = call ptr @malloc(i64 64)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: through_integer:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @through_integer() {
  %a = call ptr @malloc(i64 64)
  %i = ptrtoint ptr %a to i64
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: other_slot:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @other_slot() {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %p = load ptr, ptr %n
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: same_slot:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @same_slot(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %p = load ptr, ptr %m
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: read_as_byte:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @read_as_byte() {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %e = getelementptr i8, ptr %m, i64 7
  %i = load i8, ptr %e
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: next_byte_read:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @next_byte_read() {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %i = load i8, ptr %n
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: written_as_integer:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @written_as_integer(i1 %c, i64 %i) {
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  store i64 %i, ptr %m
  %p = load ptr, ptr %m
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr @other
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: low_byte_cleared:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @low_byte_cleared() {
  %a = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %f = getelementptr i8, ptr %a, i64 4
  store ptr %f, ptr %m
  store i8 0, ptr %m
  %p = load ptr, ptr %m
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: low_byte_filled:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @low_byte_filled() {
  %a = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %f = getelementptr i8, ptr %a, i64 4
  store ptr %f, ptr %m
  call void @llvm.memset.p0.i64(ptr %m, i8 0, i64 1, i1 false)
  %p = load ptr, ptr %m
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: wholly_cleared:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @wholly_cleared() {
  %a = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %f = getelementptr i8, ptr %a, i64 4
  store ptr %f, ptr %m
  store i64 0, ptr %m
  %p = load ptr, ptr %m
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: in_vector:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_vector(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %v = load <2 x ptr>, ptr %m
  %p = extractelement <2 x ptr> %v, i32 0
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: in_aggregate:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_aggregate(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %v = insertvalue { i8, [1 x ptr] } poison, ptr %a, 1, 0
  store { i8, [1 x ptr] } %v, ptr %m
  %n = getelementptr i8, ptr %m, i64 8
  %p = load ptr, ptr %n
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: copied_apart:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @copied_apart() {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %t = alloca [2 x ptr]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %m, i64 16, i1 false)
  %p = load ptr, ptr %t
  store i16 1, ptr %b
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: copied:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @copied(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %t = alloca [2 x ptr]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %m, i64 16, i1 false)
  %p = load ptr, ptr %t
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: copied_in_halves:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @copied_in_halves(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  %t = alloca [3 x ptr]
  %u = getelementptr i8, ptr %t, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr %u, ptr %m, i64 16, i1 false)
  %p = load ptr, ptr %u
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: copied_out:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @copied_out(ptr %p, i64 %length) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr %a, ptr %m
  store ptr %b, ptr %n
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %m, i64 %length, i1 false)
  store i16 1, ptr %b
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: exchanged:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @exchanged(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  %old = atomicrmw xchg ptr %m, ptr %a seq_cst
  %r = cmpxchg ptr %m, ptr null, ptr null seq_cst seq_cst
  %p = extractvalue { ptr, i1 } %r, 0
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: added_to:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @added_to() {
  %a = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  store ptr %a, ptr %m
  %i = atomicrmw add ptr %m, i64 0 seq_cst
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: stored_volatile:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @stored_volatile() {
  %a = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  store volatile ptr %a, ptr %m
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: heap_blocks:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @heap_blocks() {
  %p = call ptr @malloc(i64 8)
  %q = call ptr @malloc(i64 8)
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

declare ptr @_Znwm(i64) nobuiltin

; CHECK-LABEL: Function: replaceable_allocator:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @replaceable_allocator() {
  %p = call ptr @_Znwm(i64 8) builtin
  %q = call ptr @_Znwm(i64 8) builtin
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: own_allocator:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @own_allocator() {
  %p = call ptr @malloc(i64 8) nobuiltin
  %q = call ptr @malloc(i64 8) nobuiltin
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: reallocated:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @reallocated(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %h = call ptr @malloc(i64 8)
  store ptr %a, ptr %h
  %r = call ptr @realloc(ptr %h, i64 16)
  %p = load ptr, ptr %r
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

@listed = internal global i16 0
@table = internal global [2 x ptr] [ptr @listed, ptr null]

; CHECK-LABEL: Function: in_initializer:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_initializer(i1 %c) {
  %b = call ptr @malloc(i64 64)
  %p = load ptr, ptr @table
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr @listed
  store i16 2, ptr %q
  ret void
}

@counted = internal global i16 0
@number = internal global i64 add (i64 ptrtoint (ptr @counted to i64), i64 1)

; CHECK-LABEL: Function: constant_integer:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @constant_integer() {
  store i16 1, ptr @counted
  store i16 2, ptr @other
  ret void
}

@named = internal global i16 0
@alias = internal alias i16, ptr @named

; CHECK-LABEL: Function: aliased:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @aliased() {
  store i16 1, ptr @named
  store i16 2, ptr @alias
  ret void
}

@placed = internal global i16 0, section "list"

; CHECK-LABEL: Function: in_section:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_section() {
  store i16 1, ptr @placed
  store i16 2, ptr @other
  ret void
}
