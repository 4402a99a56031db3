; REQUIRES: llc-14
; RUN: gopt -passes= -verify-each -llvm-version=14 %s | llc-14 | FileCheck %s
target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

; CHECK-LABEL: f:
; CHECK-NOT: __divti3
define i100 @f(i100 %x, i100 %y) {
  %r = sdiv i100 %x, %y
  ret i100 %r
}
