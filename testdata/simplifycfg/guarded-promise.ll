; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

target datalayout = "e-i64:64"

; %q is dereferenceable only if %c holds.
; CHECK-LABEL: @chain(
; CHECK: br i1 %c
; CHECK: load i32
define i32 @chain(ptr align 8 dereferenceable(8) %p, i1 %c) {
entry:
  br i1 %c, label %read, label %join
read:
  %q = load ptr, ptr %p, !dereferenceable !0, !align !0
  %v = load i32, ptr %q
  br label %join
join:
  %result = phi i32 [ 0, %entry ], [ %v, %read ]
  ret i32 %result
}

; CHECK-LABEL: @promised_before(
; CHECK: select i1 %c
define i32 @promised_before(ptr %p, i1 %c) {
entry:
  %q = load ptr, ptr %p, !dereferenceable !0, !align !0
  br i1 %c, label %read, label %join
read:
  %v = load i32, ptr %q
  br label %join
join:
  %result = phi i32 [ 0, %entry ], [ %v, %read ]
  ret i32 %result
}

!0 = !{i64 4}
