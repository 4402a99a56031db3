; RUN: gopt -passes=sroa -verify-each -pass-remarks=sroa %s 2>&1 | FileCheck %s --implicit-check-not=dbg_assign

target datalayout = "e"

; CHECK: split %s (variable "declared") into 2
; CHECK: split %t (variable "other") into 2
; CHECK-LABEL: @f(
; CHECK-NEXT: #dbg_value(i32 %x, !5, !DIExpression(DW_OP_LLVM_fragment, 0, 32)
; CHECK-NEXT: #dbg_value(i32 2, !5, !DIExpression(DW_OP_LLVM_fragment, 32, 32)
; CHECK-NEXT: #dbg_value(i32 %x, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 32)
; CHECK-NEXT: #dbg_value(i32 2, !6, !DIExpression(DW_OP_LLVM_fragment, 32, 32)
; CHECK-NEXT: ret void
define void @f(i32 %x) !dbg !3 {
  %s = alloca [2 x i32]
  %t = alloca [2 x i32], !DIAssignID !8
    #dbg_declare(ptr %s, !5, !DIExpression(), !7)
    #dbg_assign(i1 poison, !6, !DIExpression(), !8, ptr %t, !DIExpression(), !7)
  store i32 %x, ptr %s
  %second = getelementptr i8, ptr %s, i64 4
  store i32 2, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 8, i1 false), !DIAssignID !9
    #dbg_assign(i1 poison, !6, !DIExpression(), !9, ptr %t, !DIExpression(), !7)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64)
!5 = !DILocalVariable(name: "declared", scope: !3, type: !4)
!6 = !DILocalVariable(name: "other", scope: !3, type: !4)
!7 = !DILocation(line: 1, scope: !3)
!8 = distinct !DIAssignID()
!9 = distinct !DIAssignID()
