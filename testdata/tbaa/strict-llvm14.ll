; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s

; Typed pointers and calls to llvm.dbg.declare. The source:
;
;   struct pair { short a; float b; };
;   union pun { struct pair pair; long l; };
;   struct pair *find(void) { return 0; }
;   void fields(struct pair *p, union pun *u) { p->b = 1; u->pair.b = 2; find()->a = 3; }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"

%struct.pair = type { i16, float }
%union.pun = type { i64 }

define %struct.pair* @find() !dbg !3 {
entry:
  ret %struct.pair* null
}

; A member, the same member in a union, and the result of a call.
; CHECK-LABEL: define {{.*}}@fields(
; CHECK: store float 1{{.*}}, !tbaa [[B:![0-9]+]]
; CHECK: store float 2{{.*}}, align {{[0-9]+$}}
; CHECK: store i16 3{{.*}}, !tbaa [[A:![0-9]+]]
define void @fields(%struct.pair* %p, %union.pun* %u) !dbg !13 {
entry:
  %p.addr = alloca %struct.pair*, align 8
  %u.addr = alloca %union.pun*, align 8
  store %struct.pair* %p, %struct.pair** %p.addr, align 8
  call void @llvm.dbg.declare(metadata %struct.pair** %p.addr, metadata !22, metadata !DIExpression()), !dbg !24
  store %union.pun* %u, %union.pun** %u.addr, align 8
  call void @llvm.dbg.declare(metadata %union.pun** %u.addr, metadata !23, metadata !DIExpression()), !dbg !25
  %0 = load %struct.pair*, %struct.pair** %p.addr, align 8
  %b = getelementptr inbounds %struct.pair, %struct.pair* %0, i32 0, i32 1
  store float 1.000000e+00, float* %b, align 4
  %1 = load %union.pun*, %union.pun** %u.addr, align 8
  %pair = bitcast %union.pun* %1 to %struct.pair*
  %b1 = getelementptr inbounds %struct.pair, %struct.pair* %pair, i32 0, i32 1
  store float 2.000000e+00, float* %b1, align 4
  %call = call %struct.pair* @find(), !dbg !26
  %a = getelementptr inbounds %struct.pair, %struct.pair* %call, i32 0, i32 0
  store i16 3, i16* %a, align 4
  ret void
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "typed.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "find", scope: !1, type: !4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{!6}
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64, elements: !8)
!8 = !{!9, !11}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !7, baseType: !10, size: 16)
!10 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !7, baseType: !12, size: 32, offset: 32)
!12 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!13 = distinct !DISubprogram(name: "fields", scope: !1, type: !14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !6, !16}
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "pun", size: 64, elements: !18)
!18 = !{!19, !20}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "pair", scope: !17, baseType: !7, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "l", scope: !17, baseType: !21, size: 64)
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !DILocalVariable(name: "p", arg: 1, scope: !13, type: !6)
!23 = !DILocalVariable(name: "u", arg: 2, scope: !13, type: !16)
!24 = !DILocation(line: 4, column: 26, scope: !13)
!25 = !DILocation(line: 4, column: 40, scope: !13)
!26 = !DILocation(line: 4, column: 70, scope: !13)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[short:![0-9]+]] = !{!"short", [[char]], i64 0}
; CHECK-DAG: [[float:![0-9]+]] = !{!"float", [[char]], i64 0}
; CHECK-DAG: [[pair:![0-9]+]] = !{!"pair", [[short]], i64 0, [[float]], i64 4}
; CHECK-DAG: [[B]] = !{[[pair]], [[float]], i64 4}
; CHECK-DAG: [[A]] = !{[[pair]], [[short]], i64 0}
