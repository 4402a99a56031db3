; Nodes keep their numbers. A type that the release can't describe is incomplete.
; RUN: gopt -passes= -verify-each -llvm-version=7 %s -o %t.7
; RUN: FileCheck %s --check-prefixes=CHECK,V7 < %t.7
; RUN: opt-7 -S %t.7 2>&1 | FileCheck %s --check-prefix=READ
; RUN: llc-7 -filetype=obj %t.7 -o %t.o
; RUN: gopt -passes= -verify-each -llvm-version=14 %s -o %t.14
; RUN: FileCheck %s --check-prefixes=CHECK,V14 < %t.14
; RUN: opt-14 -S %t.14 2>&1 | FileCheck %s --check-prefix=READ
; RUN: llc-14 -filetype=obj %t.14 -o %t.o
; REQUIRES: opt-7, llc-7, opt-14, llc-14

; READ-NOT: warning
; READ: !DIImportedEntity

target triple = "x86_64-unknown-linux-gnu"

; CHECK: @text = constant i8 0{{$}}
@text = constant i8 0, !dbg !40
; CHECK: @negated = global i32 0{{$}}
@negated = global i32 0, !dbg !42

; V7: declare void @g()
; V14: declare !dbg !12 void @g()
declare !dbg !12 void @g()

define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10, atomGroup: 1, atomRank: 1)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

; CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1,
; V7-SAME: gnuPubnames: true, imports: !
; V14-SAME: nameTableKind: GNU, imports: !
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C_plus_plus, sourceLanguageVersion: 202002, file: !1, emissionKind: FullDebug, enums: !{!27}, retainedTypes: !{!20, !21, !22, !23, !24, !25, !26, !28, !29}, globals: !{!40, !42}, nameTableKind: GNU)
; V7: !1 = !DIFile(filename: "a.cpp", directory: "/")
!1 = !DIFile(filename: "a.cpp", directory: "/", checksumkind: CSK_SHA256, checksum: "0000000000000000000000000000000000000000000000000000000000000000")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{null})
; V7: !10 = {{.*}} flags: DIFlagMainSubprogram, isDefinition: true, isLocal: true)
; V14: !10 = {{.*}} flags: DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagMainSubprogram)
!10 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, unit: !0, retainedNodes: !{!11}, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagMainSubprogram, keyInstructions: true)
!11 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !10, entity: !12, file: !1, line: 1)
; V7: !12 = !DISubprogram(name: "g", type: !4, isDefinition: false)
!12 = !DISubprogram(name: "g", type: !4, spFlags: 0)
; CHECK: !20 = !DIDerivedType(tag: DW_TAG_typedef, name: "digit", baseType: !3)
!20 = !DISubrangeType(name: "digit", size: 32, baseType: !3, lowerBound: i64 1, upperBound: i64 9)
; V7: !21 = !DICompositeType(tag: DW_TAG_array_type,
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 1152, elements: !{!20, !30})
; CHECK: !22 = !DICompositeType(tag: DW_TAG_structure_type, flags: DIFlagFwdDecl, name: "money")
!22 = !DIFixedPointType(name: "money", size: 32, encoding: DW_ATE_signed_fixed, kind: Decimal, factor: -2)
; V7: !23 = !DICompositeType(tag: DW_TAG_array_type, {{.*}}count: 4
; V14: !23 = !DIStringType(
!23 = !DIStringType(name: "character(4)", size: 32)
; V7: !24 = !DICompositeType(tag: DW_TAG_structure_type, flags: DIFlagFwdDecl)
; V14: !24 = {{.*}} dataLocation:
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, elements: !{!30}, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!25 = !DICompositeType(tag: DW_TAG_class_type, name: "c", size: 32, elements: !{!31, !32})
; CHECK: !26 = !DIDerivedType(tag: DW_TAG_typedef, name: "alias", baseType: !3)
!26 = !DIDerivedType(tag: DW_TAG_template_alias, name: "alias", baseType: !3, extraData: !{})
; V7: !27 = {{.*}} flags: DIFlagFixedEnum,
!27 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", size: 128, flags: DIFlagEnumClass, elements: !{!33})
!28 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !3, ptrAuthKey: 1)
!29 = !DIDerivedType(tag: DW_TAG_immutable_type, baseType: !3)
; V7: !30 = !DISubrange(lowerBound: 2, count: 4)
!30 = !DISubrange(lowerBound: 2, upperBound: 5)
; CHECK: !31 = !DIDerivedType(tag: DW_TAG_member, name: "shared",
!31 = !DIDerivedType(tag: DW_TAG_variable, name: "shared", scope: !25, baseType: !3, flags: DIFlagStaticMember)
; CHECK: !32 = !DIDerivedType(tag: DW_TAG_member, name: "moving", scope: !25, baseType: !DICompositeType({{.*}}DIFlagFwdDecl))
!32 = !DIDerivedType(tag: DW_TAG_member, name: "moving", scope: !25, baseType: !3, size: 32, offset: !DIExpression(DW_OP_constu, 0))
; V7-NOT: DIEnumerator
; V14: !33 = !DIEnumerator
!33 = !DIEnumerator(name: "huge", value: 18446744073709551616, isUnsigned: true)
; CHECK-NOT: !41 =
!40 = !DIGlobalVariableExpression(var: !41, expr: !DIExpression())
!41 = distinct !DIGlobalVariable(scope: null, file: !1, line: 1, type: !3, isLocal: true, isDefinition: true)
; CHECK: !42 = !DIGlobalVariableExpression(var: !43, expr: !DIExpression())
!42 = !DIGlobalVariableExpression(var: !43, expr: !DIExpression(DW_OP_deref, DW_OP_neg, DW_OP_stack_value))
!43 = distinct !DIGlobalVariable(name: "negated", scope: !44, file: !1, line: 1, type: !3, isLocal: false, isDefinition: true)
; V7: !44 = !DINamespace(
; V14: !44 = !DICommonBlock(
!44 = !DICommonBlock(scope: !10, name: "common")
; V7: !{!DISubrange(lowerBound: 1, count: 9), !30}
