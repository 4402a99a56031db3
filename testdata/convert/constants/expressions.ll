; Constant expressions that a release dropped fold, or become instructions.
; REQUIRES: opt-16, opt-22
; RUN: gopt -llvm-version=22 -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t
; RUN: gopt -llvm-version=16 -verify-each %s -o %t
; RUN: FileCheck %s --check-prefix=SIXTEEN < %t
; RUN: opt-16 -disable-output %t

@g = extern_weak global i32
@table = constant { [2 x i8*] } zeroinitializer

; CHECK: @folded = global { i32, i64 } { i32 255, i64 add (i64 ptrtoint (ptr @g to i64), i64 1) }
@folded = global { i32, i64 } { i32 zext (i8 -1 to i32), i64 add (i64 ptrtoint (i32* @g to i64), i64 1) }
; CHECK: @vtable = global ptr getelementptr inbounds ({ [2 x ptr] }, ptr @table, i32 0, i32 0, i32 1)
; SIXTEEN: @vtable = {{.*}} inrange i32 0, i32 1)
@vtable = global i8** getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @table, i32 0, inrange i32 0, i32 1)

; CHECK-LABEL: @nested(
; CHECK-NEXT: %1 = icmp ne ptr @g, null
; CHECK-NEXT: %2 = zext i1 %1 to i64
; CHECK-NEXT: %3 = add i64 %2, ptrtoint (ptr @table to i64)
; CHECK-NEXT: ret i64 %3
; SIXTEEN-LABEL: @nested(
; SIXTEEN-NEXT: ret i64 add (i64 zext
define i64 @nested() {
  ret i64 add (i64 zext (i1 icmp ne (i32* @g, i32* null) to i64), i64 ptrtoint ({ [2 x i8*] }* @table to i64))
}

; CHECK-LABEL: @members(
; CHECK-NEXT: %1 = and i64 ptrtoint (ptr @g to i64), 255
; CHECK-NEXT: %2 = insertelement <2 x i64> <i64 1, i64 poison>, i64 %1, i32 1
; CHECK-NEXT: %3 = insertvalue { i8, <2 x i64> } { i8 3, <2 x i64> poison }, <2 x i64> %2, 1
define { i8, <2 x i64> } @members() {
  ret { i8, <2 x i64> } { i8 3, <2 x i64> <i64 1, i64 and (i64 ptrtoint (i32* @g to i64), i64 255)> }
}

; CHECK-LABEL: @twice(
; CHECK-NEXT: entry:
; CHECK-NEXT: %0 = lshr i64 ptrtoint (ptr @g to i64), 4
; CHECK-NEXT: switch
; CHECK: phi i64 [ %0, %entry ], [ %0, %entry ]
define i64 @twice(i32 %x) {
entry:
  switch i32 %x, label %join [ i32 1, label %join ]
join:
  %r = phi i64 [ lshr (i64 ptrtoint (i32* @g to i64), i64 4), %entry ], [ lshr (i64 ptrtoint (i32* @g to i64), i64 4), %entry ]
  ret i64 %r
}

; The division must not happen on the way to %other.
; CHECK-LABEL: @divides(
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %[[EDGE:.*]], label %other
; CHECK: [[EDGE]]:
; CHECK-NEXT: udiv i64 1, ptrtoint
define i64 @divides(i1 %c) {
entry:
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i64 [ udiv (i64 1, i64 ptrtoint (i32* @g to i64)), %entry ], [ 0, %other ]
  ret i64 %r
}

; CHECK: !0 = !{i64 poison}
!named = !{!0}
!0 = !{i64 mul (i64 ptrtoint (i32* @g to i64), i64 3)}
