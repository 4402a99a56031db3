; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

declare void @f(i32)

; CHECK-LABEL: @range(
; CHECK-NEXT: %1 = add i8 %x, -4
; CHECK-NEXT: %2 = icmp ult i8 %1, 3
; CHECK-NEXT: br i1 %2, label %a, label %b
define void @range(i8 %x) {
  switch i8 %x, label %b [ i8 5, label %a i8 4, label %a i8 6, label %a ]
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
}

; CHECK-LABEL: @gap(
; CHECK-NEXT: switch
define void @gap(i8 %x) {
  switch i8 %x, label %b [ i8 5, label %a i8 4, label %a i8 7, label %a ]
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
}

; CHECK-LABEL: @exhaustive(
; CHECK-NEXT: %bit = and i8 %x, 1
; CHECK-NEXT: %1 = icmp eq i8 %bit, 0
; CHECK-NEXT: br i1 %1, label %a, label %b
define void @exhaustive(i8 %x) {
  %bit = and i8 %x, 1
  switch i8 %bit, label %c [ i8 0, label %a i8 1, label %b i8 2, label %a ]
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
c:
  call void @f(i32 2)
  ret void
}

; CHECK-LABEL: @not_exhaustive(
; CHECK-NEXT: and
; CHECK-NEXT: switch i8 %bits, label %c
define void @not_exhaustive(i8 %x) {
  %bits = and i8 %x, 3
  switch i8 %bits, label %c [ i8 0, label %a i8 1, label %b i8 2, label %a ]
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
c:
  call void @f(i32 2)
  ret void
}

; CHECK-LABEL: @chain(
; CHECK-NEXT: switch i8 %x, label %c [
; CHECK-NEXT: i8 1, label %a
; CHECK-NEXT: i8 7, label %b
define void @chain(i8 %x) {
  %one = icmp eq i8 %x, 1
  br i1 %one, label %a, label %next
next:
  %not7 = icmp ne i8 %x, 7
  br i1 %not7, label %c, label %b
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
c:
  call void @f(i32 2)
  ret void
}

; CHECK-LABEL: @broken_chain(
; CHECK-NEXT: icmp
; CHECK-NEXT: br i1 %one
define void @broken_chain(i8 %x) {
  %one = icmp eq i8 %x, 1
  br i1 %one, label %a, label %next
next:
  call void @f(i32 9)
  %not7 = icmp ne i8 %x, 7
  br i1 %not7, label %c, label %b
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
c:
  call void @f(i32 2)
  ret void
}

; CHECK-LABEL: @any_of(
; CHECK-NEXT: switch i8 %x, label %b [
; CHECK-NEXT: i8 1, label %a
; CHECK-NEXT: i8 5, label %a
; CHECK-NEXT: i8 9, label %a
define void @any_of(i8 %x) {
  %p = icmp eq i8 %x, 1
  %q = icmp eq i8 %x, 5
  %r = icmp eq i8 %x, 9
  %pq = or i1 %p, %q
  %any = select i1 %pq, i1 true, i1 %r
  br i1 %any, label %a, label %b
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
}

; CHECK-LABEL: @on_select(
; CHECK-NEXT: br i1 %s, label %b, label %c
define void @on_select(i1 %s) {
  %x = select i1 %s, i8 2, i8 3
  switch i8 %x, label %c [ i8 1, label %a i8 2, label %b ]
a:
  call void @f(i32 0)
  ret void
b:
  call void @f(i32 1)
  ret void
c:
  call void @f(i32 2)
  ret void
}
