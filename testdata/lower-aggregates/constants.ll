; RUN: gopt '-passes=lower-aggregates<max-members=2>' -verify-each %s | FileCheck %s

target datalayout = "e"

@own = thread_local global i8 0

; CHECK: @.aggregate = private unnamed_addr constant [3 x i16] [i16 1, i16 1, i16 1]
; CHECK-NOT: private
; CHECK-LABEL: @f(
define void @f(ptr %p) {
; CHECK-NEXT: memset{{.*}} %p, i8 0, i64 16777216,
  store [16777216 x i8] zeroinitializer, ptr %p
; CHECK-NEXT: memset{{.*}} %p, i8 -2, i64 6,
  store [3 x i16] [i16 -258, i16 undef, i16 -258], ptr %p
  store [3 x i16] poison, ptr %p
; CHECK-NEXT: memcpy{{.*}} @.aggregate, i64 6,
; CHECK-NEXT: memcpy{{.*}} @.aggregate, i64 6,
  store [3 x i16] [i16 1, i16 1, i16 1], ptr %p
  store [3 x i16] [i16 1, i16 1, i16 1], ptr %p
; CHECK: store i8 1,
; CHECK: memset{{.*}}, i8 0, i64 65536,
  store { i8, [65536 x i8] } { i8 1, [65536 x i8] zeroinitializer }, ptr %p
; CHECK: store ptr @own,
  store [3 x ptr] [ptr @own, ptr null, ptr null], ptr %p
  ret void
}
