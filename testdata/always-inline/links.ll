; libstdc++ has always_inline functions that no library defines.
; REQUIRES: clang-22
; REQUIRES: clang++-22
; REQUIRES: llc-22
; RUN: clang-22 -O1 -Xclang -disable-llvm-passes -S -emit-llvm %S/Inputs/string.cpp -o - | gopt -passes=default \
; RUN:   | llc-22 -relocation-model=pic -filetype=obj -o %t.o
; RUN: clang++-22 %t.o -o %t
; RUN: %t | FileCheck %s
; CHECK: {{^1$}}
