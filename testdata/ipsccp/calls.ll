; RUN: gopt -passes=ipsccp -verify-each %s | FileCheck %s
; RUN: gopt -passes='ipsccp<calls-only>' -verify-each %s | FileCheck %s

@g = global i32 0
@pointer = global i32 (i32)* @taken
declare void @use(...)

; CHECK-LABEL: @inner(
; CHECK-NEXT: @use(i32 8, i32 %varies)
; CHECK-NEXT: ret i32 16
define internal i32 @inner(i32 %x, i32 %varies) {
  call void (...) @use(i32 %x, i32 %varies)
  %r = mul i32 %x, 2
  ret i32 %r
}

; CHECK-LABEL: @outer(
; CHECK: ret i32 16
define internal i32 @outer(i32 %x, i32 %varies) {
  %y = add i32 %x, 1
  %r = call i32 @inner(i32 %y, i32 %varies)
  ret i32 %r
}

; CHECK-LABEL: @taken(
; CHECK-NEXT: ret i32 %x
define internal i32 @taken(i32 %x) { ret i32 %x }

; CHECK-LABEL: @visible(
; CHECK-NEXT: ret i32 %x
define i32 @visible(i32 %x) { ret i32 %x }
define weak i32 @replaceable() { ret i32 1 }
define linkonce_odr i32 @inline() { ret i32 1 }

; CHECK-LABEL: @copied(
; CHECK-NEXT: store i32 1, i32* %p
define internal void @copied(i32* byval(i32) %p) {
  store i32 1, i32* %p
  ret void
}

; CHECK-LABEL: @limited(
; CHECK-NEXT: store i32 1, i32* %p
define internal void @limited(i32* %p) argmemonly {
  store i32 1, i32* %p
  ret void
}

; CHECK-LABEL: @main(
; CHECK: @use(i32 16, i32 16, i32 %c, i32 %d, i32 %e, i32 %f)
define void @main() {
  %a = call i32 @outer(i32 7, i32 1)
  %b = call i32 @outer(i32 undef, i32 2)
  %c = call i32 @taken(i32 1)
  %d = call i32 @visible(i32 1)
  %e = call i32 @replaceable()
  %f = call i32 @inline()
  call void @copied(i32* byval(i32) @g)
  call void @limited(i32* @g)
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f)
  ret void
}
