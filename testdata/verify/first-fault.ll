; The first fault is the one reported, however many threads verify.
; RUN: not gopt -passes= -j 1 %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not gopt -passes= -j 8 %s 2>&1 | FileCheck %s --implicit-check-not=error:

define i8 @first(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
; CHECK: first-fault.ll:[[@LINE+1]]:{{[0-9]+}}: error: the phi has different values for the edges from %entry
  %x = phi i8 [ 0, %entry ], [ 1, %entry ]
  ret i8 %x
}

define void @second() {
entry:
  br label %entry
}
