; RUN: gopt -passes='simplifycfg<switch-to-lookup>' -verify-each %s | FileCheck %s
; RUN: gopt -passes=simplifycfg %s | FileCheck %s --check-prefix=OFF
; OFF-NOT: switch.table

target datalayout = "e-p:64:64"

; CHECK: @switch.table.table = private unnamed_addr constant [4 x i32] [i32 7, i32 1, i32 5, i32 90]

declare i32* @g()

; CHECK-LABEL: @table(
; CHECK: getelementptr inbounds [4 x i32], [4 x i32]* @switch.table.table
define i32 @table(i8 %x) {
  switch i8 %x, label %other [ i8 1, label %c1 i8 2, label %c2 i8 4, label %c4 ]
c1:
  ret i32 7
c2:
  ret i32 1
c4:
  ret i32 90
other:
  ret i32 5
}

; CHECK-LABEL: @no_tables(
; CHECK-NEXT: switch
define i32 @no_tables(i8 %x) "no-jump-tables"="true" {
  switch i8 %x, label %other [ i8 1, label %c1 i8 2, label %c2 i8 4, label %c4 ]
c1:
  ret i32 7
c2:
  ret i32 1
c4:
  ret i32 90
other:
  ret i32 5
}

; CHECK-LABEL: @sparse(
; CHECK-NEXT: switch
define i32 @sparse(i8 %x) {
  switch i8 %x, label %other [ i8 1, label %c1 i8 2, label %c2 i8 40, label %c40 ]
c1:
  ret i32 7
c2:
  ret i32 1
c40:
  ret i32 90
other:
  ret i32 5
}

; CHECK-LABEL: @hole_with_a_call(
; CHECK-NEXT: switch
define i32 @hole_with_a_call(i8 %x) {
  switch i8 %x, label %other [ i8 1, label %c1 i8 2, label %c2 i8 4, label %c4 ]
c1:
  ret i32 7
c2:
  ret i32 1
c4:
  ret i32 90
other:
  call i32* @g()
  ret i32 5
}

; CHECK-LABEL: @linear(
; CHECK-NEXT: %1 = zext i8 %x to i32
; CHECK-NEXT: %2 = mul i32 %1, 3
; CHECK-NEXT: %3 = add i32 %2, 10
; CHECK-NEXT: ret i32 %3
define i32 @linear(i8 %x) {
  switch i8 %x, label %other [ i8 0, label %c0 i8 1, label %c1 i8 2, label %c2 ]
c0:
  ret i32 10
c1:
  ret i32 13
c2:
  ret i32 16
other:
  unreachable
}

; CHECK-LABEL: @packed(
; CHECK: lshr i32 13,
define i1 @packed(i8 %x) {
  switch i8 %x, label %other [ i8 0, label %c0 i8 1, label %c1 i8 2, label %c2 i8 3, label %c3 ]
c0:
  ret i1 true
c1:
  ret i1 false
c2:
  ret i1 true
c3:
  ret i1 true
other:
  unreachable
}

; CHECK-LABEL: @pair(
; CHECK-NEXT: %1 = icmp eq i8 %x, 3
; CHECK-NEXT: %2 = select i1 %1, i32 7, i32 5
; CHECK-NEXT: %3 = icmp eq i8 %x, 9
; CHECK-NEXT: %4 = select i1 %3, i32 1, i32 %2
define i32 @pair(i8 %x) {
  switch i8 %x, label %other [ i8 3, label %c3 i8 9, label %c9 ]
c3:
  ret i32 7
c9:
  ret i32 1
other:
  ret i32 5
}
