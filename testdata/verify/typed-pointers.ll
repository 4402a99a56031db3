; Typed pointers must agree with their uses, and may make a struct refer to itself.
; RUN: gopt -passes= %s | FileCheck %s

%node = type { %node*, i32 (i8*)* }

@root = global %node { %node* @root, i32 (i8*)* null }
@link = alias %node*, getelementptr (%node, %node* @root, i32 0, i32 0)

; CHECK-LABEL: define i32 @visit(%node addrspace(1)* %n)
define i32 @visit(%node addrspace(1)* %n) {
  %slot = alloca i8
  %field = getelementptr %node, %node addrspace(1)* %n, i32 0, i32 1
  %callee = load i32 (i8*)*, i32 (i8*)* addrspace(1)* %field
  %r = call i32 %callee(i8* %slot)
  ret i32 %r
}
