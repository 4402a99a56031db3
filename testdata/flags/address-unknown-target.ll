; RUN: gopt -passes=flags -llvm-version=22 -mtriple=msp430 %s | FileCheck %s --check-prefix=OPEN
; RUN: gopt -passes=flags -llvm-version=22 -mtriple=x86_64-linux %s | FileCheck %s --check-prefix=WIDE
; Without a layout, offsets may have only 16 bits, in which this step is negative.
; OPEN: %r = getelementptr inbounds [40000 x i8]
; WIDE: %r = getelementptr inbounds nuw [40000 x i8]
define ptr @f(ptr %p) {
  %r = getelementptr inbounds [40000 x i8], ptr %p, i16 1
  ret ptr %r
}
