; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s
; RUN: gopt -passes='early-cse<memssa>' -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"
declare void @use(...)
declare i32 @pure(i32) memory(none)
declare i32 @reader(i32) memory(read)
declare i32 @together(i32) convergent memory(none)
declare i64 @llvm.read_register.i64(metadata) memory(none)
declare void @llvm.assume(i1)

; CHECK-LABEL: @commuted(
; CHECK-NEXT: %a = add nsw i32 %x, %y
; CHECK-NEXT: %c = icmp slt i32 %x, %y
; CHECK-NEXT: %e = icmp slt i32 %y, %x
; CHECK-NEXT: @use(i32 %a, i32 %a, i1 %c, i1 %c, i1 %e)
define void @commuted(i32 %x, i32 %y) {
  %a = add nuw nsw i32 %x, %y
  %b = add nsw i32 %y, %x
  %c = icmp slt i32 %x, %y
  %d = icmp sgt i32 %y, %x
  %e = icmp slt i32 %y, %x
  call void (...) @use(i32 %a, i32 %b, i1 %c, i1 %d, i1 %e)
  ret void
}

; CHECK-LABEL: @calls(
; CHECK: @use(i32 %a, i32 %a, i32 %c, i32 %c, i32 %e, i32 %f, i32 %g, i64 %h, i64 %i)
define void @calls(ptr %p) {
  %a = call i32 @pure(i32 1)
  %c = call i32 @reader(i32 1)
  %d = call i32 @reader(i32 1)
  store i32 0, ptr %p
  %b = call i32 @pure(i32 1)
  %e = call i32 @reader(i32 1)
  %f = call i32 @together(i32 1)
  %g = call i32 @together(i32 1)
  %h = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  %i = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g, i64 %h, i64 %i)
  ret void
}

; An equal pointer may not be allowed to access the same memory.
; CHECK-LABEL: @conditions(
; CHECK: then:
; CHECK-NEXT: %maybe = icmp ult i32 %y, 9
; CHECK-NEXT: @use(i32 7, ptr %p, ptr %q, i1 true, i1 false, i1 %maybe)
; CHECK: else:
; CHECK-NEXT: @use(i32 %x, i1 false, i1 %seven)
define void @conditions(i32 %x, i32 %y, ptr %p, ptr %q) {
  %seven = icmp eq i32 %x, 7
  %same = icmp eq ptr %p, %q
  %both = select i1 %seven, i1 %same, i1 false
  %small = icmp ult i32 %y, 10
  call void @llvm.assume(i1 %small)
  br i1 %both, label %then, label %else
then:
  %yes = icmp slt i32 %y, 10
  %no = icmp slt i32 %y, 0
  %maybe = icmp ult i32 %y, 9
  call void (...) @use(i32 %x, ptr %p, ptr %q, i1 %yes, i1 %no, i1 %maybe)
  ret void
else:
  call void (...) @use(i32 %x, i1 %both, i1 %seven)
  ret void
}

; CHECK-LABEL: @phis(
; CHECK: @use(i32 %a, i32 %a, i32 %other)
define void @phis(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %a = phi i32 [ 1, %entry ], [ 2, %side ]
  %b = phi i32 [ 2, %side ], [ 1, %entry ]
  %other = phi i32 [ 1, %side ], [ 2, %entry ]
  call void (...) @use(i32 %a, i32 %b, i32 %other)
  ret void
}
