; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; LLVM may build a local in the memory that it is copied to. If that has another type, accesses to the local get no tag.
target datalayout = "e-i64:64"

%From = type { i8, i16 }
%Same = type { i8, i16 }
%To = type { half, half }

; CHECK-LABEL: @anywhere(
; CHECK-NEXT: load float, ptr %p{{$}}
; CHECK-NEXT: load i16, ptr %p{{$}}
; CHECK: load i16, ptr %member{{$}}
; CHECK-NEXT: load i32, ptr %p, !tbaa
; CHECK-NEXT: load half, ptr %p, !tbaa
; CHECK-NEXT: load double, ptr %p, !tbaa
; CHECK-NEXT: load i64, ptr %p, !tbaa
define void @anywhere(ptr %p) {
  %1 = load float, ptr %p
  %2 = load i16, ptr %p
  %member = getelementptr %Same, ptr %p, i64 0, i32 1
  %3 = load i16, ptr %member
  %4 = load i32, ptr %p
  %5 = load half, ptr %p
  %6 = load double, ptr %p
  %7 = load i64, ptr %p
  ret void
}

define void @bitcast(ptr %to) {
  %t = alloca float
  call void @anywhere(ptr %t)
  %value = load float, ptr %t
  %bits = bitcast float %value to i32
  store i32 %bits, ptr %to
  ret void
}

define void @memcpy(ptr sret(%To) %to) {
  %t = alloca %From
  call void @anywhere(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 4, i1 false)
  ret void
}

; SROA removes these locals.
define i64 @promoted(double %value) {
  %from = alloca double
  %to = alloca i64
  store double %value, ptr %from
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false)
  %bits = load i64, ptr %to
  ret i64 %bits
}

; The type stays.
define void @element(ptr sret([4 x i64]) %to) {
  %t = alloca i64
  call void @anywhere(ptr %t)
  %value = load i64, ptr %t
  store i64 %value, ptr %to
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
