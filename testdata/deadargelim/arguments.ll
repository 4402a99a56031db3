; RUN: gopt -passes=deadargelim -verify-each %s | FileCheck %s

; CHECK: define internal i32 @ignores(i32 %x, i32 noundef %y, i32* byval(i32) %p)
define internal i32 @ignores(i32 noundef %x, i32 noundef %y, i32* byval(i32) %p) { ret i32 %y }
define weak void @replaceable(i32 %x) { ret void }

; CHECK-LABEL: @main(
; CHECK-NEXT: @ignores(i32 poison, i32 noundef %a, i32* byval(i32) %p)
; CHECK-NEXT: @replaceable(i32 %a)
define void @main(i32 %a, i32* %p) {
  %x = mul i32 %a, %a
  %r = call i32 @ignores(i32 noundef %x, i32 noundef %a, i32* byval(i32) %p)
  call void @replaceable(i32 %a)
  ret void
}
