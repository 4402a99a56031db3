; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s

; Without a data layout the second field's offset is open, so it gets no path. Pointers share a node.
; CHECK: load i64, i64* %field, !tbaa [[PLAIN:![0-9]+]]
; CHECK-NEXT: load i32*, i32** %ints, !tbaa [[PTR:![0-9]+]]
; CHECK-NEXT: load float*, float** %floats, !tbaa [[PTR]]
; CHECK: [[I64:![0-9]+]] = !{!"i64",
; CHECK: [[PLAIN]] = !{[[I64]], [[I64]], i64 0}
; CHECK: !{!"ptr",
define void @f({ i32, i64 }* %p, i32** %ints, float** %floats) {
  %field = getelementptr { i32, i64 }, { i32, i64 }* %p, i64 0, i32 1
  %1 = load i64, i64* %field
  %2 = load i32*, i32** %ints
  %3 = load float*, float** %floats
  ret void
}
