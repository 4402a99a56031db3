; RUN: gopt -passes='tbaa<strict>' -ignore-optnone -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: gopt -passes='tbaa<strict>' -ignore-optnone %t | cmp %t -
target datalayout = "e-i64:64"

%struct.pair = type { i32, i32, i8 }
%struct.merged = type { i32 }
%union.u = type { [2 x i32] }
%class.B.base = type <{ i32, i8 }>
%class.D = type { %class.B.base, i8, [2 x i8] }

; CHECK-LABEL: @shown(
; CHECK: load i32, i32* %p, !tbaa [[INT:![0-9]+]]
; CHECK-NEXT: load i32, i32* %element, !tbaa [[INT]]
; CHECK-NEXT: load i32, i32* %second, !tbaa [[SECOND:![0-9]+]]
define void @shown(i32* %p, %struct.pair* %s) noinline optnone {
  %element = getelementptr i32, i32* %p, i64 3
  %second = getelementptr %struct.pair, %struct.pair* %s, i64 0, i32 1
  %1 = load i32, i32* %p
  %2 = load i32, i32* %element
  %3 = load i32, i32* %second
  ret void
}

; CHECK-LABEL: @hidden(
; CHECK-NOT: !tbaa
; CHECK: ret void
define void @hidden(%struct.pair* %s, %union.u* %u, %struct.merged* %m, %class.D* %d, <4 x i32>* %v,
                    { i32, i32 }* %literal, i8* %bytes, i1 %c) noinline optnone {
  %coerced = bitcast %struct.pair* %s to i64*
  %1 = load i64, i64* %coerced
  %member = bitcast %union.u* %u to %struct.pair*
  %field = getelementptr %struct.pair, %struct.pair* %member, i64 0, i32 1
  %2 = load i32, i32* %field
  %first = getelementptr %union.u, %union.u* %u, i64 0, i32 0, i64 0
  %next = getelementptr i32, i32* %first, i64 1
  %3 = load i32, i32* %next
  %only = getelementptr %struct.merged, %struct.merged* %m, i64 0, i32 0
  %4 = load i32, i32* %only
  %base = getelementptr %class.D, %class.D* %d, i64 0, i32 0, i32 0
  %5 = load i32, i32* %base
  %lane = getelementptr <4 x i32>, <4 x i32>* %v, i64 0, i64 1
  %6 = load i32, i32* %lane
  %7 = load <4 x i32>, <4 x i32>* %v
  %part = getelementptr { i32, i32 }, { i32, i32 }* %literal, i64 0, i32 1
  %8 = load i32, i32* %part
  %either = select i1 %c, i32* %field, i32* %first
  %9 = load i32, i32* %either
  %10 = load i8, i8* %bytes
  ret void
}

; SROA and InstCombine would each have removed the reload, so the last load is no memcpy in disguise.
; CHECK-LABEL: @unsimplified(
; CHECK: load i32, i32* %1, !tbaa [[INT]]
define i32 @unsimplified(i32* %p) {
  %slot = alloca i32*
  store i32* %p, i32** %slot
  %1 = load i32*, i32** %slot
  %2 = load i32, i32* %1
  ret i32 %2
}

; SROA would have removed the slot, and InstCombine would have widened the first index.
; CHECK-LABEL: @narrow_index(
; CHECK: load i32, i32* %second, !tbaa [[SECOND]]
define i32 @narrow_index(%struct.pair* %p) {
  %slot = alloca %struct.pair*
  store %struct.pair* %p, %struct.pair** %slot
  br label %next
next:
  %1 = load %struct.pair*, %struct.pair** %slot
  %second = getelementptr %struct.pair, %struct.pair* %1, i32 0, i32 1
  %2 = load i32, i32* %second
  ret i32 %2
}

; CHECK-LABEL: @after_sroa(
; CHECK-NOT: !tbaa
define i32 @after_sroa(i32* %p) {
  %slot = alloca i32*
  call void @escape(i32** %slot)
  store i32* %p, i32** %slot
  %1 = load i32*, i32** %slot
  %2 = load i32, i32* %1
  ret i32 %2
}

; CHECK-LABEL: @after_instcombine(
; CHECK-NOT: !tbaa
define i32 @after_instcombine(i32* %p) {
  %slot = alloca i32*
  store i32* %p, i32** %slot
  br label %next
next:
  %1 = load i32*, i32** %slot
  %2 = load i32, i32* %1
  ret i32 %2
}

declare void @escape(i32**)

; CHECK: !{!"gopt strict, typed pointers"}
; CHECK: [[I8:![0-9]+]] = !{!"i8",
; CHECK: [[I32:![0-9]+]] = !{!"i32",
; CHECK: [[INT]] = !{[[I32]], [[I32]], i64 0}
; CHECK: [[PAIR:![0-9]+]] = !{!"struct", [[I32]], i64 0, [[I32]], i64 4, [[I8]], i64 8}
; CHECK: [[SECOND]] = !{[[PAIR]], [[I32]], i64 4}
