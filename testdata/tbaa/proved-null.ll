; Outside address space 0 there may be memory at null.
; LLVM judges the two stores of i16 in each function, by their tags alone.
; REQUIRES: opt-22
; RUN: gopt -passes=tbaa -verify-each %s | opt-22 -disable-output -aa-pipeline=tbaa -passes=aa-eval \
; RUN:   -evaluate-aa-metadata -print-no-aliases -print-may-aliases 2>&1 | FileCheck %s

target datalayout = "e-i64:64-p1:16:16"
declare ptr @calloc(i64, i64)
@other = internal global i16 0
@own = internal addrspace(1) global i16 0

; CHECK-LABEL: Function: never_null:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @never_null() {
  store i16 1, ptr @other
  store i16 2, ptr addrspace(1) @own
  ret void
}

; CHECK-LABEL: Function: maybe_null:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @maybe_null(i1 %c) {
  %p = select i1 %c, ptr addrspace(1) null, ptr addrspace(1) @own
  store i16 1, ptr @other
  store i16 2, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: Function: cleared:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @cleared(i1 %c) {
  %h = call ptr @calloc(i64 1, i64 8)
  %p = load ptr addrspace(1), ptr %h
  %q = select i1 %c, ptr addrspace(1) %p, ptr addrspace(1) @own
  store i16 1, ptr @other
  store i16 2, ptr addrspace(1) %q
  ret void
}
