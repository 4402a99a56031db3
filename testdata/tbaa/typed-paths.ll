; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"

%Inner = type { i32, i64 }
%Inner.0 = type { i32, i64 }
%Outer = type { i64, %Inner, [4 x %Inner] }

; A path depends on shapes, and never on names or on the lengths of arrays.
; CHECK-LABEL: @names(
; CHECK: load i64, ptr %a, !tbaa [[SECOND:![0-9]+]]
; CHECK-NEXT: load i64, ptr %b, !tbaa [[SECOND]]
; CHECK-NEXT: load i64, ptr %c, !tbaa [[SECOND]]
; CHECK-NEXT: load i64, ptr %d, !tbaa [[SECOND]]
define void @names(ptr %p) {
  %a = getelementptr %Inner, ptr %p, i64 0, i32 1
  %b = getelementptr %Inner.0, ptr %p, i64 0, i32 1
  %c = getelementptr { i32, i64, [0 x float] }, ptr %p, i64 0, i32 1
  %d = getelementptr { i32, i64, [9 x float] }, ptr %p, i64 0, i32 1
  %1 = load i64, ptr %a
  %2 = load i64, ptr %b
  %3 = load i64, ptr %c
  %4 = load i64, ptr %d
  ret void
}

; A path goes on through a chain, and starts anew at an array or after pointer arithmetic.
; CHECK-LABEL: @chains(
; CHECK: load i64, ptr %nested, !tbaa [[NESTED:![0-9]+]]
; CHECK-NEXT: load i64, ptr %element, !tbaa [[SECOND]]
; CHECK-NEXT: load i64, ptr %moved, !tbaa [[SECOND]]
; CHECK-NEXT: load i64, ptr %next, !tbaa [[PLAIN:![0-9]+]]
; CHECK-NEXT: load <2 x i64>, ptr %nested, !tbaa [[PLAIN]]
; CHECK-NEXT: load float, ptr %nested{{$}}
define void @chains(ptr %p, i64 %i) {
  %inner = getelementptr %Outer, ptr %p, i64 0, i32 1
  %nested = getelementptr %Inner, ptr %inner, i64 0, i32 1
  %element = getelementptr %Outer, ptr %p, i64 0, i32 2, i64 %i, i32 1
  %moved = getelementptr %Inner, ptr %inner, i64 %i, i32 1
  %next = getelementptr i64, ptr %nested, i64 1
  %1 = load i64, ptr %nested
  %2 = load i64, ptr %element
  %3 = load i64, ptr %moved
  %4 = load i64, ptr %next
  %5 = load <2 x i64>, ptr %nested
  %6 = load float, ptr %nested
  ret void
}

; CHECK-LABEL: @cycle(
; CHECK: load i64, ptr %self, !tbaa [[PLAIN]]
define void @cycle() {
  ret void
dead:
  %self = getelementptr i64, ptr %self, i64 0
  %1 = load i64, ptr %self
  ret void
}

; LLVM may build such a struct in memory that holds only its members, so a path can lead through it but not start there.
; CHECK-LABEL: @movable(
; CHECK: load i64, ptr %only, !tbaa [[PLAIN]]
; CHECK-NEXT: load i64, ptr %gapless, !tbaa [[PLAIN]]
; CHECK-NEXT: load i64, ptr %wrapped, !tbaa [[SECOND]]
; CHECK-NEXT: load i64, ptr %vector, !tbaa [[PLAIN]]
; CHECK-NEXT: load i64, ptr %longer, !tbaa [[LONGER:![0-9]+]]
; CHECK-NEXT: load i64, ptr %through, !tbaa [[THROUGH:![0-9]+]]
define void @movable(ptr %p) {
  %only = getelementptr { { i64 }, {} }, ptr %p, i64 0, i32 0, i32 0
  %gapless = getelementptr { i64, i64 }, ptr %p, i64 0, i32 1
  %wrapped = getelementptr { %Inner }, ptr %p, i64 0, i32 0, i32 1
  %vector = getelementptr { i64, [7 x i64] }, ptr %p, i64 0, i32 0
  %longer = getelementptr { i64, [8 x i64] }, ptr %p, i64 0, i32 0
  %through = getelementptr { { i32, { i64 } } }, ptr %p, i64 0, i32 0, i32 1, i32 0
  %1 = load i64, ptr %only
  %2 = load i64, ptr %gapless
  %3 = load i64, ptr %wrapped
  %4 = load i64, ptr %vector
  %5 = load i64, ptr %longer
  %6 = load i64, ptr %through
  ret void
}

; The calling convention lays another struct over a variable.
; CHECK-LABEL: @coerced(
; CHECK: load i64, ptr %half{{$}}
%Shorts = type { [8 x i16] }
define void @coerced() {
  %local = alloca %Shorts
  %half = getelementptr { i64, i64 }, ptr %local, i64 0, i32 1
  %1 = load i64, ptr %half
  ret void
}

; CHECK: [[I32:![0-9]+]] = !{!"i32",
; CHECK: [[I64:![0-9]+]] = !{!"i64",
; CHECK: [[INNER:![0-9]+]] = !{!"struct", [[I32]], i64 0, [[I64]], i64 8}
; CHECK: [[SECOND]] = !{[[INNER]], [[I64]], i64 8}
; CHECK: [[OUTER:![0-9]+]] = !{!"struct", [[I64]], i64 0, [[INNER]], i64 8}
; CHECK: [[NESTED]] = !{[[OUTER]], [[I64]], i64 16}
; CHECK: [[PLAIN]] = !{[[I64]], [[I64]], i64 0}
; CHECK: [[ONE:![0-9]+]] = !{!"struct", [[I64]], i64 0}
; CHECK: [[LONGER]] = !{[[ONE]], [[I64]], i64 0}
; CHECK: [[PADDED:![0-9]+]] = !{!"struct", [[I32]], i64 0, [[ONE]], i64 8}
; CHECK: [[THROUGH]] = !{[[PADDED]], [[I64]], i64 8}
