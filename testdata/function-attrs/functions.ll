; RUN: gopt -passes=function-attrs -verify-each %s | FileCheck %s
; RUN: gopt -passes=function-attrs -pass-remarks-missed=function-attrs %s 2>&1 | FileCheck %s --check-prefix=MISSED

@g = global i32 0
declare void @unknown() memory(readwrite)
declare void @stop() noreturn
declare i32 @personality(...)

; CHECK: define i32 @local(i32 returned %x) [[PURE:#[0-9]+]] {
define i32 @local(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  ret i32 %x
}

; CHECK: define void @callsPure() [[PURE]] {
define void @callsPure() {
  call i32 @local(i32 1)
  ret void
}

; CHECK: define linkonce_odr i32 @inexact(i32 %x) {
; MISSED: @inexact gains no attributes
define linkonce_odr i32 @inexact(i32 %x) {
  ret i32 %x
}

; CHECK: define void @copy(ptr writeonly nocapture %to, ptr readonly nocapture %from, ptr readnone nocapture %unused) [[ARGS:#[0-9]+]] {
define void @copy(ptr %to, ptr %from, ptr %unused) {
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  ret void
}

; CHECK: define void @keeps(ptr %p, ptr writeonly nocapture %to)
define void @keeps(ptr %p, ptr %to) {
  store ptr %p, ptr %to
  ret void
}

; CHECK: define ptr @byValue(ptr byval(i32) %p) [[ARGS]] {
define ptr @byValue(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret ptr %p
}

; CHECK: define void @spins(i1 %c) [[SPINS:#[0-9]+]] {
define void @spins(i1 %c) {
  br label %loop
loop:
  br i1 %c, label %loop, label %done
done:
  ret void
}

; The inner call writes @g, and the pointer that it returns is written through.
; CHECK: define ptr @recursive(ptr writeonly returned %p) [[RECURSIVE:#[0-9]+]] {
define ptr @recursive(ptr %p) {
  call ptr @recursive(ptr @g)
  %q = call ptr @recursive(ptr %p)
  store i32 0, ptr %q
  ret ptr %p
}

; CHECK: define void @dies() [[DIES:#[0-9]+]] {
define void @dies() {
  call void @stop()
  ret void
}

; CHECK: define void @catchesAll() [[CATCHES:#[0-9]+]] personality
define void @catchesAll() personality ptr @personality {
  invoke void @unknown() to label %done unwind label %pad
pad:
  landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}

; CHECK: define void @catchesSome() personality
define void @catchesSome() personality ptr @personality {
  invoke void @unknown() to label %done unwind label %pad
pad:
  landingpad { ptr, i32 } catch ptr @g
  br label %done
done:
  ret void
}

declare noalias nonnull ptr @allocate()

; CHECK: define nonnull noalias ptr @fresh()
define ptr @fresh() {
  %p = call ptr @allocate()
  store i32 0, ptr %p
  ret ptr %p
}

; CHECK: define nonnull ptr @shared()
define ptr @shared() {
  %p = call ptr @allocate()
  store ptr %p, ptr @g
  ret ptr %p
}

; CHECK-DAG: attributes [[PURE]] = { nounwind willreturn nofree nosync norecurse memory(none) }
; CHECK-DAG: attributes [[ARGS]] = { nounwind willreturn nofree nosync norecurse memory(argmem: readwrite) }
; CHECK-DAG: attributes [[SPINS]] = { nounwind nofree nosync norecurse memory(none) }
; CHECK-DAG: attributes [[RECURSIVE]] = { nounwind nofree nosync memory(write, inaccessiblemem: none) }
; CHECK-DAG: attributes [[DIES]] = { noreturn }
; CHECK-DAG: attributes [[CATCHES]] = { nounwind }
