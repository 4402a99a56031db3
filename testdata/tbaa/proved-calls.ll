; A pointer is followed into the functions that are sure to run, and escapes into the rest.
; LLVM judges the two stores of i16 in each function, by their tags alone.
; REQUIRES: opt-22
; RUN: gopt -passes=tbaa -verify-each %s | opt-22 -disable-output -aa-pipeline=tbaa -passes=aa-eval \
; RUN:   -evaluate-aa-metadata -print-no-aliases -print-may-aliases 2>&1 | FileCheck %s

target datalayout = "e-i64:64-p1:16:16"
declare ptr @malloc(i64)
@other = internal global i16 0 ; apart from all that has a tag
declare void @unknown(ptr)
declare i32 @personality(...)

define internal ptr @same(ptr %p) {
  ret ptr %p
}

define void @ignore(ptr %p) {
  ret void
}

; CHECK-LABEL: Function: ignored:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @ignored() {
  %a = call ptr @malloc(i64 64)
  call void @ignore(ptr %a)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

define weak void @weak(ptr %p) {
  ret void
}

; CHECK-LABEL: Function: replaceable:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @replaceable() {
  %a = call ptr @malloc(i64 64)
  call void @weak(ptr %a)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: declared:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @declared() {
  %a = call ptr @malloc(i64 64)
  call void @unknown(ptr %a)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: in_bundle:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_bundle() {
  %a = call ptr @malloc(i64 64)
  call void @ignore(ptr null) [ "deopt"(ptr %a) ]
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: in_assembly:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @in_assembly() {
  %a = call ptr @malloc(i64 64)
  call void asm "", "r"(ptr %a)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

@secret = internal global i16 0

; CHECK-LABEL: Function: named_in_assembly:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @named_in_assembly() {
  call void asm "lea secret, %rax", ""()
  store i16 1, ptr @secret
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: returned:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @returned(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %p = call ptr @same(ptr %a)
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: indirect:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @indirect(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  store ptr @same, ptr %m
  %f = load ptr, ptr %m
  %p = call ptr %f(ptr %a)
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: other_signature:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @other_signature() {
  %a = call ptr @malloc(i64 64)
  call void @ignore(ptr %a, i32 0)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

define internal void @any(...) {
  ret void
}

; CHECK-LABEL: Function: variadic:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @variadic() {
  %a = call ptr @malloc(i64 64)
  call void (...) @any(ptr %a)
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

@revealed = internal global i16 0
define internal ptr @reveal() {
  ret ptr @revealed
}

; CHECK-LABEL: Function: called_back:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @called_back() {
  call void @unknown(ptr @reveal)
  store i16 1, ptr @revealed
  store i16 2, ptr @other
  ret void
}

define internal ptr @first(ptr byval(ptr) %s) {
  %p = load ptr, ptr %s
  ret ptr %p
}

; CHECK-LABEL: Function: by_value:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @by_value(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  store ptr %a, ptr %m
  %p = call ptr @first(ptr byval(ptr) %m)
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

define internal void @fill(ptr sret(ptr) %s, ptr %p) {
  store ptr %p, ptr %s
  ret void
}

; CHECK-LABEL: Function: by_result:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @by_result(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %m = alloca [8 x i64]
  call void @fill(ptr sret(ptr) %m, ptr %a)
  %p = load ptr, ptr %m
  %q = select i1 %c, ptr %p, ptr %b
  store i16 1, ptr %a
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: thrown:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @thrown(ptr %p) personality ptr @personality {
  %a = call ptr @malloc(i64 64)
  invoke void @unknown(ptr null) to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  %v = insertvalue { ptr, i32 } %e, ptr %a, 0
  resume { ptr, i32 } %v
done:
  store i16 1, ptr %a
  store i16 2, ptr @other
  ret void
}

@signed = internal global i32 0
define internal void @keep(ptr %p) {
  ret void
}

; CHECK-LABEL: Function: signed_argument:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @signed_argument() {
  %m = alloca [8 x i64]
  %n = getelementptr i8, ptr %m, i64 8
  store ptr @keep, ptr %n
  %k = load ptr, ptr %n
  call void %k(ptr ptrauth (ptr getelementptr (i8, ptr @signed, i64 2), i32 2))
  store i16 1, ptr @signed
  store i16 2, ptr @other
  ret void
}

; CHECK-LABEL: Function: move:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define internal void @move(ptr %p, ptr %q) {
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; Code generation turns llvm.memmove into calls to this, with other arguments.
; CHECK-LABEL: Function: memmove:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define internal void @memmove(ptr %p, ptr %q) {
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

define void @moves() {
  %a = call ptr @malloc(i64 2)
  %b = call ptr @malloc(i64 2)
  call void @move(ptr %a, ptr %b)
  call void @memmove(ptr %a, ptr %b)
  ret void
}
