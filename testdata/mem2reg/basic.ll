; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s

; CHECK-LABEL: @straight(
; CHECK-NEXT: %sum = add i32 %a, 2
; CHECK-NEXT: ret i32 %sum
define i32 @straight(i32 %a) {
  %x = alloca i32
  store i32 %a, ptr %x
  %first = load i32, ptr %x
  store atomic i32 2, ptr %x seq_cst, align 4
  %second = load i32, ptr %x
  %sum = add i32 %first, %second
  ret i32 %sum
}

; CHECK-LABEL: @loop(
; CHECK: head:
; CHECK-NEXT: %i.0 = phi i32 [ 0, %entry ], [ %next, %head ]
; CHECK-NEXT: %.0 = phi i32 [ 1, %entry ], [ %i.0, %head ]
; CHECK-NEXT: %next = add i32 %i.0, %.0
define void @loop(i1 %c) {
entry:
  %i = alloca i32
  %0 = alloca i32
  store i32 0, ptr %i
  store i32 1, ptr %0
  br label %head
head:
  %a = load i32, ptr %i
  %b = load i32, ptr %0
  %next = add i32 %a, %b
  store i32 %next, ptr %i
  store i32 %a, ptr %0
  br i1 %c, label %head, label %exit
exit:
  ret void
}

; Nothing reads %dead after the join, and %same has one value.
; CHECK-LABEL: @no_needless_phi(
; CHECK: join:
; CHECK-NEXT: ret i32 7
define i32 @no_needless_phi(i1 %c) {
entry:
  %dead = alloca i32
  %same = alloca i32
  store i32 1, ptr %dead
  store i32 7, ptr %same
  br i1 %c, label %then, label %join
then:
  %old = load i32, ptr %dead
  store i32 2, ptr %dead
  store i32 7, ptr %same
  br label %join
join:
  %v = load i32, ptr %same
  ret i32 %v
}

; CHECK-LABEL: @one_input_for_each_edge(
; CHECK: %x.0.1 = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %other ], [ poison, %dead ]
; CHECK-NEXT: ret i32 %x.0.1
define i32 @one_input_for_each_edge(i32 %x.0) {
entry:
  %x = alloca i32
  store i32 1, ptr %x
  switch i32 %x.0, label %other [ i32 0, label %join
                                  i32 1, label %join ]
other:
  store i32 2, ptr %x
  br label %join
dead:
  store i32 3, ptr %x
  br label %join
join:
  %v = load i32, ptr %x
  ret i32 %v
}

; CHECK-LABEL: @address_in_a_slot(
; CHECK-NEXT: ret i32 5
define i32 @address_in_a_slot() {
  %x = alloca i32
  %p = alloca ptr
  %pp = alloca ptr
  store ptr %x, ptr %p
  store ptr %p, ptr %pp
  %p2 = load ptr, ptr %pp
  %x2 = load ptr, ptr %p2
  store i32 5, ptr %x2
  %v = load i32, ptr %x
  ret i32 %v
}

; CHECK-LABEL: @droppable(
; CHECK-NEXT: call void @llvm.assume(i1 true) [ "nonnull"(ptr %q), "ignore"(ptr poison, i64 4) ]
; CHECK-NEXT: ret void
define void @droppable(ptr %q) {
  %x = alloca i32
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %q), "align"(ptr %x, i64 4) ]
  call void (...) @llvm.fake.use(ptr %x)
  ret void
}

; CHECK-LABEL: @feeds_on_itself(
; CHECK: dead:
; CHECK-NEXT: ret i32 undef
define i32 @feeds_on_itself() {
  %x = alloca i32
  ret i32 0
dead:
  store i32 %v, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}

declare void @llvm.assume(i1)
declare void @llvm.fake.use(...)
