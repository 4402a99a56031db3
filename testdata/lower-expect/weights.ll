; RUN: gopt -passes=lower-expect -verify-each %s | FileCheck %s --implicit-check-not='call i'

declare i64 @llvm.expect.i64(i64, i64)
declare i1 @llvm.expect.with.probability.i1(i1, i1, double)

; CHECK-LABEL: @both(
; CHECK: br i1 %a, label %right, label %test, !prof !{!"branch_weights", i32 2000, i32 1}
; CHECK: br i1 %c, label %yes, label %no, !prof !{!"branch_weights", i32 1, i32 2000}
define i1 @both(i1 %a, i1 %b) {
entry:
  br i1 %a, label %right, label %test
right:
  br label %test
test:
  %and = phi i1 [ false, %entry ], [ %b, %right ]
  %wide = zext i1 %and to i64
  %e = call i64 @llvm.expect.i64(i64 %wide, i64 1)
  %c = icmp eq i64 %e, 0
  br i1 %c, label %yes, label %no
yes:
  ret i1 true
no:
  ret i1 false
}

; CHECK-LABEL: @others(
; CHECK: select i1 %c, i64 %x, i64 0, !prof !{!"branch_weights", i32 1610612734, i32 536870911}
; CHECK: ], !prof !{!"branch_weights", i32 1, i32 1, i32 2000}
; CHECK: br i1 %c, label %b, label %b, !prof !{!"branch_weights", i32 3, i32 4}
define void @others(i64 %x, i1 %c) {
  %p = call i1 @llvm.expect.with.probability.i1(i1 %c, i1 true, double 0.75)
  %s = select i1 %p, i64 %x, i64 0
  %e = call i64 @llvm.expect.i64(i64 %s, i64 7)
  switch i64 %e, label %b [ i64 1, label %b
                            i64 7, label %a ]
a:
  br i1 %p, label %b, label %b, !prof !{!"branch_weights", i32 3, i32 4}
b:
  ret void
}
