; LLVM 14 compiles what the pass writes, with the data layout that it adds.
; REQUIRES: llc-14
; RUN: gopt -passes=abi %S/typed-pointers.ll | llc-14 -o %t
; RUN: gopt -passes=abi %S/debug-intrinsics.ll | llc-14 -o %t
; RUN: gopt -passes=abi %S/alias-tags.ll | llc-14 -o %t
; RUN: for triple in x86_64-linux-gnu x86_64-pc-windows-msvc i386-linux-gnu aarch64-linux-gnu arm64-apple-macosx \
; RUN:     armv7-linux-gnueabi armv7-linux-gnueabihf riscv32-linux-gnu riscv64-linux-gnu wasm32-unknown-unknown \
; RUN:     powerpc64le-linux-gnu s390x-linux-gnu; do \
; RUN:   gopt -passes=abi -mtriple=$triple %S/Inputs/shapes.ll | llc-14 -o %t || exit 1; done
