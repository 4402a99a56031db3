; Typed pointers date the module to before i128 was aligned to 16 bytes.
; RUN: gopt -passes= -verify-each -llvm-version=22 %s | FileCheck %s
; RUN: sed 's/i32 0$/i32 1/' %s | not gopt -passes= -llvm-version=22 2>&1 | FileCheck %s --check-prefix=MOVED

; CHECK-NOT: datalayout
target triple = "x86_64-unknown-linux-gnu"

; CHECK: load i128, ptr %p, align 8
; MOVED: moves field 1 of { i8, i128 } from offset 8 to 16
define i128 @get(i128* %p, { i8, i128 }* %s) {
  %member = getelementptr { i8, i128 }, { i8, i128 }* %s, i64 0, i32 0
  %v = load i128, i128* %p
  ret i128 %v
}
