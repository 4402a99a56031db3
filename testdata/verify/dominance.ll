; A fault is shown at its instruction, and nothing is printed.
; RUN: not gopt -passes= %s 2>%t.err | count 0
; RUN: FileCheck %s < %t.err

define i32 @f(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %x = add i32 1, 2
  br label %join
join:
; CHECK: dominance.ll:[[@LINE+3]]:3: error: %x is not defined on every path to this use
; CHECK-NEXT: ret i32 %x
; CHECK-NEXT: ^
  ret i32 %x
}
