; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; Freeze makes all uses see one value, and ends the facts that held only short of poison.

; CHECK-LABEL: @one_value(
define void @one_value(i8 %x, i8 %y) {
  %loose = add nuw i8 %x, %y
  ; CHECK: %may.differ = sub i8
  %may.differ = sub i8 %loose, %y
  %fixed = freeze i8 %y
  %sum = add nuw i8 %x, %fixed
  ; CHECK: %same = sub nuw i8
  %same = sub i8 %sum, %fixed
  %again = freeze i8 %y
  ; CHECK: %another.choice = sub i8
  %another.choice = sub i8 %sum, %again
  ret void
}

; CHECK-LABEL: @range_or_poison(
define void @range_or_poison(i8 range(i8 0, 10) %x, i8 noundef range(i8 0, 10) %y) {
  ; CHECK: %direct = add nuw nsw i8
  %direct = add i8 %x, 1
  %any = freeze i8 %x
  ; CHECK: %lost = add i8
  %lost = add i8 %any, 1
  %digit = freeze i8 %y
  ; CHECK: %kept = add nuw nsw i8
  %kept = add i8 %digit, 1
  ret void
}

; CHECK-LABEL: @frozen_condition(
define void @frozen_condition(i8 %x) {
  %v = freeze i8 %x
  %c = icmp ult i8 %x, 10
  %chosen = freeze i1 %c
  br i1 %chosen, label %yes, label %no
yes:
  ; CHECK: %untested = add i8
  %untested = add i8 %v, 1
  ret void
no:
  ret void
}
