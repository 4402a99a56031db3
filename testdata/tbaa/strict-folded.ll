; RUN: gopt -passes='mem2reg,tbaa<strict>' -verify-each %s | FileCheck %s

; After InstCombine, nothing shows the way through the box and its union. The source:
;
;   struct box { union { struct { int n[4]; } ints; float f[4]; } u; };
;   void through(int *p, long i) { ((struct box *)p)->u.ints.n[i] = 1; }
;   void apart(double *d) { *d = 2; }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

; A cast to a struct that holds a union puts all that is in the union in doubt.
; CHECK-LABEL: define {{.*}}@through(
; CHECK: store i32 1{{.*}}, align {{[0-9]+$}}
define void @through(ptr %p, i64 %i) !dbg !21 {
entry:
  %var1 = alloca ptr
  store ptr %p, ptr %var1
  #dbg_declare(ptr %var1, !26, !DIExpression(), !28)
  %arrayidx = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %arrayidx, align 4
  ret void
}

; The union holds no double.
; CHECK-LABEL: define {{.*}}@apart(
; CHECK: store double 2{{.*}}, !tbaa [[DOUBLE:![0-9]+]]
define void @apart(ptr %d) !dbg !29 {
entry:
  %var2 = alloca ptr
  store ptr %d, ptr %var2
  #dbg_declare(ptr %var2, !34, !DIExpression(), !35)
  store double 2.000000e+00, ptr %d, align 8
  ret void
}

; A record of a value shows that LLVM has been at work, so this may have been memcpy(&result, d, 8).
; CHECK-LABEL: define {{.*}}@copied(
; CHECK: load double, ptr %d, align 8{{$}}
define double @copied(ptr %d) !dbg !90 {
  #dbg_value(ptr %d, !91, !DIExpression(), !92)
  %result = load double, ptr %d, align 8
  ret double %result
}

!90 = distinct !DISubprogram(name: "copied", spFlags: DISPFlagDefinition, unit: !0)
!91 = !DILocalVariable(name: "d", arg: 1, scope: !90, type: !93)
!92 = !DILocation(line: 1, scope: !90)
!93 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !94, size: 64)
!94 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!20}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !2)
!1 = !DIFile(filename: "folded.c", directory: "")
!2 = !{!3}
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "box", size: 128, elements: !5)
!5 = !{!6}
!6 = !DIDerivedType(tag: DW_TAG_member, name: "u", scope: !4, baseType: !7, size: 128)
!7 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !4, size: 128, elements: !8)
!8 = !{!9, !17}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "ints", scope: !7, baseType: !10, size: 128)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !7, size: 128, elements: !11)
!11 = !{!12}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !10, baseType: !13, size: 128)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, size: 128, elements: !15)
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !{!16}
!16 = !DISubrange(count: 4)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !7, baseType: !18, size: 128)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 128, elements: !15)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = distinct !DISubprogram(name: "through", scope: !1, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !24, !25}
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!25 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!26 = !DILocalVariable(name: "p", arg: 1, scope: !21, type: !24)
!27 = !DILocalVariable(name: "i", arg: 2, scope: !21, type: !25)
!28 = !DILocation(line: 0, scope: !21)
!29 = distinct !DISubprogram(name: "apart", scope: !1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!34 = !DILocalVariable(name: "d", arg: 1, scope: !29, type: !32)
!35 = !DILocation(line: 0, scope: !29)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[double:![0-9]+]] = !{!"double", [[char]], i64 0}
; CHECK-DAG: [[DOUBLE]] = !{[[double]], [[double]], i64 0}
