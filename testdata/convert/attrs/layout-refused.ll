; RUN: not gopt -passes= -llvm-version=16 %s 2>&1 | FileCheck %s
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; CHECK-NOT: error
declare void @inRegisters(i64, i64, i64, i64, i128)
; CHECK: :[[@LINE+1]]:{{.*}} passes an i128 argument
declare void @split(i64, i64, i64, i64, i64, i128)

define ptr @member(ptr %p) {
; CHECK: :[[@LINE+1]]:{{.*}} moves field 1 of { i8, i128 } from offset 16 to 8; the module's layout needs LLVM 18
  %m = getelementptr { i8, i128 }, ptr %p, i64 0, i32 1
  ret ptr %m
}
