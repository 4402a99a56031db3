; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; LLVM 14 gets no newer flag, and a variable follows the instruction that sinks.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
declare void @llvm.dbg.value(metadata, metadata, metadata)

; CHECK-LABEL: @typed(
; CHECK: store i32 0, i32*
; CHECK: %wide = zext i32 %half to i64
define i64 @typed(i8* %p, i32 %x) {
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 4, i1 false)
  %half = lshr i32 %x, 1
  %wide = sext i32 %half to i64
  ret i64 %wide
}

; CHECK-LABEL: @sinks(
; CHECK: @llvm.dbg.value(metadata i32 poison
; CHECK: then:
; CHECK-NEXT: %y = mul
; CHECK-NEXT: @llvm.dbg.value(metadata i32 %y
define i32 @sinks(i32 %x, i1 %c) !dbg !3 {
  %y = mul i32 %x, 3
  call void @llvm.dbg.value(metadata i32 %y, metadata !5, metadata !DIExpression()), !dbg !6
  br i1 %c, label %then, label %else
then:
  ret i32 %y
else:
  ret i32 0
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sinks", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "y", scope: !3)
!6 = !DILocation(line: 1, scope: !3)
