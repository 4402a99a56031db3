; Old debug info, in the syntax of LLVM 22.
; RUN: gopt -passes= -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -S %t 2>&1 | FileCheck %s --check-prefix=READ
; REQUIRES: opt-22

; READ-NOT: warning
; READ: #dbg_value

; CHECK: #dbg_value(ptr %p, !6, !DIExpression(DW_OP_deref, DW_OP_LLVM_fragment, 0, 16), !7)
; CHECK-NEXT: #dbg_value(i32 1, !6, !DIExpression(), !7)
; CHECK-NEXT: #dbg_value(i32 undef, !6, !DIExpression(), !7)
; CHECK-NOT: declare
define void @main(i16* %p) !dbg !4 {
  call void @llvm.dbg.addr(metadata i16* %p, metadata !6, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 16)), !dbg !7
  call void @llvm.dbg.value(metadata i32 1, i64 0, metadata !6, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.value(metadata i32 1, i64 2, metadata !6, metadata !DIExpression()), !dbg !7
  ret void, !dbg !7
}

declare void @llvm.dbg.addr(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

; CHECK: !0 = {{.*}} nameTableKind: GNU)
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug, enums: !{!3}, imports: !{!8}, gnuPubnames: true)
!1 = !DIFile(filename: "a.cpp", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: !3 = {{.*}} flags: DIFlagEnumClass)
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", size: 32, flags: DIFlagFixedEnum | DIFlagTrivial)
; CHECK: !4 = {{.*}} retainedNodes: [[RETAINED:![0-9]+]], spFlags: DISPFlagDefinition | DISPFlagMainSubprogram)
!4 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !5, isLocal: false, isDefinition: true, flags: DIFlagMainSubprogram, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DILocalVariable(name: "v", scope: !4, file: !1, line: 1, type: !3)
!7 = !DILocation(line: 1, scope: !4)
!8 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !4, entity: !9)
; CHECK: !9 = !DIModule(scope: null, name: "m")
!9 = !DIModule(scope: null, name: "m", isysroot: "/")
; CHECK: [[RETAINED]] = !{!8}
