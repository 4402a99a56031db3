; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; LLVM 14: a constant expression that can divide by zero stays on the path that evaluated it.

@weak = extern_weak global i32

; CHECK-LABEL: @division(
; CHECK: join:
; CHECK-NEXT: phi i32 [ poison, %entry ], [ sdiv
define i32 @division(i1 %c) {
entry:
  %s = alloca i32
  store i32 poison, i32* %s
  br i1 %c, label %then, label %join
then:
  store i32 sdiv (i32 1, i32 ptrtoint (i32* @weak to i32)), i32* %s
  br label %join
join:
  %v = load i32, i32* %s
  ret i32 %v
}

; CHECK-LABEL: @nested(
; CHECK: join:
; CHECK-NEXT: phi { i32 } [ poison, %entry ]
define { i32 } @nested(i1 %c) {
entry:
  %s = alloca { i32 }
  store { i32 } poison, { i32 }* %s
  br i1 %c, label %then, label %join
then:
  store { i32 } { i32 add (i32 urem (i32 7, i32 ptrtoint (i32* @weak to i32)), i32 1) }, { i32 }* %s
  br label %join
join:
  %v = load { i32 }, { i32 }* %s
  ret { i32 } %v
}

; CHECK-LABEL: @harmless(
; CHECK: join:
; CHECK-NEXT: ret i32 ptrtoint
define i32 @harmless(i1 %c) {
entry:
  %s = alloca i32
  store i32 poison, i32* %s
  br i1 %c, label %then, label %join
then:
  store i32 ptrtoint (i32* @weak to i32), i32* %s
  br label %join
join:
  %v = load i32, i32* %s
  ret i32 %v
}
