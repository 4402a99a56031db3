; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s

; Struct paths and copies, before mem2reg. The source:
;
;   struct in { int a, b; };
;   union pun { struct in in; float f; };
;   struct out { _Alignas(64) long n; struct in in, list[2]; union pun pun; int bits : 32, narrow : 3; };
;   struct flexible { int n, data[]; };
;   struct out global;
;   void paths(struct out *o, struct flexible *f, long i) {
;     o->in.b = 1; o->list[i].b = 2; f->n = 3; f->data[i] = 4; global.n = 5; global.in.b = 6;
;   }
;   void untagged(struct out *o, union pun *u) { o->pun.in.b = 1; u->f = 2; o->bits = 3; global.pun.in.b = 4; }
;   void take(struct in);
;   void coerced(struct in *p) { take(*p); }
;   struct padded { char c; int i; };
;   void assigned(struct padded *a, struct padded *b) { *a = *b; }
;   void called(struct padded *a, struct padded *b) { __builtin_memcpy(a, b, sizeof *a); }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

%struct.out = type { i64, %struct.in, [2 x %struct.in], %union.pun, i64, [16 x i8] }
%struct.in = type { i32, i32 }
%union.pun = type { %struct.in }
%struct.flexible = type { i32, [0 x i32] }

@global = global %struct.out zeroinitializer, align 8, !dbg !0

; A path ends at an array. None starts at a small struct without a gap, or at one with a flexible array.
; CHECK-LABEL: define {{.*}}@paths(
; CHECK: store i32 1{{.*}}, !tbaa [[OUT_B:![0-9]+]]
; CHECK: store i32 2{{.*}}, !tbaa [[INT:![0-9]+]]
; CHECK: store i32 3{{.*}}, !tbaa [[INT]]
; CHECK: store i32 4{{.*}}, !tbaa [[INT]]
; CHECK: store i64 5{{.*}}, !tbaa [[OUT_N:![0-9]+]]
; CHECK: store i32 6{{.*}}, !tbaa [[OUT_B]]
define void @paths(ptr %o, ptr %f, i64 %i) !dbg !28 {
entry:
  %o.addr = alloca ptr, align 8
  %f.addr = alloca ptr, align 8
  %i.addr = alloca i64, align 8
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !40, !DIExpression(), !43)
  store ptr %f, ptr %f.addr, align 8
    #dbg_declare(ptr %f.addr, !41, !DIExpression(), !44)
  store i64 %i, ptr %i.addr, align 8
    #dbg_declare(ptr %i.addr, !42, !DIExpression(), !45)
  %0 = load ptr, ptr %o.addr, align 8
  %in = getelementptr inbounds nuw %struct.out, ptr %0, i32 0, i32 1
  %b = getelementptr inbounds nuw %struct.in, ptr %in, i32 0, i32 1
  store i32 1, ptr %b, align 4
  %1 = load ptr, ptr %o.addr, align 8
  %list = getelementptr inbounds nuw %struct.out, ptr %1, i32 0, i32 2
  %2 = load i64, ptr %i.addr, align 8
  %arrayidx = getelementptr inbounds [2 x %struct.in], ptr %list, i64 0, i64 %2
  %b1 = getelementptr inbounds nuw %struct.in, ptr %arrayidx, i32 0, i32 1
  store i32 2, ptr %b1, align 4
  %3 = load ptr, ptr %f.addr, align 8
  %n = getelementptr inbounds nuw %struct.flexible, ptr %3, i32 0, i32 0
  store i32 3, ptr %n, align 4
  %4 = load ptr, ptr %f.addr, align 8
  %data = getelementptr inbounds nuw %struct.flexible, ptr %4, i32 0, i32 1
  %5 = load i64, ptr %i.addr, align 8
  %arrayidx2 = getelementptr inbounds [0 x i32], ptr %data, i64 0, i64 %5
  store i32 4, ptr %arrayidx2, align 4
  store i64 5, ptr @global, align 8
  store i32 6, ptr getelementptr inbounds nuw (%struct.in, ptr getelementptr inbounds nuw (%struct.out, ptr @global, i32 0, i32 1), i32 0, i32 1), align 4
  ret void
}

; Members of unions, at any depth, and bit-fields.
; CHECK-LABEL: define {{.*}}@untagged(
; CHECK: store i32 1{{.*}}, align {{[0-9]+$}}
; CHECK: store float 2{{.*}}, align {{[0-9]+$}}
; CHECK: %bf.load = load{{.*}}, align {{[0-9]+$}}
; CHECK: store i64 %bf.set{{.*}}, align {{[0-9]+$}}
; CHECK: store i32 4{{.*}}, align {{[0-9]+$}}
define void @untagged(ptr %o, ptr %u) !dbg !46 {
entry:
  %o.addr = alloca ptr, align 8
  %u.addr = alloca ptr, align 8
  store ptr %o, ptr %o.addr, align 8
    #dbg_declare(ptr %o.addr, !50, !DIExpression(), !52)
  store ptr %u, ptr %u.addr, align 8
    #dbg_declare(ptr %u.addr, !51, !DIExpression(), !53)
  %0 = load ptr, ptr %o.addr, align 8
  %pun = getelementptr inbounds nuw %struct.out, ptr %0, i32 0, i32 3
  %b = getelementptr inbounds nuw %struct.in, ptr %pun, i32 0, i32 1
  store i32 1, ptr %b, align 4
  %1 = load ptr, ptr %u.addr, align 8
  store float 2.000000e+00, ptr %1, align 4
  %2 = load ptr, ptr %o.addr, align 8
  %bits = getelementptr inbounds nuw %struct.out, ptr %2, i32 0, i32 4
  %bf.load = load i64, ptr %bits, align 8
  %bf.clear = and i64 %bf.load, -4294967296
  %bf.set = or i64 %bf.clear, 3
  store i64 %bf.set, ptr %bits, align 8
  store i32 4, ptr getelementptr inbounds nuw (%struct.in, ptr getelementptr inbounds nuw (%struct.out, ptr @global, i32 0, i32 3), i32 0, i32 1), align 4
  ret void
}

; The calling convention reads two ints as one i64.
; CHECK-LABEL: define {{.*}}@coerced(
; CHECK: load i64{{.*}}, align {{[0-9]+$}}
define void @coerced(ptr %p) !dbg !54 {
entry:
  %p.addr = alloca ptr, align 8
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !58, !DIExpression(), !59)
  %0 = load ptr, ptr %p.addr, align 8
  %1 = load i64, ptr %0, align 4
  call void @take(i64 %1), !dbg !60
  ret void
}

declare !dbg !61 void @take(i64)

; The padding is listed too, so that it is still copied.
; CHECK-LABEL: define {{.*}}@assigned(
; CHECK: call void @llvm.memcpy{{.*}}, !tbaa.struct [[COPY:![0-9]+]]
define void @assigned(ptr %a, ptr %b) !dbg !64 {
entry:
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !73, !DIExpression(), !75)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !74, !DIExpression(), !76)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !77
  %1 = load ptr, ptr %b.addr, align 8, !dbg !78
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %0, ptr align 4 %1, i64 8, i1 false), !dbg !79
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg)

; memcpy may be given any memory.
; CHECK-LABEL: define {{.*}}@called(
; CHECK: call void @llvm.memcpy{{.*}}, !dbg !{{[0-9]+$}}
define void @called(ptr %a, ptr %b) !dbg !80 {
entry:
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !81, !DIExpression(), !83)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !82, !DIExpression(), !84)
  %0 = load ptr, ptr %a.addr, align 8, !dbg !85
  %1 = load ptr, ptr %b.addr, align 8, !dbg !86
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %0, ptr align 4 %1, i64 8, i1 false), !dbg !87
  ret void
}

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!27}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "global", scope: !2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, emissionKind: FullDebug, globals: !4)
!3 = !DIFile(filename: "structs.c", directory: "")
!4 = !{!0}
!5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "out", size: 512, elements: !6)
!6 = !{!7, !9, !15, !19, !25, !26}
!7 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !5, baseType: !8, size: 64)
!8 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "in", scope: !5, baseType: !10, size: 64, offset: 64)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "in", size: 64, elements: !11)
!11 = !{!12, !14}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !10, baseType: !13, size: 32)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !10, baseType: !13, size: 32, offset: 32)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "list", scope: !5, baseType: !16, size: 128, offset: 128)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 128, elements: !17)
!17 = !{!18}
!18 = !DISubrange(count: 2)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "pun", scope: !5, baseType: !20, size: 64, offset: 256)
!20 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "pun", size: 64, elements: !21)
!21 = !{!22, !23}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "in", scope: !20, baseType: !10, size: 64)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !20, baseType: !24, size: 32)
!24 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "bits", scope: !5, baseType: !13, size: 32, offset: 320, flags: DIFlagBitField, extraData: i64 320)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "narrow", scope: !5, baseType: !13, size: 3, offset: 352, flags: DIFlagBitField, extraData: i64 320)
!27 = !{i32 2, !"Debug Info Version", i32 3}
!28 = distinct !DISubprogram(name: "paths", scope: !3, type: !29, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !31, !32, !8}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "flexible", size: 32, elements: !34)
!34 = !{!35, !36}
!35 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !33, baseType: !13, size: 32)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "data", scope: !33, baseType: !37, offset: 32)
!37 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, elements: !38)
!38 = !{!39}
!39 = !DISubrange(count: -1)
!40 = !DILocalVariable(name: "o", arg: 1, scope: !28, type: !31)
!41 = !DILocalVariable(name: "f", arg: 2, scope: !28, type: !32)
!42 = !DILocalVariable(name: "i", arg: 3, scope: !28, type: !8)
!43 = !DILocation(line: 6, column: 24, scope: !28)
!44 = !DILocation(line: 6, column: 44, scope: !28)
!45 = !DILocation(line: 6, column: 52, scope: !28)
!46 = distinct !DISubprogram(name: "untagged", scope: !3, type: !47, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!47 = !DISubroutineType(types: !48)
!48 = !{null, !31, !49}
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!50 = !DILocalVariable(name: "o", arg: 1, scope: !46, type: !31)
!51 = !DILocalVariable(name: "u", arg: 2, scope: !46, type: !49)
!52 = !DILocation(line: 9, column: 27, scope: !46)
!53 = !DILocation(line: 9, column: 41, scope: !46)
!54 = distinct !DISubprogram(name: "coerced", scope: !3, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !57}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!58 = !DILocalVariable(name: "p", arg: 1, scope: !54, type: !57)
!59 = !DILocation(line: 11, column: 25, scope: !54)
!60 = !DILocation(line: 11, column: 30, scope: !54)
!61 = !DISubprogram(name: "take", scope: !3, type: !62, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !10}
!64 = distinct !DISubprogram(name: "assigned", scope: !3, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !67, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !68, size: 64)
!68 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "padded", size: 64, elements: !69)
!69 = !{!70, !72}
!70 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !68, baseType: !71, size: 8)
!71 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!72 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !68, baseType: !13, size: 32, offset: 32)
!73 = !DILocalVariable(name: "a", arg: 1, scope: !64, type: !67)
!74 = !DILocalVariable(name: "b", arg: 2, scope: !64, type: !67)
!75 = !DILocation(line: 13, column: 30, scope: !64)
!76 = !DILocation(line: 13, column: 48, scope: !64)
!77 = !DILocation(line: 13, column: 54, scope: !64)
!78 = !DILocation(line: 13, column: 59, scope: !64)
!79 = !DILocation(line: 13, column: 58, scope: !64, atomGroup: 1, atomRank: 1)
!80 = distinct !DISubprogram(name: "called", scope: !3, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!81 = !DILocalVariable(name: "a", arg: 1, scope: !80, type: !67)
!82 = !DILocalVariable(name: "b", arg: 2, scope: !80, type: !67)
!83 = !DILocation(line: 14, column: 28, scope: !80)
!84 = !DILocation(line: 14, column: 46, scope: !80)
!85 = !DILocation(line: 14, column: 68, scope: !80)
!86 = !DILocation(line: 14, column: 71, scope: !80)
!87 = !DILocation(line: 14, column: 51, scope: !80, atomGroup: 1, atomRank: 1)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[long:![0-9]+]] = !{!"long", [[char]], i64 0}
; CHECK-DAG: [[int:![0-9]+]] = !{!"int", [[char]], i64 0}
; CHECK-DAG: [[INT]] = !{[[int]], [[int]], i64 0}
; CHECK-DAG: [[CHAR:![0-9]+]] = !{[[char]], [[char]], i64 0}
; CHECK-DAG: [[in:![0-9]+]] = !{!"in", [[int]], i64 0, [[int]], i64 4}
; CHECK-DAG: [[out:![0-9]+]] = !{!"out", [[long]], i64 0, [[in]], i64 8, [[char]], i64 16, [[char]], i64 32, [[int]], i64 40, [[int]], i64 44}
; CHECK-DAG: [[OUT_B]] = !{[[out]], [[int]], i64 12}
; CHECK-DAG: [[OUT_N]] = !{[[out]], [[long]], i64 0}
; CHECK-DAG: [[COPY]] = !{i64 0, i64 1, [[CHAR]], i64 1, i64 3, [[CHAR]], i64 4, i64 4, [[INT]]}
