; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s

; No path starts at Outer, which has one member, and none starts in its place at Inner, where clang starts none.
;
;   struct Inner { char c; int n; };
;   struct Outer { struct Inner in; };

target datalayout = "e-i64:64"

%struct.Outer = type { %struct.Inner }
%struct.Inner = type { i8, i32 }

; CHECK: store i32 1, ptr %through, !tbaa [[PLAIN:![0-9]+]]
; CHECK: store i32 2, ptr %direct, !tbaa [[PATH:![0-9]+]]
; CHECK-DAG: [[int:![0-9]+]] = !{!"int",
; CHECK-DAG: [[PLAIN]] = !{[[int]], [[int]], i64 0}
; CHECK-DAG: [[PATH]] = !{!{{[0-9]+}}, [[int]], i64 4}
define void @f(ptr %outer, ptr %inner) !dbg !20 {
  #dbg_value(ptr %outer, !21, !DIExpression(), !23)
  #dbg_value(ptr %inner, !22, !DIExpression(), !23)
  %in = getelementptr %struct.Outer, ptr %outer, i32 0, i32 0
  %through = getelementptr %struct.Inner, ptr %in, i32 0, i32 1
  store i32 1, ptr %through
  %direct = getelementptr %struct.Inner, ptr %inner, i32 0, i32 1
  store i32 2, ptr %direct
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "Inner", size: 64, elements: !{!6, !7})
!6 = !DIDerivedType(tag: DW_TAG_member, name: "c", baseType: !3, size: 8)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "n", baseType: !4, size: 32, offset: 32)
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Outer", size: 64, elements: !{!9})
!9 = !DIDerivedType(tag: DW_TAG_member, name: "in", baseType: !5, size: 64)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!20 = distinct !DISubprogram(name: "f", scope: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!21 = !DILocalVariable(name: "outer", arg: 1, scope: !20, type: !10)
!22 = !DILocalVariable(name: "inner", arg: 2, scope: !20, type: !11)
!23 = !DILocation(line: 0, scope: !20)
