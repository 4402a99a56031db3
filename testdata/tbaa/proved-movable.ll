; No access gets a tag if LLVM may give its object the address of another, or if a target may be unknown.
; RUN: gopt -passes=tbaa -verify-each %s | FileCheck %s --check-prefixes=CHECK,HOST
; RUN: sed 's/"openmp"/"openmp-device"/' %s | gopt -passes=tbaa | FileCheck %s --check-prefixes=CHECK,DEVICE

target datalayout = "e-i64:64"
@a = internal global i8 0
@b = internal global i8 0
@c = internal global i8 0
declare ptr @malloc(i64)
declare void @llvm.experimental.guard(i1, ...)

; CHECK-LABEL: @objects(
define void @objects(i1 %c, ptr %unknown) {
  %stack = alloca i8
  %heap = call ptr @malloc(i64 1)
  %either = select i1 %c, ptr %stack, ptr @a
; CHECK: store i8 0, ptr @a, !tbaa
; HOST-NEXT: store i8 0, ptr %heap, !tbaa
; DEVICE-NEXT: store i8 0, ptr %heap{{$}}
; CHECK-NEXT: store i8 0, ptr %stack{{$}}
; CHECK-NEXT: store i8 0, ptr %either{{$}}
; CHECK-NEXT: store i8 0, ptr %unknown{{$}}
  store i8 0, ptr @a
  store i8 0, ptr %heap
  store i8 0, ptr %stack
  store i8 0, ptr %either
  store i8 0, ptr %unknown
  call void @by_pointer(ptr @b)
  call void @by_value(ptr byval(i8) @b)
  call void @by_value_at_the_call(ptr byval(i8) @c)
  ret void
}

; CHECK-LABEL: define internal void @by_pointer(
; CHECK-NEXT: store i8 0, ptr %p, !tbaa
define internal void @by_pointer(ptr %p) {
  store i8 0, ptr %p
  ret void
}

; CHECK-LABEL: define internal void @by_value(
; CHECK-NEXT: store i8 0, ptr %p{{$}}
define internal void @by_value(ptr byval(i8) %p) {
  store i8 0, ptr %p
  ret void
}

; CHECK-LABEL: define internal void @by_value_at_the_call(
; CHECK-NEXT: store i8 0, ptr %p{{$}}
define internal void @by_value_at_the_call(ptr %p) {
  store i8 0, ptr %p
  ret void
}

define internal ptr @guarded(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret ptr @pointee
}

define internal ptr @never_returns() {
  unreachable
}

define internal void @prefixed() prefix ptr null {
  ret void
}

@pointee = internal global i8 0
@cell = internal global ptr @a

; CHECK-LABEL: @unseen_values(
define void @unseen_values(i1 %c) {
  %deoptimised = call ptr @guarded(i1 %c)
  %none = call ptr @never_returns()
  %none_or_a = select i1 %c, ptr %none, ptr @a
  %table = select i1 %c, ptr getelementptr (ptr, ptr @prefixed, i64 -1), ptr @cell
  %prefix_or_a = load ptr, ptr %table
; CHECK: store i8 0, ptr %deoptimised{{$}}
; CHECK-NEXT: store i8 0, ptr %none_or_a{{$}}
; CHECK-NEXT: store i8 0, ptr %prefix_or_a{{$}}
  store i8 0, ptr %deoptimised
  store i8 0, ptr %none_or_a
  store i8 0, ptr %prefix_or_a
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
