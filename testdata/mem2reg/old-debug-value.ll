; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; Where llvm.dbg.value is declared with its old offset, no call of the new form can be added.

; CHECK-LABEL: @f(
; CHECK-NEXT: call void @llvm.dbg.declare(metadata i32* {{poison|undef}},
; CHECK-NEXT: ret i32 1
define i32 @f() {
  %x = alloca i32
  call void @llvm.dbg.declare(metadata i32* %x, metadata !0, metadata !DIExpression()), !dbg !2
  store i32 1, i32* %x
  %v = load i32, i32* %x
  ret i32 %v
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!0 = !DILocalVariable(name: "x", scope: !1)
!1 = distinct !DISubprogram(name: "f")
!2 = !DILocation(line: 1, scope: !1)
