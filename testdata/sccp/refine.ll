; RUN: gopt -passes=sccp -verify-each %s | FileCheck %s
; RUN: gopt -passes=correlated-propagation -verify-each %s | FileCheck %s
; What a condition allows, and what it doesn't on its other side. The pointers are typed, so no flag is newer than LLVM 14.

declare void @use(...)
declare i32 @llvm.smax.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)

; CHECK-LABEL: @signs(
; CHECK:      small:
; CHECK-NEXT:   zext i32 %x to i64
; CHECK-NEXT:   lshr i32 %x, 1
; CHECK-NEXT:   udiv i32 %x, 3
; CHECK-NEXT:   sdiv i32 %x, %y
; CHECK-NEXT:   icmp ult i32 %x, 50
; CHECK-NEXT:   add nuw nsw i32 %x, 1
; CHECK-NEXT:   @use({{.*}} i1 true, i32 %x, i32 %x, i32 %x)
; CHECK:      other:
; CHECK-NEXT:   sext i32 %x to i64
; CHECK-NEXT:   ashr i32 %x, 1
; CHECK-NEXT:   srem i32 %x, 3
; CHECK-NEXT:   icmp slt i32 %x, 500
; CHECK-NEXT:   add i32 %x, 1
; CHECK-NEXT:   and i32 %x, 127
; CHECK-NEXT:   @llvm.smax
define void @signs(i32 %x, i32 %y, i8* %p) {
  %c = icmp ult i32 %x, 100
  br i1 %c, label %small, label %other
small:
  %a = sext i32 %x to i64
  %b = ashr i32 %x, 1
  %d = sdiv i32 %x, 3
  %e = sdiv i32 %x, %y
  %f = icmp slt i32 %x, 50
  %g = add i32 %x, 1
  %h = icmp ne i32 %x, 200
  %i = and i32 %x, 127
  %j = srem i32 %x, 100
  %k = call i32 @llvm.smax.i32(i32 0, i32 %x)
  call void (...) @use(i64 %a, i32 %b, i32 %d, i32 %e, i1 %f, i32 %g, i1 %h, i32 %i, i32 %j, i32 %k)
  ret void
other:
  %a2 = sext i32 %x to i64
  %b2 = ashr i32 %x, 1
  %d2 = srem i32 %x, 3
  %f2 = icmp slt i32 %x, 500
  %g2 = add i32 %x, 1
  %i2 = and i32 %x, 127
  %k2 = call i32 @llvm.smax.i32(i32 0, i32 %x)
  call void (...) @use(i64 %a2, i32 %b2, i32 %d2, i1 %f2, i32 %g2, i32 %i2, i32 %k2)
  ret void
}

; CHECK-LABEL: @divisions(
; CHECK:      [[Q:%.*]] = udiv i32
; CHECK-NEXT: %q = zext i32 [[Q]] to i64
; CHECK-NEXT: %r = udiv i64 %a, %z
define void @divisions(i32 %x, i32 %y, i64 %z) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %q = sdiv i64 %a, %b
  %r = udiv i64 %a, %z
  call void (...) @use(i64 %q, i64 %r)
  ret void
}

; CHECK-LABEL: @checks(
; CHECK:      %v = add nuw i32 %a, 1
; CHECK-NEXT: %t = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %y, i32 1)
; CHECK:      @use(i32 %v, i1 false, i32 %w)
define void @checks(i8 %x, i32 %y) {
  %a = zext i8 %x to i32
  %s = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 1)
  %v = extractvalue { i32, i1 } %s, 0
  %o = extractvalue { i32, i1 } %s, 1
  %t = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %y, i32 1)
  %w = extractvalue { i32, i1 } %t, 0
  call void (...) @use(i32 %v, i1 %o, i32 %w)
  ret void
}

; CHECK-LABEL: @nonnull(
; CHECK-NOT: never
; CHECK: ret i32 %x
define i32 @nonnull(i8* nonnull %p, i32 %x) {
entry:
  %c = icmp eq i8* %p, null
  br i1 %c, label %never, label %end
never:
  br label %end
end:
  %r = phi i32 [ 0, %never ], [ %x, %entry ]
  ret i32 %r
}
