; RUN: not gopt -llvm-version=7 %s 2>&1 | FileCheck %s

define void @f(i32* %p) {
; CHECK: [[@LINE+1]]:3: {{.*}}atomicrmw of i32 with the alignment 2, which needs LLVM 13
  atomicrmw add i32* %p, i32 1 seq_cst, align 2
  ret void
}
