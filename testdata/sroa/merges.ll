; RUN: gopt -passes=sroa -verify-each %s | FileCheck %s --check-prefixes=CHECK,BRANCH
; RUN: gopt '-passes=sroa<preserve-cfg>' -verify-each %s | FileCheck %s --check-prefixes=CHECK,PRESERVE

target datalayout = "e"

; CHECK-LABEL: @min(
; CHECK-NEXT: load i32, ptr %other
; CHECK-NEXT: %v = select i1 %c, i32 %x, i32
define i32 @min(i1 %c, i32 %x, ptr align 4 dereferenceable(4) %other) {
  %a = alloca i32
  store i32 %x, ptr %a
  %p = select i1 %c, ptr %a, ptr %other
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @may_trap(
; BRANCH-NEXT: [[FROZEN:%.*]] = freeze i1 %c
; BRANCH-NEXT: br i1 [[FROZEN]]
; BRANCH: phi i32 [ %x,
; PRESERVE: load i32, ptr %p
define i32 @may_trap(i1 %c, i32 %x, ptr %other) {
  %a = alloca i32
  store i32 %x, ptr %a
  %p = select i1 %c, ptr %a, ptr %other
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @phi(
; CHECK: else:
; CHECK-NEXT: getelementptr i8, ptr %other, i64 4
; CHECK: %v = phi i32 [ 0, %entry ]
define i32 @phi(i1 %c, ptr %other) {
entry:
  %a = alloca [2 x i32]
  store [2 x i32] zeroinitializer, ptr %a
  br i1 %c, label %end, label %else
else:
  br label %end
end:
  %p = phi ptr [ %a, %entry ], [ %other, %else ]
  %second = getelementptr inbounds i8, ptr %p, i64 4
  %v = load i32, ptr %second
  ret i32 %v
}

; CHECK-LABEL: @phi_and_store(
; CHECK: %v = load i32, ptr %p
define i32 @phi_and_store(i1 %c, ptr %other) {
entry:
  %a = alloca i32
  br i1 %c, label %end, label %else
else:
  br label %end
end:
  %p = phi ptr [ %a, %entry ], [ %other, %else ]
  store i32 1, ptr %a
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: @before_the_start(
; BRANCH: br i1
; PRESERVE: %s = select
; CHECK: load i32
define i32 @before_the_start(i1 %c, ptr align 4 dereferenceable(4) %p) {
  %a = alloca [2 x i32]
  store i32 1, ptr %a
  %second = getelementptr i32, ptr %a, i64 1
  %s = select i1 %c, ptr %second, ptr %p
  %before = getelementptr i32, ptr %s, i64 -1
  %v = load i32, ptr %before
  ret i32 %v
}

; %d may be poison where %c is true.
; CHECK-LABEL: @inner_select(
; CHECK: [[P:%.*]] = load i32, ptr %p
; CHECK-NEXT: [[Q:%.*]] = load i32, ptr %q
; CHECK-NEXT: [[INNER:%.*]] = select i1 %d, i32 [[P]], i32 [[Q]]
; CHECK-NEXT: %v = select i1 %c, i32 1, i32 [[INNER]]
define i32 @inner_select(i1 %c, i1 %d, ptr align 4 dereferenceable(4) %p, ptr align 4 dereferenceable(4) %q) {
  %a = alloca i32
  store i32 1, ptr %a
  %inner = select i1 %d, ptr %p, ptr %q
  %s = select i1 %c, ptr %a, ptr %inner
  %v = load i32, ptr %s
  ret i32 %v
}

; CHECK-LABEL: @entry_token(
; CHECK-NOT: br
; CHECK: call token
define i32 @entry_token(i1 %c, ptr %p) convergent {
  %a = alloca i32
  %s = select i1 %c, ptr %a, ptr %p
  store i32 1, ptr %s
  %t = call token @llvm.experimental.convergence.entry()
  %v = load i32, ptr %a
  ret i32 %v
}

declare token @llvm.experimental.convergence.entry()
