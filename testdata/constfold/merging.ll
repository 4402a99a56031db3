; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; A phi takes one input's value for another's only where that adds no poison and no trap.

@g = global i32 0
@weak = extern_weak global i32

; CHECK-LABEL: @undef_beside_poison_lane(
; CHECK: ret <2 x i32> %p
define <2 x i32> @undef_beside_poison_lane(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi <2 x i32> [ undef, %entry ], [ <i32 poison, i32 1>, %side ]
  ret <2 x i32> %p
}

; CHECK-LABEL: @undef_beside_address_out_of_bounds(
; CHECK: ret i32* %p
define i32* @undef_beside_address_out_of_bounds(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i32* [ undef, %entry ], [ getelementptr inbounds (i32, i32* @g, i64 100), %side ]
  ret i32* %p
}

; CHECK-LABEL: @division_stays_on_its_edge(
; CHECK: ret i32 %p
define i32 @division_stays_on_its_edge(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i32 [ poison, %entry ], [ sdiv (i32 1, i32 ptrtoint (i32* @weak to i32)), %side ]
  ret i32 %p
}

; CHECK-LABEL: @exit_tried_while_undef(
; CHECK-NOT: phi
; CHECK-NOT: ret i32
define i32 @exit_tried_while_undef(i32 %x) {
entry:
  br label %head
head:
  %c = phi i1 [ undef, %entry ], [ true, %latch ]
  br i1 %c, label %latch, label %exit
latch:
  br label %head
exit:
  %p = phi i32 [ %x, %head ]
  ret i32 %p
}
