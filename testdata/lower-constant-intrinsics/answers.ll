; RUN: gopt -passes=lower-constant-intrinsics -verify-each %s | FileCheck %s
target datalayout = "e"

declare i1 @llvm.is.constant.i64(i64)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)
declare void @use(...)
declare void @missing()
declare ptr @malloc(i64) allocsize(0)

; CHECK-LABEL: @guarded(
; CHECK-NOT: call
; CHECK: ret void
define void @guarded(i64 %x) {
  %c = call i1 @llvm.is.constant.i64(i64 %x)
  br i1 %c, label %never, label %end
never:
  call void @missing()
  br label %end
end:
  ret void
}

; CHECK-LABEL: @sizes(
; CHECK: @use(i64 6, i64 -1, i64 0, i1 true)
define void @sizes(ptr %p) {
  %a = alloca [10 x i8]
  %inside = getelementptr i8, ptr %a, i64 4
  %known = call i64 @llvm.objectsize.i64.p0(ptr %inside, i1 false, i1 true, i1 false)
  %most = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  %least = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 true, i1 false)
  %c = call i1 @llvm.is.constant.i64(i64 %known)
  call void (...) @use(i64 %known, i64 %most, i64 %least, i1 %c)
  ret void
}

; LLVM can work this one out, and _FORTIFY_SOURCE needs it.
; CHECK-LABEL: @heap(
; CHECK: call i64 @llvm.objectsize
; CHECK: call i1 @llvm.is.constant
define i1 @heap() {
  %p = call ptr @malloc(i64 8)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  %c = call i1 @llvm.is.constant.i64(i64 %size)
  ret i1 %c
}
