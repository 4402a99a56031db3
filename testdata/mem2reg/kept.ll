; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; Slots that must stay in memory.

; CHECK-LABEL: @uses(
; CHECK-NEXT: %volatile = alloca
; CHECK-NEXT: %punned = alloca
; CHECK-NEXT: %passed = alloca
; CHECK-NEXT: %own = alloca
; CHECK-NEXT: %indexed = alloca
; CHECK-NEXT: %error = alloca swifterror
; CHECK-NEXT: %args = alloca inalloca
; CHECK: %late = alloca
define void @uses() {
  %volatile = alloca i32
  %punned = alloca i32
  %passed = alloca i32
  %own = alloca ptr
  %indexed = alloca i32, i32 2
  %error = alloca swifterror ptr
  %args = alloca inalloca i32
  store volatile i32 0, ptr %volatile
  store i16 0, ptr %punned
  call void @use(ptr %passed)
  store ptr %own, ptr %own
  %second = getelementptr i32, ptr %indexed, i32 1
  store i32 0, ptr %second
  call void @throws(ptr swifterror %error)
  call void @takes(ptr inalloca(i32) %args)
  br label %next
next:
  %late = alloca i32
  store i32 0, ptr %late
  ret void
}

; CHECK-LABEL: @escapes_through_a_slot(
; CHECK-NEXT: %x = alloca i32
; CHECK-NEXT: call void @use(ptr %x)
define void @escapes_through_a_slot() {
  %x = alloca i32
  %p = alloca ptr
  store ptr %x, ptr %p
  %q = load ptr, ptr %p
  call void @use(ptr %q)
  ret void
}

; CHECK-LABEL: @escapes_through_a_phi(
; CHECK: %x = alloca i32
; CHECK-NEXT: %y = alloca i32
; CHECK: %p.0 = phi ptr [ %x, %entry ], [ %y, %then ]
; CHECK-NEXT: store i32 1, ptr %p.0
define void @escapes_through_a_phi(i1 %c) {
entry:
  %x = alloca i32
  %y = alloca i32
  %p = alloca ptr
  store ptr %x, ptr %p
  br i1 %c, label %then, label %join
then:
  store ptr %y, ptr %p
  br label %join
join:
  %q = load ptr, ptr %p
  store i32 1, ptr %q
  ret void
}

; After the longjmp, %changed holds 2, although no edge leads from that store to the load.
; CHECK-LABEL: @second_return(
; CHECK-NEXT: entry:
; CHECK-NEXT: %changed = alloca i32
; CHECK-NEXT: store i32 1, ptr %changed
; CHECK-NEXT: %r = call i32 @setjmp(
; CHECK-NEXT: %first = icmp eq i32 %r, 0
; CHECK: %sum = add i32 %a, 10
define i32 @second_return(ptr %env) {
entry:
  %changed = alloca i32
  %unchanged = alloca i32
  %result = alloca i32
  store i32 1, ptr %changed
  store i32 10, ptr %unchanged
  %r = call i32 @setjmp(ptr %env)
  store i32 %r, ptr %result
  %again = load i32, ptr %result
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %caught
try:
  store i32 2, ptr %changed
  call void @longjmp(ptr %env, i32 1)
  unreachable
caught:
  %a = load i32, ptr %changed
  %b = load i32, ptr %unchanged
  %sum = add i32 %a, %b
  ret i32 %sum
}

declare void @use(ptr)
declare void @throws(ptr swifterror)
declare void @takes(ptr inalloca(i32))
declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32)
