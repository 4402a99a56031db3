; RUN: gopt -passes='tbaa<typed>,licm' -verify-each %s | FileCheck %s --check-prefix=TAGGED
; RUN: gopt -passes=licm -verify-each %s | FileCheck %s --check-prefix=ALONE
; RUN: gopt -passes='tbaa<typed>,default<O2>' -verify-each %s | FileCheck %s --check-prefix=TAGGED
; RUN: gopt -O2 -verify-each %s | FileCheck %s --check-prefix=ALONE

; Only the types say that a store of a double leaves the length as it is.
; TAGGED: entry:
; TAGGED-NEXT: %n = load i32
; TAGGED: loop:
; TAGGED-NOT: load
; TAGGED: store double
; TAGGED-NOT: load
; ALONE-NOT: load
; ALONE: loop:
; ALONE: store double
; ALONE: %n = load i32
; ALONE: br i1 %again, label %loop

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @fill(double* %values, i32* %length) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, double* %values, i32 %i
  store double 1.0, double* %at, align 8
  %next = add nsw i32 %i, 1
  %n = load i32, i32* %length, align 4
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
