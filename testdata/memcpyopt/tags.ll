; RUN: gopt -passes=memcpyopt -verify-each %s | FileCheck %s

target datalayout = "e"

declare void @write(i8* nocapture)
declare void @read(i8* nocapture readonly)
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)

; The callees may tag the bytes as different types.
; CHECK-LABEL: @punned(
; CHECK: @llvm.memcpy
define void @punned() {
  %a = alloca float
  %b = alloca i32
  %from = bitcast float* %a to i8*
  %to = bitcast i32* %b to i8*
  call void @write(i8* %from)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* %from, i64 4, i1 false)
  call void @read(i8* %to)
  ret void
}

; CHECK-LABEL: @assigned(
; CHECK-NOT: @llvm.memcpy
; CHECK: load i32, i32* %{{[^!]*$}}
define i32 @assigned() {
  %a = alloca { i32 }
  %b = alloca i32
  %from = bitcast { i32 }* %a to i8*
  %to = bitcast i32* %b to i8*
  call void @write(i8* %from)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* %from, i64 4, i1 false), !tbaa.struct !3
  %v = load i32, i32* %b, !tbaa !2
  ret i32 %v
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!1, !1, i64 0}
!3 = !{i64 0, i64 4, !2}
