; After inlining, the function that holds a call doesn't tell whose call it is.
; RUN: not gopt -passes=abi -mtriple=x86_64-linux-gnu %S/Inputs/inlined-into-clang.ll 2>&1 | FileCheck %s --check-prefix=INTO
; RUN: not gopt -passes=abi -mtriple=aarch64-linux-gnu %S/Inputs/inlined-into-clang.ll 2>&1 | FileCheck %s --check-prefix=INTO
; RUN: not gopt -passes=abi -mtriple=x86_64-linux-gnu %S/Inputs/inlined-from-clang.ll 2>&1 | FileCheck %s --check-prefix=FROM
; RUN: gopt -passes=abi %s | FileCheck %s --check-prefix=OWN
; INTO: { i32, i32 } is not lowered
; FROM: can't lower @main: its call of type {{.*}} may be inlined from clang's code
; OWN: target triple = "x86_64-w64-windows-gnu"
; OWN: call i64 %f()

target triple = "x86_64-w64-mingw32"
define void @main(ptr %f) {
  %pair = call { i32, i32 } %f()
  ret void
}
!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
