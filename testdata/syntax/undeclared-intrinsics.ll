; An intrinsic need not be declared, nor then have a suffix: each call has the one that its types give.
; REQUIRES: opt-22
; RUN: gopt -passes=default -verify-each %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not="declare " < %t.ll
; RUN: opt-22 -disable-output %t.ll
define i32 @two_types(i32 %x, i8 %y) {
  ; CHECK: call i32 @llvm.ctpop(i32 %x)
  %a = call i32 @llvm.ctpop(i32 %x)
  ; CHECK: call i8 @llvm.ctpop(i8 %y)
  %b = call i8 @llvm.ctpop(i8 %y)
  %c = zext i8 %b to i32
  %r = add i32 %a, %c
  ret i32 %r
}

define void @memory(ptr %p, ptr addrspace(1) %q) {
  ; CHECK: call void @llvm.memset(ptr %p,
  call void @llvm.memset(ptr %p, i8 0, i64 8, i1 false)
  ; CHECK: call void @llvm.memset(ptr addrspace(1) %q,
  call void @llvm.memset(ptr addrspace(1) %q, i8 0, i32 8, i1 false)
  ret void
}
