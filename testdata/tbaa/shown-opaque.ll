; RUN: gopt -passes='tbaa<strict>' -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: gopt -passes='tbaa<strict>' %t | cmp %t -
target datalayout = "e-i64:64"

%struct.ints = type { i32, i32 }
%struct.floats = type { float, [4 x float] }
%struct.wrapper = type { i32 }
%union.u = type { %struct.ints }

@count = global i32 0
@pair = global %struct.ints zeroinitializer

; CHECK-LABEL: @variables(
; CHECK: load i32, ptr @count, !tbaa [[VARIABLE:![0-9]+]]
; CHECK-NEXT: load i16, ptr @count{{$}}
; CHECK-NEXT: load i32, ptr @pair{{$}}
; CHECK-NEXT: load i32, ptr %local{{$}}
; CHECK-NEXT: load i32, ptr %p{{$}}
define void @variables(ptr %p) {
  %local = alloca i32
  %1 = load i32, ptr @count
  %2 = load i16, ptr @count
  %3 = load i32, ptr @pair
  %4 = load i32, ptr %local
  %5 = load i32, ptr %p
  ret void
}

; Both structs may be members of one union, so their members share a tag.
; CHECK-LABEL: @members(
; CHECK: load i32, ptr %int, !tbaa [[MEMBER:![0-9]+]]
; CHECK-NEXT: load float, ptr %float, !tbaa [[MEMBER]]
; CHECK-NEXT: load i64, ptr %int{{$}}
; CHECK-NEXT: load i32, ptr %coerced{{$}}
; CHECK-NEXT: load i32, ptr %wrapped{{$}}
; CHECK-NEXT: load i32, ptr %union{{$}}
; CHECK-NEXT: load i32, ptr %moved{{$}}
define void @members(ptr %p, i64 %i) {
  %int = getelementptr %struct.ints, ptr %p, i64 0, i32 0
  %array = getelementptr %struct.floats, ptr %p, i64 0, i32 1
  %float = getelementptr [4 x float], ptr %array, i64 0, i64 %i
  %coerced = getelementptr { i64, i32 }, ptr %p, i64 0, i32 1
  %wrapped = getelementptr %struct.wrapper, ptr %p, i64 0, i32 0
  %union = getelementptr %union.u, ptr %p, i64 0, i32 0, i32 1
  %moved = getelementptr i32, ptr %int, i64 %i
  %1 = load i32, ptr %int
  %2 = load float, ptr %float
  %3 = load i64, ptr %int
  %4 = load i32, ptr %coerced
  %5 = load i32, ptr %wrapped
  %6 = load i32, ptr %union
  %7 = load i32, ptr %moved
  ret void
}

; CHECK: !{!"gopt strict, opaque pointers"}
; CHECK: [[A:![0-9]+]] = !{!"scalar variable",
; CHECK: [[VARIABLE]] = !{[[A]], [[A]], i64 0}
; CHECK: [[B:![0-9]+]] = !{!"struct member",
; CHECK: [[MEMBER]] = !{[[B]], [[B]], i64 0}
