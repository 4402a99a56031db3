; REQUIRES: opt-16
; RUN: gopt -passes= -verify-each -llvm-version=16 %s | FileCheck %s
; RUN: gopt -passes= -llvm-version=16 %s | opt-16 -disable-output

; CHECK: "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; CHECK: %tagged = type { i128, i32, [12 x i8] }
%tagged = type { i128, i32 }

; CHECK: @g = global %tagged { i128 1, i32 2, [12 x i8] zeroinitializer }, align 16
@g = global %tagged { i128 1, i32 2 }

; CHECK: load i128, ptr %element, align 16
define i128 @get(ptr %p, i64 %i) {
  %element = getelementptr %tagged, ptr %p, i64 %i
  %v = load i128, ptr %element
  ret i128 %v
}
