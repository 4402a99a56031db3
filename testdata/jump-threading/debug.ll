; RUN: gopt -passes=jump-threading -verify-each %s | FileCheck %s

declare void @use(i32*)
declare void @llvm.dbg.value(metadata, metadata, metadata)

; Each copy of the block describes its own value.
; CHECK-LABEL: @f(
; CHECK-DAG: @llvm.dbg.value(metadata i32 1,
; CHECK-DAG: @llvm.dbg.value(metadata i32 2,
; CHECK-NOT: br i1 %first
define void @f(i1 %c, i32* %p) !dbg !3 {
entry:
  br i1 %c, label %a, label %b
a:
  call void @use(i32* %p)
  br label %join
b:
  call void @use(i32* null)
  br label %join
join:
  %v = phi i32 [ 1, %a ], [ 2, %b ]
  call void @llvm.dbg.value(metadata i32 %v, metadata !5, metadata !DIExpression()), !dbg !4
  %first = icmp eq i32 %v, 1
  br i1 %first, label %one, label %exit
one:
  call void @use(i32* %p)
  br label %exit
exit:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3, file: !1, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
