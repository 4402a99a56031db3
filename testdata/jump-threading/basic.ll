; RUN: gopt -passes=jump-threading -verify-each %s | FileCheck %s
; RUN: gopt -passes=jump-threading -pass-remarks-missed=jump-threading %s 2>&1 | FileCheck %s --check-prefix=WHY
; WHY: not threaded from %a to %yes: the block holds an instruction that must not be copied
; WHY: not threaded from %a to %yes: the block is too large to copy

declare void @f(i32)
declare void @llvm.assume(i1)
declare void @llvm.experimental.noalias.scope.decl(metadata)

; CHECK-LABEL: @flag(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %yes
define i32 @flag(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = phi i1 [ true, %a ], [ %d, %b ]
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @tag(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %yes
define i32 @tag(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  %low = trunc i32 %x to i8
  br label %join
join:
  %tag = phi i8 [ 1, %a ], [ %low, %b ]
  %wide = zext i8 %tag to i32
  %t = icmp ne i32 %wide, 0
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @earlier_range(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %yes
define i32 @earlier_range(i1 %c, i1 %d, i32 %x) {
  %small = icmp ult i32 %x, 10
  br i1 %small, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = icmp ult i32 %x, 20
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @wider_range(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %join
define i32 @wider_range(i1 %c, i1 %d, i32 %x) {
  %large = icmp ugt i32 %x, 10
  br i1 %large, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = icmp slt i32 %x, 5
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @accessed(
; CHECK: store i8 0, ptr %p
; CHECK-NEXT: br label %yes
define i32 @accessed(i1 %c, ptr %p) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  store i8 0, ptr %p
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = icmp ne ptr %p, null
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @assumed(
; CHECK: call void @llvm.assume
; CHECK-NEXT: br label %yes
define i32 @assumed(i1 %c, ptr %p) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  %set = icmp ne ptr %p, null
  call void @llvm.assume(i1 %set)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = icmp ne ptr %p, null
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @volatile_access(
; CHECK: store volatile
; CHECK-NEXT: br label %join
define i32 @volatile_access(i1 %c, ptr %p) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  store volatile i8 0, ptr %p
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = icmp ne ptr %p, null
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @no_duplicate(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %join
define i32 @no_duplicate(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = phi i1 [ true, %a ], [ %d, %b ]
  call void @f(i32 3) noduplicate
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @convergent(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %join
define i32 @convergent(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = phi i1 [ true, %a ], [ %d, %b ]
  call void @f(i32 3) convergent
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @large(
; CHECK: call void @f(i32 1)
; CHECK-NEXT: br label %join
define i32 @large(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = phi i1 [ true, %a ], [ %d, %b ]
  call void @f(i32 3)
  call void @f(i32 4)
  call void @f(i32 5)
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; The select may take an undef that the branch never saw.
; CHECK-LABEL: @unfold(
; CHECK: %[[FROZEN:.*]] = freeze i1 %d
; CHECK-NEXT: br i1 %[[FROZEN]], label %yes,
define i32 @unfold(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  %s = select i1 %d, i32 0, i32 %x
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %v = phi i32 [ %s, %a ], [ %x, %b ]
  %t = icmp eq i32 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; CHECK-LABEL: @scopes(
; CHECK: scope.decl(metadata ![[SCOPE:[0-9]+]])
; CHECK-NOT: scope.decl(metadata ![[SCOPE]])
; CHECK: scope.decl(
define i32 @scopes(i1 %c, i1 %d, i32 %x) {
  br i1 %c, label %a, label %b
a:
  call void @f(i32 1)
  br label %join
b:
  call void @f(i32 2)
  br label %join
join:
  %t = phi i1 [ true, %a ], [ %d, %b ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  br i1 %t, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; Going from the entry to %yes would give the loop a second way in.
; CHECK-LABEL: @header(
; CHECK: head:
; CHECK-NEXT: phi i1 [ true, %entry ]
define void @header(i1 %c) {
entry:
  br label %head
head:
  %t = phi i1 [ true, %entry ], [ %c, %latch ]
  br i1 %t, label %yes, label %latch
yes:
  call void @f(i32 1)
  br label %latch
latch:
  call void @f(i32 2)
  br label %head
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
