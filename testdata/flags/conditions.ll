; RUN: gopt -llvm-version=22 -passes=flags %s | FileCheck %s
; What a branch or a switch says holds only beyond its edge.

; CHECK-LABEL: @constant_bound(
define void @constant_bound(i8 %x) {
  ; CHECK: %before = add i8
  %before = add i8 %x, 1
  %c = icmp ult i8 %x, 100
  br i1 %c, label %yes, label %no
yes:
  ; CHECK: %below = add nuw nsw i8
  %below = add i8 %x, 28
  ; CHECK: %one.more = add nuw i8
  %one.more = add i8 %x, 29
  br label %join
no:
  ; CHECK: %above = sub nuw i8
  %above = sub i8 %x, 100
  ; CHECK: %one.less = sub i8
  %one.less = sub i8 %x, 101
  br label %join
join:
  ; CHECK: %after = add i8
  %after = add i8 %x, 1
  ret void
}

; CHECK-LABEL: @unsigned_order(
define void @unsigned_order(i8 %a, i8 %b) {
  %c = icmp ult i8 %a, %b
  br i1 %c, label %yes, label %no
yes:
  ; CHECK: %distance = sub nuw i8
  %distance = sub i8 %b, %a
  ; CHECK: %backward = sub i8
  %backward = sub i8 %a, %b
  ; CHECK: %next = add nuw i8
  %next = add i8 %a, 1
  ; CHECK: %second.next = add i8
  %second.next = add i8 %a, 2
  ret void
no:
  ; CHECK: %rest = sub nuw i8
  %rest = sub i8 %a, %b
  ret void
}

; CHECK-LABEL: @signed_order(
define void @signed_order(i8 %a, i8 %b) {
  %c = icmp slt i8 %a, %b
  br i1 %c, label %yes, label %no
yes:
  ; CHECK: %distance = sub i8
  %distance = sub i8 %b, %a
  ; CHECK: %next = add nsw i8
  %next = add i8 %a, 1
  ret void
no:
  ret void
}

; CHECK-LABEL: @conjunction(
define void @conjunction(i8 %x, i1 %other) {
  %small = icmp ult i8 %x, 100
  %c = select i1 %other, i1 %small, i1 false
  br i1 %c, label %yes, label %no
yes:
  ; CHECK: %both.hold = add nuw nsw i8
  %both.hold = add i8 %x, 1
  ret void
no:
  ; CHECK: %either.fails = sub i8
  %either.fails = sub i8 %x, 100
  ret void
}

; CHECK-LABEL: @switch(
define void @switch(i8 %x) {
  switch i8 %x, label %other [ i8 4, label %small
                               i8 8, label %small
                               i8 0, label %zero
                               i8 -1, label %other ]
small:
  ; CHECK: %quarter = lshr exact i8
  %quarter = lshr i8 %x, 2
  ; CHECK: %eighth = lshr i8
  %eighth = lshr i8 %x, 3
  ret void
zero:
  ret void
other:
  ; CHECK: %not.zero = sub nuw i8
  %not.zero = sub i8 %x, 1
  ; CHECK: %shares.default = add i8
  %shares.default = add i8 %x, 1
  ret void
}
