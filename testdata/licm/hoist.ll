; RUN: gopt -passes=licm -verify-each %s | FileCheck %s
; RUN: gopt -passes=licm -pass-remarks-missed=. -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY
; RUN: gopt -passes='licm<no-allowspeculation>' %s | FileCheck %s --check-prefix=SURE

target datalayout = "e-i64:64"

declare i1 @again() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @use(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @may_throw() memory(inaccessiblemem: readwrite)
declare i32 @length(ptr) nounwind willreturn memory(argmem: read)
declare void @llvm.experimental.noalias.scope.decl(metadata)

; CHECK-LABEL: @sure_division(
; CHECK: udiv
; CHECK: loop:
define void @sure_division(i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %v = udiv i32 %a, %b
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @division_after_call(
; CHECK: loop:
; CHECK: udiv
define void @division_after_call(i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  call void @may_throw()
  %v = udiv i32 %a, %b
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @speculated_load(
; CHECK: load i32, ptr %p, align 4{{$}}
; CHECK: loop:
; SURE-LABEL: @speculated_load(
; SURE: then:
; SURE-NEXT: load
define void @speculated_load(ptr align 4 dereferenceable(4) %p, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %p, align 4, !noundef !{}
  call void @use(i32 %v)
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @guarded_load(
; CHECK: loop:
; CHECK: load
; WHY: load %v not hoisted: it may not run
define void @guarded_load(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %p
  call void @use(i32 %v)
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @other_memory(
; CHECK: load
; CHECK: loop:
define void @other_memory(ptr noalias %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  store volatile i32 %v, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @same_memory(
; CHECK: loop:
; CHECK: load
; WHY: load %v not hoisted: its memory may be written by store volatile i32 %v, ptr %q
define void @same_memory(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  store volatile i32 %v, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @volatile(
; CHECK: loop:
; CHECK: load
define void @volatile(ptr %p) {
entry:
  br label %loop
loop:
  %v = load volatile i32, ptr %p
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @fence(
; CHECK: loop:
; CHECK: load
define void @fence(ptr %p) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  fence acquire
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @pure_call(
; CHECK: @length
; CHECK: loop:
define void @pure_call(ptr noalias %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = call i32 @length(ptr %p)
  store volatile i32 %v, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @call_sees_store(
; CHECK: loop:
; CHECK: @length
define void @call_sees_store(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = call i32 @length(ptr %p)
  store i32 %v, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @scope_of_one_iteration(
; CHECK: loop:
; CHECK: load
define void @scope_of_one_iteration(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  %v = load i32, ptr %p, !alias.scope !2
  store volatile i32 %v, ptr %q, !noalias !2
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @after_finite_loop(
; CHECK: load
; CHECK: loop:
define void @after_finite_loop(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  br label %inner
inner:
  br i1 %c, label %inner, label %after, !llvm.loop !0
after:
  %v = load i32, ptr %p
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @after_endless_loop(
; CHECK: loop:
; CHECK: load
define void @after_endless_loop(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  br label %inner
inner:
  br i1 %c, label %inner, label %after
after:
  %v = load i32, ptr %p
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @reassociated(
; CHECK: %v.invariant = add i32 %a, %b
; CHECK: loop:
; CHECK: %v = add i32 %i, %v.invariant
define void @reassociated(ptr %p, i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr %p
  %x = add nsw i32 %i, %a
  %v = add nsw i32 %x, %b
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @shared_part(
; CHECK: loop:
; CHECK: %v = add i32 %x, %b
define void @shared_part(ptr %p, i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr %p
  %x = add i32 %i, %a
  %v = add i32 %x, %b
  call void @use(i32 %x)
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @address(
; CHECK: %at.invariant = getelementptr i32, ptr %p, i32 %a
; CHECK: loop:
; CHECK: %at = getelementptr [8 x i32], ptr %at.invariant, i32 %i
define void @address(ptr %p, i32 %a) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr %p
  %row = getelementptr inbounds [8 x i32], ptr %p, i32 %i
  %at = getelementptr inbounds i32, ptr %row, i32 %a
  store i32 0, ptr %at
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @sunk(
; CHECK: exit:
; CHECK-NEXT: mul
; CHECK-NEXT: add
define i32 @sunk(ptr %p) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr %p
  %x = mul i32 %i, %i
  %v = add i32 %x, %i
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %v
}

; CHECK-LABEL: @used_inside(
; CHECK: mul
; CHECK: exit:
define i32 @used_inside(ptr %p) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr %p
  %v = mul i32 %i, %i
  call void @use(i32 %v)
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %v
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!3}
!3 = distinct !{!3, !4}
!4 = distinct !{!4}
