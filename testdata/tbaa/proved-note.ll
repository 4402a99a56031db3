; When nothing is proved, one line says why, but only if tbaa was asked for by name.
; RUN: gopt -passes=tbaa %s 2>%t.err | FileCheck %s --check-prefix=IR
; RUN: FileCheck %s < %t.err
; RUN: count 1 < %t.err
; RUN: gopt -passes='tbaa<whole-program>' %s -o %t.ll 2>&1 | FileCheck %s --check-prefix=PROGRAM
; RUN: gopt -passes=default %s -o %t.ll 2>&1 | count 0
; RUN: gopt -passes=tbaa %S/proved-tree.ll -o %t.ll 2>&1 | count 0
; RUN: gopt -passes=tbaa %t.ll -o %t.again.ll 2>&1 | FileCheck %s --check-prefix=TAGGED

; CHECK: proved nothing, since no two accesses {{.*}}; tbaa<whole-program>, tbaa<strict> and tbaa<typed>
; PROGRAM: proved nothing, since no two accesses {{.*}}; tbaa<strict> and tbaa<typed>
; TAGGED: added nothing, since every function that accesses memory has tags
; IR: define void @main
; IR-NOT: !tbaa
define void @main(ptr %p, ptr %q) {
  store i32 0, ptr %p
  store float 0.0, ptr %q
  ret void
}
