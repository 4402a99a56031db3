; RUN: gopt -passes='mem2reg,tbaa<strict>' -verify-each %s | FileCheck %s

; Only the unit's retained types show that there are casts. The source:
;
;   struct head { int kind; };
;   struct cell { int kind; };
;   union object { struct cell cell; float f; };
;   void to_struct(void *p) { ((struct head *)p)->kind = 1; }
;   void to_union(void *p, struct cell *c, float *f, double *d) {
;     ((union object *)p)->cell.kind = 1; ((union object *)c)->cell.kind = 2; ((union object *)f)->f = 3; *d = 4;
;   }
;   void to_scalar(long *l, short *s, int **p) { *(long long *)l = 1; *s = 2; *(char **)p = 0; }
;   void renamed(short *s) { union { short s; _Bool b; } *u = (void *)s; u->s = 1; }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

%struct.head = type { i32 }
%struct.cell = type { i32 }

; The struct is the target of a cast, and no union that is one holds it.
; CHECK-LABEL: define {{.*}}@to_struct(
; CHECK: store i32 1{{.*}}, !tbaa [[KIND:![0-9]+]]
define void @to_struct(ptr %p) !dbg !24 {
entry:
  %var1 = alloca ptr
  store ptr %p, ptr %var1
  #dbg_declare(ptr %var1, !27, !DIExpression(), !28)
  %kind = getelementptr inbounds nuw %struct.head, ptr %p, i32 0, i32 0
  store i32 1, ptr %kind, align 4
  ret void
}

; Whatever the union holds may have been reached through it.
; CHECK-LABEL: define {{.*}}@to_union(
; CHECK: store i32 1{{.*}}, align {{[0-9]+$}}
; CHECK: store i32 2{{.*}}, align {{[0-9]+$}}
; CHECK: store float 3{{.*}}, align {{[0-9]+$}}
; CHECK: store double 4{{.*}}, !tbaa [[DOUBLE:![0-9]+]]
define void @to_union(ptr %p, ptr %c, ptr %f, ptr %d) !dbg !29 {
entry:
  %var2 = alloca ptr
  store ptr %p, ptr %var2
  #dbg_declare(ptr %var2, !36, !DIExpression(), !40)
  %var3 = alloca ptr
  store ptr %c, ptr %var3
  #dbg_declare(ptr %var3, !37, !DIExpression(), !40)
  %var4 = alloca ptr
  store ptr %f, ptr %var4
  #dbg_declare(ptr %var4, !38, !DIExpression(), !40)
  %var5 = alloca ptr
  store ptr %d, ptr %var5
  #dbg_declare(ptr %var5, !39, !DIExpression(), !40)
  %kind = getelementptr inbounds nuw %struct.cell, ptr %p, i32 0, i32 0
  store i32 1, ptr %kind, align 4
  %kind1 = getelementptr inbounds nuw %struct.cell, ptr %c, i32 0, i32 0
  store i32 2, ptr %kind1, align 4
  store float 3.000000e+00, ptr %f, align 4
  store double 4.000000e+00, ptr %d, align 8
  ret void
}

; A cast to another type of the same size and kind leaves only what both have in common.
; CHECK-LABEL: define {{.*}}@to_scalar(
; CHECK: store i64 1{{.*}}, align {{[0-9]+$}}
; CHECK: store i16 2{{.*}}, !tbaa [[SHORT:![0-9]+]]
; CHECK: store ptr null{{.*}}, !tbaa [[ANY:![0-9]+]]
define void @to_scalar(ptr %l, ptr %s, ptr %p) !dbg !41 {
entry:
  %var6 = alloca ptr
  store ptr %l, ptr %var6
  #dbg_declare(ptr %var6, !50, !DIExpression(), !53)
  %var7 = alloca ptr
  store ptr %s, ptr %var7
  #dbg_declare(ptr %var7, !51, !DIExpression(), !53)
  %var8 = alloca ptr
  store ptr %p, ptr %var8
  #dbg_declare(ptr %var8, !52, !DIExpression(), !53)
  store i64 1, ptr %l, align 8
  store i16 2, ptr %s, align 2
  store ptr null, ptr %p, align 8
  ret void
}

; After mem2reg, one value stands for variables of two types.
; CHECK-LABEL: define {{.*}}@renamed(
; CHECK: store i16 1{{.*}}, align {{[0-9]+$}}
define void @renamed(ptr %s) !dbg !54 {
entry:
  %var9 = alloca ptr
  store ptr %s, ptr %var9
  #dbg_declare(ptr %var9, !57, !DIExpression(), !65)
  %var10 = alloca ptr
  store ptr %s, ptr %var10
  #dbg_declare(ptr %var10, !58, !DIExpression(), !65)
  store i16 1, ptr %s, align 2
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!23}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !2)
!1 = !DIFile(filename: "casts.c", directory: "")
!2 = !{!3, !8, !17, !19, !22}
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "head", size: 32, elements: !5)
!5 = !{!6}
!6 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !4, baseType: !7, size: 32)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!9 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "object", size: 32, elements: !10)
!10 = !{!11, !15}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "cell", scope: !9, baseType: !12, size: 32)
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "cell", size: 32, elements: !13)
!13 = !{!14}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !12, baseType: !7, size: 32)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !9, baseType: !16, size: 32)
!16 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!23 = !{i32 2, !"Debug Info Version", i32 3}
!24 = distinct !DISubprogram(name: "to_struct", scope: !1, type: !25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !22}
!27 = !DILocalVariable(name: "p", arg: 1, scope: !24, type: !22)
!28 = !DILocation(line: 0, scope: !24)
!29 = distinct !DISubprogram(name: "to_union", scope: !1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !22, !32, !33, !34}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64)
!35 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!36 = !DILocalVariable(name: "p", arg: 1, scope: !29, type: !22)
!37 = !DILocalVariable(name: "c", arg: 2, scope: !29, type: !32)
!38 = !DILocalVariable(name: "f", arg: 3, scope: !29, type: !33)
!39 = !DILocalVariable(name: "d", arg: 4, scope: !29, type: !34)
!40 = !DILocation(line: 0, scope: !29)
!41 = distinct !DISubprogram(name: "to_scalar", scope: !1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !44, !46, !48}
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64)
!45 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !47, size: 64)
!47 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!50 = !DILocalVariable(name: "l", arg: 1, scope: !41, type: !44)
!51 = !DILocalVariable(name: "s", arg: 2, scope: !41, type: !46)
!52 = !DILocalVariable(name: "p", arg: 3, scope: !41, type: !48)
!53 = !DILocation(line: 0, scope: !41)
!54 = distinct !DISubprogram(name: "renamed", scope: !1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !46}
!57 = !DILocalVariable(name: "s", arg: 1, scope: !54, type: !46)
!58 = !DILocalVariable(name: "u", scope: !54, type: !59)
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64)
!60 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !54, size: 16, elements: !61)
!61 = !{!62, !63}
!62 = !DIDerivedType(tag: DW_TAG_member, name: "s", scope: !60, baseType: !47, size: 16)
!63 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !60, baseType: !64, size: 8)
!64 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!65 = !DILocation(line: 0, scope: !54)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[int:![0-9]+]] = !{!"int", [[char]], i64 0}
; CHECK-DAG: [[KIND]] = !{[[int]], [[int]], i64 0}
; CHECK-DAG: [[double:![0-9]+]] = !{!"double", [[char]], i64 0}
; CHECK-DAG: [[DOUBLE]] = !{[[double]], [[double]], i64 0}
; CHECK-DAG: [[short:![0-9]+]] = !{!"short", [[char]], i64 0}
; CHECK-DAG: [[SHORT]] = !{[[short]], [[short]], i64 0}
; CHECK-DAG: [[any:![0-9]+]] = !{!"any pointer", [[char]], i64 0}
; CHECK-DAG: [[ANY]] = !{[[any]], [[any]], i64 0}
