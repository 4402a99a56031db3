; RUN: gopt -passes=mem2reg -pass-remarks-missed=mem2reg %s -o /dev/null 2>&1 | FileCheck %s

; CHECK-DAG: %read holds i32, but is read as i8 by %v = load
; CHECK-DAG: %written holds i32, but is written as float by store
; CHECK-DAG: %late is outside the entry block
define void @f() {
  %read = alloca i32
  %written = alloca i32
  %v = load i8, ptr %read
  store float 0.0, ptr %written
  br label %next
next:
  %late = alloca i32
  ret void
}
