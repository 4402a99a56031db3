; RUN: gopt -passes= -verify-each -llvm-version=14 %s | FileCheck %s
; RUN: gopt -passes= -llvm-version=14 %s | llc-14 -filetype=obj -o /dev/null
; REQUIRES: llc-14
@one = global i64 0, !dbg !0
@many = global i64 0, !dbg !10

define void @f() !dbg !21 {
  ret void
}

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "one", scope: !2, file: !3, type: !4, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_Ada95, file: !3, emissionKind: FullDebug, globals: !{!0, !10})
; CHECK: !DIFile(filename: "a.adb", directory: "")
!3 = !DIFile(filename: "a.adb", directory: "", source: "only this file has its text")
; CHECK: name: "One", size: 64, elements:
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "One", size: 64, elements: !{!5})
!5 = !DICompositeType(tag: DW_TAG_variant_part, scope: !4, size: 64, elements: !{!6}, discriminator: !7)
; CHECK: extraData: i32 1)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !5, baseType: !8, size: 32, offset: 32, extraData: !15)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "d", scope: !4, baseType: !8, size: 32)
!8 = !DIBasicType(name: "i", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "many", scope: !2, file: !3, type: !12, isLocal: false, isDefinition: true)
; CHECK: flags: DIFlagFwdDecl, name: "Many")
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "Many", size: 64, elements: !{!13})
!13 = !DICompositeType(tag: DW_TAG_variant_part, scope: !12, size: 64, elements: !{!14}, discriminator: !7)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !13, baseType: !8, size: 32, extraData: [2 x i32] [i32 1, i32 3])
!15 = !{i32 1}
!20 = !DIFile(filename: "b.adb", directory: "")
!21 = distinct !DISubprogram(name: "f", file: !20, type: !DISubroutineType(types: !{}), unit: !2, spFlags: DISPFlagDefinition)
