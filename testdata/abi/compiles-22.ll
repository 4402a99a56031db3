; LLVM 22 compiles what the pass writes, with the data layout that it adds.
; REQUIRES: llc-22
; RUN: gopt -passes=abi %S/attributes.ll | llc-22 -o %t
; RUN: gopt -passes=abi -mtriple=x86_64-linux-gnu %S/bools.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/calls.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/debug-intrinsics.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/debug-records.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/funclets.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/invoke.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/typed-pointers.ll | llc-22 -o %t
; RUN: gopt -passes=abi %S/values.ll | llc-22 -o %t
; RUN: for triple in x86_64-linux-gnu x86_64-pc-windows-msvc i386-linux-gnu aarch64-linux-gnu arm64-apple-macosx \
; RUN:     armv7-linux-gnueabi armv7-linux-gnueabihf riscv32-linux-gnu riscv64-linux-gnu wasm32-unknown-unknown \
; RUN:     powerpc64le-linux-gnu s390x-linux-gnu; do \
; RUN:   gopt -passes=abi -mtriple=$triple %S/Inputs/shapes.ll | llc-22 -o %t || exit 1; done
