; RUN: gopt -passes=instsimplify -verify-each %s | FileCheck %s
target datalayout = "e-p1:16:16-i64:64"

declare void @use(...)

; CHECK-LABEL: @constant_offsets(
; CHECK: @use(i1 true, i1 true, i1 %isBelow, i1 %isOther)
define void @constant_offsets(ptr %p, ptr %q) {
  %one = getelementptr i8, ptr %p, i64 4
  %two = getelementptr i8, ptr %one, i64 4
  %end = getelementptr i8, ptr %p, i64 8
  %other = getelementptr i8, ptr %q, i64 8
  %isAtEnd = icmp eq ptr %two, %end
  %hasMore = icmp ne ptr %one, %end
  %isBelow = icmp ult ptr %one, %end
  %isOther = icmp eq ptr %one, %other
  call void (...) @use(i1 %isAtEnd, i1 %hasMore, i1 %isBelow, i1 %isOther)
  ret void
}

; The offset wraps to 0.
; CHECK-LABEL: @narrow_pointers(
; CHECK-NOT: ret i1 false
; CHECK: }
define i1 @narrow_pointers(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i32 65536
  %same = icmp eq ptr addrspace(1) %p, %q
  ret i1 %same
}

; CHECK-LABEL: @aligned_slot(
; CHECK: @use(i64 0, i64 %high)
define void @aligned_slot() {
  %slot = alloca i16, align 2
  %address = ptrtoint ptr %slot to i64
  %tag = and i64 %address, 1
  %high = and i64 %address, 2
  call void (...) @use(i64 %tag, i64 %high)
  ret void
}
