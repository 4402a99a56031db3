; RUN: gopt -passes=loop-simplify -verify-each %s | FileCheck %s
; RUN: gopt -passes=loop-simplify -pass-remarks-missed=loop-simplify -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY

; CHECK-LABEL: @all_three(
; CHECK: br i1 %a, label %head.preheader, label %exit
; CHECK: %i = phi i32 [ 0, %head.preheader ], [ [[NEXT:%.*]], %head.backedge ]
; CHECK-NOT: !llvm.loop
; CHECK: head.backedge:
; CHECK-NEXT: [[NEXT]] = phi i32
; CHECK-NEXT: br label %head, !llvm.loop
; CHECK: exit.loopexit:
define void @all_three(i1 %a, i1 %b) {
entry:
  br i1 %a, label %head, label %exit
head:
  %i = phi i32 [ 0, %entry ], [ 1, %head ], [ 2, %more ]
  br i1 %b, label %head, label %more, !llvm.loop !0
more:
  br i1 %a, label %head, label %exit, !llvm.loop !0
exit:
  ret void
}

; Only one of the two cycles must make progress.
; CHECK-LABEL: @promises_differ(
; CHECK-NOT: !llvm.loop
; CHECK: ret void
define void @promises_differ(i1 %a, i1 %b) {
entry:
  br label %head
head:
  br i1 %b, label %head, label %more, !llvm.loop !0
more:
  br i1 %a, label %head, label %exit
exit:
  ret void
}

; CHECK-LABEL: @entered_by_address(
; CHECK-NOT: preheader
; CHECK: ret void
; WHY: loop %head not simplified: an edge can't be split
define void @entered_by_address(ptr %to, i1 %a) {
entry:
  indirectbr ptr %to, [label %head, label %exit]
head:
  br i1 %a, label %head, label %exit
exit:
  ret void
}

; CHECK-LABEL: @entered_from_nowhere(
; CHECK-NOT: never
define void @entered_from_nowhere(i1 %a) {
entry:
  br label %head
head:
  br label %latch
never:
  br label %latch
latch:
  br i1 %a, label %head, label %exit
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
