; RUN: gopt -passes=tailcallelim -verify-each %s | FileCheck %s

declare void @g()
declare void @keep(i32*)
declare void @look(i32* nocapture)
declare void @setjmp() returns_twice

; CHECK-LABEL: @marks(
; CHECK:      {{^  }}call void @look
; CHECK-NEXT: tail call void @g
; CHECK-NEXT: {{^  }}call void @keep
; CHECK-NEXT: {{^  }}call void @g
define void @marks() {
  %a = alloca i32
  call void @look(i32* %a)
  call void @g()
  call void @keep(i32* %a)
  call void @g()
  ret void
}

; CHECK-LABEL: @escapes_round_the_loop(
; CHECK-NOT: tail
define void @escapes_round_the_loop(i32* byval(i32) %p) {
  br label %loop
loop:
  call void @g()
  call void @keep(i32* %p)
  br label %loop
}

; CHECK-LABEL: @twice(
; CHECK-NOT: tail
define void @twice() {
  call void @setjmp()
  call void @g()
  ret void
}

; CHECK-LABEL: @factorial(
; CHECK:     tailrecurse:
; CHECK-DAG:   %accumulator = phi i32 [ 1, %entry ], [ [[NEXT:%.*]], %more ]
; CHECK:       [[NEXT]] = mul i32 %accumulator, %n
; CHECK-NEXT:  br label %tailrecurse
; CHECK:       [[RESULT:%.*]] = mul i32 %accumulator, %r
; CHECK-NEXT:  ret i32 [[RESULT]]
define i32 @factorial(i32 %n) {
entry:
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %m = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %m)
  %product = mul nsw i32 %rest, %n
  br label %end
end:
  %r = phi i32 [ 1, %entry ], [ %product, %more ]
  ret i32 %r
}

; CHECK-LABEL: @not_associative(
; CHECK: call i32 @not_associative
define i32 @not_associative(i32 %n) {
  %rest = call i32 @not_associative(i32 %n)
  %r = sub i32 %n, %rest
  ret i32 %r
}

; CHECK-LABEL: @effect_after(
; CHECK: call void @effect_after
define void @effect_after(i32* %p) {
  call void @effect_after(i32* %p)
  store i32 0, i32* %p
  ret void
}

; CHECK-LABEL: @passes_local(
; CHECK: {{^  }}call void @passes_local
define void @passes_local(i32* nocapture %p) {
  %a = alloca i32
  call void @passes_local(i32* %a)
  ret void
}

; CHECK-LABEL: @copies(
; CHECK: {{^  }}call void @copies
define void @copies(i32* byval(i32) %p, i32* %q) {
  call void @copies(i32* byval(i32) %q, i32* %q)
  ret void
}

; CHECK-LABEL: @replaceable(
; CHECK: call void @replaceable
define weak void @replaceable() {
  call void @replaceable()
  ret void
}

; The slot stays in the entry block, and the variable follows the phi.
; CHECK-LABEL: @walk(
; CHECK-NEXT: entry:
; CHECK-NEXT:   %a = alloca
; CHECK:        [[X:%.*]] = phi i32 [ %x, %entry ], [ %y, %tailrecurse ]
; CHECK-NEXT:   @llvm.dbg.value(metadata i32 [[X]],
; CHECK-NOT:    @walk
; CHECK:        br label %tailrecurse
define void @walk(i32 %x) !dbg !3 {
entry:
  %a = alloca i32
  call void @llvm.dbg.value(metadata i32 %x, metadata !5, metadata !DIExpression()), !dbg !4
  call void @look(i32* %a)
  %y = add i32 %x, 1
  call void @walk(i32 %y), !dbg !4
  call void @llvm.dbg.value(metadata i32 %y, metadata !5, metadata !DIExpression()), !dbg !4
  ret void
}
declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "walk", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "x", scope: !3)

declare i32 @other(i32)

; Nothing can be added to the result of a musttail call.
; CHECK-LABEL: @besideMustTail(
; CHECK: call i32 @besideMustTail(
define i32 @besideMustTail(i32 %n) {
  %isLast = icmp eq i32 %n, 0
  br i1 %isLast, label %last, label %more
last:
  %t = musttail call i32 @other(i32 %n)
  ret i32 %t
more:
  %m = sub i32 %n, 1
  %r = call i32 @besideMustTail(i32 %m)
  %sum = add i32 %r, %n
  ret i32 %sum
}
