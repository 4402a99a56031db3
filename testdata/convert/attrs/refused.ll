; RUN: not gopt -passes= -llvm-version=7 %s 2>&1 | FileCheck %s

; CHECK: :[[@LINE+1]]:{{.*}} LLVM 7 can't express code_model on a variable, which needs LLVM 18
@far = global i32 0, code_model "large"

; CHECK: :[[@LINE+1]]:{{.*}} LLVM 7 can't express the calling convention tailcc, which needs LLVM 10
declare tailcc void @tail()
