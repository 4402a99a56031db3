; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Each member of a small aggregate is followed by itself, although the whole varies.

declare void @use(...)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)

; CHECK-LABEL: @through_phi(
define void @through_phi(i1 %c, i8 %x) {
  br i1 %c, label %left, label %right
left:
  %a = insertvalue { i8, i8 } { i8 1, i8 2 }, i8 %x, 1
  br label %join
right:
  br label %join
join:
  %m = phi { i8, i8 } [ %a, %left ], [ { i8 1, i8 3 }, %right ]
  %r1 = extractvalue { i8, i8 } %m, 0
  ; CHECK: @use(i8 1)
  call void (...) @use(i8 %r1)
  %r2 = extractvalue { i8, i8 } %m, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
}

; CHECK-LABEL: @through_select(
define void @through_select(i1 %c) {
  %m = select i1 %c, { i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 1, i8 3 }
  %r1 = extractvalue { i8, i8 } %m, 0
  ; CHECK: @use(i8 1)
  call void (...) @use(i8 %r1)
  %second = extractvalue { i8, i8 } %m, 1
  %r2 = icmp ult i8 %second, 4
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r2)
  %r3 = icmp ult i8 %second, 3
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

; CHECK-LABEL: @nested(
define void @nested(i1 %c, { i8, [2 x i8] } %s) {
  %a = insertvalue { i8, [2 x i8] } %s, [2 x i8] [i8 4, i8 5], 1
  %b = insertvalue { i8, [2 x i8] } %s, i8 4, 1, 0
  %m = select i1 %c, { i8, [2 x i8] } %a, { i8, [2 x i8] } %b
  %r1 = extractvalue { i8, [2 x i8] } %m, 1, 0
  ; CHECK: @use(i8 4)
  call void (...) @use(i8 %r1)
  %r2 = extractvalue { i8, [2 x i8] } %m, 1, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %r3 = extractvalue { i8, [2 x i8] } %m, 0
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  ret void
}

; CHECK-LABEL: @overwritten(
define void @overwritten({ i8, i8 } %s) {
  %a = insertvalue { i8, i8 } %s, i8 1, 0
  %r1 = insertvalue { i8, i8 } %a, i8 2, 1
  ; CHECK: @use({ i8, i8 } { i8 1, i8 2 })
  call void (...) @use({ i8, i8 } %r1)
  %r2 = insertvalue { i8, i8 } %a, i8 2, 0
  ; CHECK: @use({ i8, i8 } %r2)
  call void (...) @use({ i8, i8 } %r2)
  ret void
}

; CHECK-LABEL: @round_a_loop(
define void @round_a_loop(i1 %c) {
entry:
  br label %loop
loop:
  %s = phi { i8, i8 } [ { i8 7, i8 0 }, %entry ], [ %next, %loop ]
  %count = extractvalue { i8, i8 } %s, 1
  %more = add i8 %count, 1
  %next = insertvalue { i8, i8 } %s, i8 %more, 1
  br i1 %c, label %loop, label %exit
exit:
  %r1 = extractvalue { i8, i8 } %s, 0
  ; CHECK: @use(i8 7)
  call void (...) @use(i8 %r1)
  %r2 = extractvalue { i8, i8 } %s, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
}

; An undef may become one constant, since every use then gets it. It has no range.
; CHECK-LABEL: @undef_member(
define void @undef_member(i1 %c, i8 %x) {
  %low = and i8 %x, 3
  %a = insertvalue { i8, i8 } { i8 5, i8 5 }, i8 %low, 1
  %m = select i1 %c, { i8, i8 } %a, { i8, i8 } undef
  %r1 = extractvalue { i8, i8 } %m, 0
  ; CHECK: @use(i8 5)
  call void (...) @use(i8 %r1)
  %second = extractvalue { i8, i8 } %m, 1
  %r2 = icmp ult i8 %second, 4
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @frozen(
define void @frozen(i8 %x) {
  %low = and i8 %x, 3
  %s = insertvalue { i8, i8 } zeroinitializer, i8 %low, 0
  %before = extractvalue { i8, i8 } %s, 0
  %r1 = icmp ult i8 %before, 4
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %frozen = freeze { i8, i8 } %s
  %after = extractvalue { i8, i8 } %frozen, 0
  %r2 = icmp ult i8 %after, 4
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @overflow(
define void @overflow(i8 %x) {
  %low = and i8 %x, 127
  %u = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %low, i8 1)
  %s = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %low, i8 1)
  %r1 = extractvalue { i8, i1 } %u, 1
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r1)
  %r2 = extractvalue { i8, i1 } %s, 1
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  %sum = extractvalue { i8, i1 } %s, 0
  %r3 = icmp eq i8 %sum, 0
  ; CHECK: @use(i1 false)
  call void (...) @use(i1 %r3)
  %r4 = icmp eq i8 %sum, -128
  ; CHECK: @use(i1 %r4)
  call void (...) @use(i1 %r4)
  ret void
}

; CHECK-LABEL: @certain_overflow(
define void @certain_overflow(i8 %x) {
  %high = or i8 %x, -128
  %always = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %high, i8 -128)
  %mostly = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %high, i8 127)
  %r1 = extractvalue { i8, i1 } %always, 1
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r1)
  %r2 = extractvalue { i8, i1 } %mostly, 1
  ; CHECK: @use(i1 %r2)
  call void (...) @use(i1 %r2)
  ret void
}

; CHECK-LABEL: @largest_followed(
define void @largest_followed(i1 %c, i8 %x) {
  %a = insertvalue [64 x i8] zeroinitializer, i8 %x, 1
  %m = select i1 %c, [64 x i8] %a, [64 x i8] zeroinitializer
  %r1 = extractvalue [64 x i8] %m, 0
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r1)
  ret void
}

; Work is bounded by following at most 64 members.
; CHECK-LABEL: @too_large(
define void @too_large(i1 %c, i8 %x) {
  %a = insertvalue [65 x i8] zeroinitializer, i8 %x, 1
  %m = select i1 %c, [65 x i8] %a, [65 x i8] zeroinitializer
  %r1 = extractvalue [65 x i8] %m, 0
  ; CHECK: @use(i8 %r1)
  call void (...) @use(i8 %r1)
  ret void
}
