; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"

%Inner = type { i32, i32 }
%Inner.0 = type { i32, i32 }
%Outer = type { i64, %Inner, [4 x %Inner] }

; A path depends on shapes, and never on names or on the lengths of arrays.
; CHECK-LABEL: @names(
; CHECK: load i32, ptr %a, !tbaa [[SECOND:![0-9]+]]
; CHECK-NEXT: load i32, ptr %b, !tbaa [[SECOND]]
; CHECK-NEXT: load i32, ptr %c, !tbaa [[SECOND]]
; CHECK-NEXT: load i32, ptr %d, !tbaa [[SECOND]]
define void @names(ptr %p) {
  %a = getelementptr %Inner, ptr %p, i64 0, i32 1
  %b = getelementptr %Inner.0, ptr %p, i64 0, i32 1
  %c = getelementptr { i32, i32, [0 x float] }, ptr %p, i64 0, i32 1
  %d = getelementptr { i32, i32, [9 x float] }, ptr %p, i64 0, i32 1
  %1 = load i32, ptr %a
  %2 = load i32, ptr %b
  %3 = load i32, ptr %c
  %4 = load i32, ptr %d
  ret void
}

; A path goes on through a chain, and starts anew at an array or after pointer arithmetic.
; CHECK-LABEL: @chains(
; CHECK: load i32, ptr %nested, !tbaa [[NESTED:![0-9]+]]
; CHECK-NEXT: load i32, ptr %element, !tbaa [[SECOND]]
; CHECK-NEXT: load i32, ptr %moved, !tbaa [[SECOND]]
; CHECK-NEXT: load i32, ptr %next, !tbaa [[PLAIN:![0-9]+]]
; CHECK-NEXT: load <2 x i32>, ptr %inner, !tbaa [[PLAIN]]
; CHECK-NEXT: load float, ptr %nested{{$}}
define void @chains(ptr %p, i64 %i) {
  %inner = getelementptr %Outer, ptr %p, i64 0, i32 1
  %nested = getelementptr %Inner, ptr %inner, i64 0, i32 1
  %element = getelementptr %Outer, ptr %p, i64 0, i32 2, i64 %i, i32 1
  %moved = getelementptr %Inner, ptr %inner, i64 %i, i32 1
  %next = getelementptr i32, ptr %nested, i64 1
  %1 = load i32, ptr %nested
  %2 = load i32, ptr %element
  %3 = load i32, ptr %moved
  %4 = load i32, ptr %next
  %5 = load <2 x i32>, ptr %inner
  %6 = load float, ptr %nested
  ret void
}

; CHECK-LABEL: @cycle(
; CHECK: load i32, ptr %self, !tbaa [[PLAIN]]
define void @cycle() {
  ret void
dead:
  %self = getelementptr i32, ptr %self, i64 0
  %1 = load i32, ptr %self
  ret void
}

; CHECK: [[I32:![0-9]+]] = !{!"i32",
; CHECK: [[INNER:![0-9]+]] = !{!"struct", [[I32]], i64 0, [[I32]], i64 4}
; CHECK: [[SECOND]] = !{[[INNER]], [[I32]], i64 4}
; CHECK: [[I64:![0-9]+]] = !{!"i64",
; CHECK: [[OUTER:![0-9]+]] = !{!"struct", [[I64]], i64 0, [[INNER]], i64 8}
; CHECK: [[NESTED]] = !{[[OUTER]], [[I32]], i64 12}
; CHECK: [[PLAIN]] = !{[[I32]], [[I32]], i64 0}
