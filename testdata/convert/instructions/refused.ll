; RUN: not gopt -llvm-version=8 %s 2>&1 | FileCheck %s
; RUN: not gopt -llvm-version=16 %s 2>&1 | FileCheck %s --check-prefix=SIXTEEN
; RUN: not gopt -llvm-version=22 %s 2>&1 | FileCheck %s --check-prefix=NEW

; CHECK: refused.ll:[[@LINE+1]]:{{.*}} LLVM 8 can't express the type bfloat, which needs LLVM 11
%pair = type { i8, [2 x bfloat] }

; NEW: refused.ll:[[@LINE+1]]:{{.*}} LLVM 22 can't express the type x86_mmx, which was last in LLVM 19
declare void @mmx(x86_mmx)
declare void @callee()

define i32 @f() {
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} the type <vscale x 2 x i32>, which needs LLVM 9
  %scalable = alloca <vscale x 2 x i32>
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} an alloca outside the address space of the stack, which needs LLVM 13
  %far = alloca i8, addrspace(1)
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} the operand bundle "kcfi", which needs LLVM 16
  call void @callee() [ "kcfi"(i32 1) ]
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} inline assembly that unwinds, which needs LLVM 13
  call void asm unwind "", ""()
; CHECK: refused.ll:[[@LINE+1]]:{{.*}} flag outputs of inline assembly, which needs LLVM 9
  %zero = call i8 asm "", "={@ccz}"()
; SIXTEEN: refused.ll:[[@LINE+1]]:{{.*}} a struct of scalable vectors in memory, which needs LLVM 17
  %tuple = alloca { <vscale x 2 x i32>, <vscale x 2 x i32> }
; SIXTEEN: refused.ll:[[@LINE+1]]:{{.*}} outputs of callbr on its indirect edges, which needs LLVM 17
  %r = callbr i32 asm "", "=r,!i"() to label %next [label %out]
next:
  ret i32 0
out:
  ret i32 %r
}
