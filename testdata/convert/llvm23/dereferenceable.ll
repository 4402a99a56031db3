; In LLVM 23 the memory may be freed later, so the load must stay behind its condition.
; RUN: gopt -O2 %s | FileCheck %s --check-prefixes=CHECK,KEPT
; RUN: gopt -O2 -llvm-version=22 %s | FileCheck %s --implicit-check-not="dereferenceable(4)"
; RUN: gopt -llvm-version=22 %s | FileCheck %s --implicit-check-not="dereferenceable(4)"

target triple = "x86_64-unknown-linux-gnu"

@dates = global float 0.1

declare i1 @keeps(ptr)

; KEPT: dereferenceable(4) %p
; CHECK: br i1 %kept
; CHECK: load i32, ptr %p
define i32 @f(ptr align 4 dereferenceable(4) %p) {
entry:
  %kept = call i1 @keeps(ptr %p)
  br i1 %kept, label %read, label %join
read:
  %x = load i32, ptr %p, align 4
  br label %join
join:
  %r = phi i32 [ %x, %read ], [ 0, %entry ]
  ret i32 %r
}
