; RUN: gopt -passes='mem2reg,tbaa<strict>' -verify-each %s | FileCheck %s

; The scalar nodes, after mem2reg. The source:
;
;   enum color { red };
;   struct node;
;   void numbers(int *i, unsigned *u, long *l, long long *ll, enum color *e, _Bool *b, signed char *c) {
;     *i = 1; *u = 2; *l = 3; *ll = 4; *e = 5; *b = 0; *c = 7;
;   }
;   void pointers(unsigned **p1, int ***p2, struct node **named, void **any, void ***any2, enum color **to_enum) {
;     *p1 = 0; *p2 = 0; *named = 0; *any = 0; *any2 = 0; *to_enum = 0;
;   }
;   extern int *undescribed;
;   void untagged(int *i, _Atomic int *atomic, float _Complex *z) { *(float *)i = 1; *undescribed = 2; *atomic = 3; *z = 4; }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

@undescribed = external global ptr, align 8

; Signedness is merged and a C enum is its integer, but long is not long long.
; CHECK-LABEL: define {{.*}}@numbers(
; CHECK: store i32 1{{.*}}, !tbaa [[INT:![0-9]+]]
; CHECK: store i32 2{{.*}}, !tbaa [[INT]]
; CHECK: store i64 3{{.*}}, !tbaa [[LONG:![0-9]+]]
; CHECK: store i64 4{{.*}}, !tbaa [[LLONG:![0-9]+]]
; CHECK: store i32 5{{.*}}, !tbaa [[INT]]
; CHECK: store i8 0{{.*}}, !tbaa [[BOOL:![0-9]+]]
; CHECK: store i8 7{{.*}}, !tbaa [[CHAR:![0-9]+]]
define void @numbers(ptr %i, ptr %u, ptr %l, ptr %ll, ptr %e, ptr %b, ptr %c) !dbg !11 {
entry:
  %var1 = alloca ptr
  store ptr %i, ptr %var1
  #dbg_declare(ptr %var1, !26, !DIExpression(), !33)
  %var2 = alloca ptr
  store ptr %u, ptr %var2
  #dbg_declare(ptr %var2, !27, !DIExpression(), !33)
  %var3 = alloca ptr
  store ptr %l, ptr %var3
  #dbg_declare(ptr %var3, !28, !DIExpression(), !33)
  %var4 = alloca ptr
  store ptr %ll, ptr %var4
  #dbg_declare(ptr %var4, !29, !DIExpression(), !33)
  %var5 = alloca ptr
  store ptr %e, ptr %var5
  #dbg_declare(ptr %var5, !30, !DIExpression(), !33)
  %var6 = alloca ptr
  store ptr %b, ptr %var6
  #dbg_declare(ptr %var6, !31, !DIExpression(), !33)
  %var7 = alloca ptr
  store ptr %c, ptr %var7
  #dbg_declare(ptr %var7, !32, !DIExpression(), !33)
  store i32 1, ptr %i, align 4
  store i32 2, ptr %u, align 4
  store i64 3, ptr %l, align 8
  store i64 4, ptr %ll, align 8
  store i32 5, ptr %e, align 4
  store i8 0, ptr %b, align 1
  store i8 7, ptr %c, align 1
  ret void
}

; Pointers to builtin types and named records have nodes of their own.
; CHECK-LABEL: define {{.*}}@pointers(
; CHECK: store ptr null, ptr %p1{{.*}}, !tbaa [[P1:![0-9]+]]
; CHECK: store ptr null, ptr %p2{{.*}}, !tbaa [[P2:![0-9]+]]
; CHECK: store ptr null, ptr %named{{.*}}, !tbaa [[NAMED:![0-9]+]]
; CHECK: store ptr null, ptr %any{{.*}}, !tbaa [[ANY:![0-9]+]]
; CHECK: store ptr null, ptr %any2{{.*}}, !tbaa [[ANY2:![0-9]+]]
; CHECK: store ptr null, ptr %to_enum{{.*}}, !tbaa [[ANY]]
define void @pointers(ptr %p1, ptr %p2, ptr %named, ptr %any, ptr %any2, ptr %to_enum) !dbg !34 {
entry:
  %var8 = alloca ptr
  store ptr %p1, ptr %var8
  #dbg_declare(ptr %var8, !47, !DIExpression(), !53)
  %var9 = alloca ptr
  store ptr %p2, ptr %var9
  #dbg_declare(ptr %var9, !48, !DIExpression(), !53)
  %var10 = alloca ptr
  store ptr %named, ptr %var10
  #dbg_declare(ptr %var10, !49, !DIExpression(), !53)
  %var11 = alloca ptr
  store ptr %any, ptr %var11
  #dbg_declare(ptr %var11, !50, !DIExpression(), !53)
  %var12 = alloca ptr
  store ptr %any2, ptr %var12
  #dbg_declare(ptr %var12, !51, !DIExpression(), !53)
  %var13 = alloca ptr
  store ptr %to_enum, ptr %var13
  #dbg_declare(ptr %var13, !52, !DIExpression(), !53)
  store ptr null, ptr %p1, align 8
  store ptr null, ptr %p2, align 8
  store ptr null, ptr %named, align 8
  store ptr null, ptr %any, align 8
  store ptr null, ptr %any2, align 8
  store ptr null, ptr %to_enum, align 8
  ret void
}

; Another kind than the declared one, no description, _Atomic and _Complex.
; CHECK-LABEL: define {{.*}}@untagged(
; CHECK: store float 1{{.*}}, align {{[0-9]+$}}
; CHECK: load ptr{{.*}}, align {{[0-9]+$}}
; CHECK: store i32 2{{.*}}, align {{[0-9]+$}}
; CHECK: store atomic i32 3{{.*}}, align {{[0-9]+$}}
; CHECK: store float 4{{.*}}, align {{[0-9]+$}}
define void @untagged(ptr %i, ptr %atomic, ptr %z) !dbg !54 {
entry:
  %var14 = alloca ptr
  store ptr %i, ptr %var14
  #dbg_declare(ptr %var14, !61, !DIExpression(), !64)
  %var15 = alloca ptr
  store ptr %atomic, ptr %var15
  #dbg_declare(ptr %var15, !62, !DIExpression(), !64)
  %var16 = alloca ptr
  store ptr %z, ptr %var16
  #dbg_declare(ptr %var16, !63, !DIExpression(), !64)
  store float 1.000000e+00, ptr %i, align 4
  %0 = load ptr, ptr @undescribed, align 8
  store i32 2, ptr %0, align 4
  store atomic i32 3, ptr %atomic seq_cst, align 4
  %.realp = getelementptr inbounds nuw { float, float }, ptr %z, i32 0, i32 0
  %.imagp = getelementptr inbounds nuw { float, float }, ptr %z, i32 0, i32 1
  store float 4.000000e+00, ptr %.realp, align 4
  store float 0.000000e+00, ptr %.imagp, align 4
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, enums: !2, retainedTypes: !7)
!1 = !DIFile(filename: "scalars.c", directory: "")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "color", baseType: !4, size: 32, elements: !5)
!4 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!5 = !{!6}
!6 = !DIEnumerator(name: "red", value: 0)
!7 = !{!8}
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!9 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = distinct !DISubprogram(name: "numbers", scope: !1, type: !12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!12 = !DISubroutineType(types: !13)
!13 = !{null, !14, !16, !17, !19, !21, !22, !24}
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!23 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!26 = !DILocalVariable(name: "i", arg: 1, scope: !11, type: !14)
!27 = !DILocalVariable(name: "u", arg: 2, scope: !11, type: !16)
!28 = !DILocalVariable(name: "l", arg: 3, scope: !11, type: !17)
!29 = !DILocalVariable(name: "ll", arg: 4, scope: !11, type: !19)
!30 = !DILocalVariable(name: "e", arg: 5, scope: !11, type: !21)
!31 = !DILocalVariable(name: "b", arg: 6, scope: !11, type: !22)
!32 = !DILocalVariable(name: "c", arg: 7, scope: !11, type: !24)
!33 = !DILocation(line: 0, scope: !11)
!34 = distinct !DISubprogram(name: "pointers", scope: !1, type: !35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{null, !37, !38, !40, !43, !45, !46}
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64)
!42 = !DICompositeType(tag: DW_TAG_structure_type, name: "node", flags: DIFlagFwdDecl)
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !44, size: 64)
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!47 = !DILocalVariable(name: "p1", arg: 1, scope: !34, type: !37)
!48 = !DILocalVariable(name: "p2", arg: 2, scope: !34, type: !38)
!49 = !DILocalVariable(name: "named", arg: 3, scope: !34, type: !40)
!50 = !DILocalVariable(name: "any", arg: 4, scope: !34, type: !43)
!51 = !DILocalVariable(name: "any2", arg: 5, scope: !34, type: !45)
!52 = !DILocalVariable(name: "to_enum", arg: 6, scope: !34, type: !46)
!53 = !DILocation(line: 0, scope: !34)
!54 = distinct !DISubprogram(name: "untagged", scope: !1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !14, !57, !59}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !15)
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64)
!60 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!61 = !DILocalVariable(name: "i", arg: 1, scope: !54, type: !14)
!62 = !DILocalVariable(name: "atomic", arg: 2, scope: !54, type: !57)
!63 = !DILocalVariable(name: "z", arg: 3, scope: !54, type: !59)
!64 = !DILocation(line: 0, scope: !54)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[int:![0-9]+]] = !{!"int", [[char]], i64 0}
; CHECK-DAG: [[INT]] = !{[[int]], [[int]], i64 0}
; CHECK-DAG: [[long:![0-9]+]] = !{!"long", [[char]], i64 0}
; CHECK-DAG: [[LONG]] = !{[[long]], [[long]], i64 0}
; CHECK-DAG: [[llong:![0-9]+]] = !{!"long long", [[char]], i64 0}
; CHECK-DAG: [[LLONG]] = !{[[llong]], [[llong]], i64 0}
; CHECK-DAG: [[bool:![0-9]+]] = !{!"_Bool", [[char]], i64 0}
; CHECK-DAG: [[BOOL]] = !{[[bool]], [[bool]], i64 0}
; CHECK-DAG: [[CHAR]] = !{[[char]], [[char]], i64 0}
; CHECK-DAG: [[any:![0-9]+]] = !{!"any pointer", [[char]], i64 0}
; CHECK-DAG: [[ANY]] = !{[[any]], [[any]], i64 0}
; CHECK-DAG: [[p1:![0-9]+]] = !{!"p1 int", [[any]], i64 0}
; CHECK-DAG: [[P1]] = !{[[p1]], [[p1]], i64 0}
; CHECK-DAG: [[any2:![0-9]+]] = !{!"any p2 pointer", [[any]], i64 0}
; CHECK-DAG: [[ANY2]] = !{[[any2]], [[any2]], i64 0}
; CHECK-DAG: [[p2:![0-9]+]] = !{!"p2 int", [[any2]], i64 0}
; CHECK-DAG: [[P2]] = !{[[p2]], [[p2]], i64 0}
; CHECK-DAG: [[named:![0-9]+]] = !{!"p1 _ZTS4node", [[any]], i64 0}
; CHECK-DAG: [[NAMED]] = !{[[named]], [[named]], i64 0}
