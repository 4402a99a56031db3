; RUN: gopt -passes=loop-idiom -verify-each %s | FileCheck %s --implicit-check-not=call
target datalayout = "e-n8:16:32:64"

; CHECK-LABEL: @volatile_fill(
; CHECK: call void @llvm.memset.p0.i64(ptr %to, i8 0, i64 8, i1 true)
define void @volatile_fill(ptr %p, ptr noalias %q) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr i64, ptr %p, i64 %i
  call void @llvm.memset.p0.i64(ptr %to, i8 0, i64 8, i1 true)
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, 1000
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The scope holds within one iteration, so the arrays may overlap.
; CHECK-LABEL: @scoped(
; CHECK: call void @llvm.experimental.noalias.scope.decl
define void @scoped(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %to = getelementptr i64, ptr %p, i64 %i
  %from = getelementptr i64, ptr %q, i64 %i
  %v = load i64, ptr %from, !noalias !0
  store i64 %v, ptr %to, !alias.scope !0
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, 1000
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Later iterations read what earlier ones wrote.
; CHECK-LABEL: @reads_behind(
define void @reads_behind(ptr %p) {
entry:
  %q = getelementptr inbounds i64, ptr %p, i64 10
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds i64, ptr %q, i64 %i
  %from = getelementptr inbounds i64, ptr %p, i64 %i
  %v = load i64, ptr %from
  store i64 %v, ptr %to
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, 1000
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.experimental.noalias.scope.decl(metadata)

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
