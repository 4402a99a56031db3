; RUN: gopt -passes=default %s 2> %t | FileCheck %s --check-prefixes=CHECK,SKIPPED
; RUN: FileCheck %s --check-prefix=NOTE < %t
; RUN: count 1 < %t
; NOTE: gopt: note: skipped 2 optnone functions; -ignore-optnone transforms them too

; RUN: gopt -passes=default -ignore-optnone %s 2> %t | FileCheck %s --check-prefixes=CHECK,FOLDED
; RUN: count 0 < %t

; Without passes, nothing is skipped.
; RUN: gopt -disable-output %s 2>&1 | count 0

; CHECK-LABEL: @plain(
; CHECK-NEXT: ret i32 3
define i32 @plain() {
  %sum = add i32 1, 2
  ret i32 %sum
}

; CHECK-LABEL: @marked(
; SKIPPED-NEXT: add i32 3, 4
; FOLDED-NEXT: ret i32 7
define i32 @marked() noinline optnone {
  %sum = add i32 3, 4
  ret i32 %sum
}

; CHECK-LABEL: @grouped(
; SKIPPED-NEXT: add i32 5, 6
; FOLDED-NEXT: ret i32 11
define i32 @grouped() #0 {
  %sum = add i32 5, 6
  ret i32 %sum
}

declare void @external() #0

attributes #0 = { noinline optnone }
