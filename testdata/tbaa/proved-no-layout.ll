; Without a layout, the sizes are those of the triple and not the defaults.
; LLVM judges the two stores of i16 in each function, by their tags alone.
; REQUIRES: opt-22
; RUN: gopt -passes=tbaa -verify-each %s | opt-22 -disable-output -aa-pipeline=tbaa -passes=aa-eval \
; RUN:   -evaluate-aa-metadata -print-no-aliases -print-may-aliases 2>&1 | FileCheck %s

target triple = "i386-unknown-linux-gnu"
declare ptr @malloc(i32)

; CHECK-LABEL: Function: objects:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @objects() {
  %a = call ptr @malloc(i32 64)
  %b = call ptr @malloc(i32 64)
  store i16 1, ptr %a
  store i16 2, ptr %b
  ret void
}

; CHECK-LABEL: Function: pointer_size:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @pointer_size() {
  %a = call ptr @malloc(i32 64)
  %p = getelementptr ptr, ptr %a, i64 1
  %q = getelementptr i8, ptr %a, i64 4
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}
