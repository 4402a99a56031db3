; RUN: gopt -passes='mem2reg,tbaa<strict>' -verify-each %s | FileCheck %s

; C++. keyed and nameless<int> have no identifier, as in the modules where clang omits it. The source:
;
;   namespace std { enum class byte : unsigned char {}; }
;   namespace ns { enum color { red }; struct left { int l; }; }
;   struct right { long r; };
;   struct empty {};
;   struct both : ns::left, right, empty { ns::color c; static int shared; };
;   struct shape { virtual void draw() {} };
;   struct keyed { virtual void key(); };
;   template <class T> struct nameless { virtual void key(); };
;   extern template struct nameless<int>;
;   struct holder { int n; keyed *k; };
;   struct unsure { int n; nameless<int> *k; };
;   extern "C" {
;   void members(both &b, std::byte *raw) { b.l = 1; b.r = 2; b.c = ns::red; *raw = {}; }
;   void dispatch(shape *s) { s->draw(); }
;   void handmade(void (***table)(void *)) { (**table)(table); }
;   void nodes(holder *h, unsure *u) { h->n = 1; u->n = 2; }
;   void make() { shape s; }
;   }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

%"struct.ns::left" = type { i32 }
%struct.right = type { i64 }
%struct.both = type <{ %"struct.ns::left", [4 x i8], %struct.right, i32, [4 x i8] }>
%struct.holder = type { i32, ptr }
%struct.unsure = type { i32, ptr }
%struct.shape = type { ptr }

$_ZN5shapeC2Ev = comdat any

$_ZN5shape4drawEv = comdat any

$_ZTV5shape = comdat any

@_ZTV5shape = linkonce_odr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr null, ptr @_ZN5shape4drawEv] }, comdat, align 8, !dbg !0

; No path leads into a base, and none starts at a struct with one member. std::byte is char.
; CHECK-LABEL: define {{.*}}@members(
; CHECK: store i32 1{{.*}}, !tbaa [[INT:![0-9]+]]
; CHECK: store i64 2{{.*}}, !tbaa [[RIGHT:![0-9]+]]
; CHECK: store i32 0{{.*}}, !tbaa [[COLOR:![0-9]+]]
; CHECK: store i8 0{{.*}}, !tbaa [[CHAR:![0-9]+]]
define void @members(ptr align 8 %b, ptr %raw) !dbg !30 {
entry:
  %var1 = alloca ptr
  store ptr %b, ptr %var1
  #dbg_declare(ptr %var1, !50, !DIExpression(), !52)
  %var2 = alloca ptr
  store ptr %raw, ptr %var2
  #dbg_declare(ptr %var2, !51, !DIExpression(), !52)
  %l = getelementptr inbounds nuw %"struct.ns::left", ptr %b, i32 0, i32 0
  store i32 1, ptr %l, align 8
  %add.ptr = getelementptr inbounds i8, ptr %b, i64 8
  %r = getelementptr inbounds nuw %struct.right, ptr %add.ptr, i32 0, i32 0
  store i64 2, ptr %r, align 8
  %c = getelementptr inbounds nuw %struct.both, ptr %b, i32 0, i32 3
  store i32 0, ptr %c, align 8
  store i8 0, ptr %raw, align 1
  ret void
}

; A virtual call.
; CHECK-LABEL: define {{.*}}@dispatch(
; CHECK: %vtable = load{{.*}}, !tbaa [[VTABLE:![0-9]+]]
; CHECK: load ptr, ptr %vfn{{.*}}, align {{[0-9]+$}}
define void @dispatch(ptr %s) !dbg !53 {
entry:
  %var3 = alloca ptr
  store ptr %s, ptr %var3
  #dbg_declare(ptr %var3, !57, !DIExpression(), !58)
  %vtable = load ptr, ptr %s, align 8
  %vfn = getelementptr inbounds ptr, ptr %vtable, i64 0
  %0 = load ptr, ptr %vfn, align 8
  call void %0(ptr align 8 %s), !dbg !59
  ret void
}

; The same IR, on no class.
; CHECK-LABEL: define {{.*}}@handmade(
; CHECK: load ptr, ptr %table{{.*}}, !tbaa [[ANY2:![0-9]+]]
define void @handmade(ptr %table) !dbg !60 {
entry:
  %var4 = alloca ptr
  store ptr %table, ptr %var4
  #dbg_declare(ptr %var4, !68, !DIExpression(), !69)
  %0 = load ptr, ptr %table, align 8
  %1 = load ptr, ptr %0, align 8
  call void %1(ptr %table), !dbg !70
  ret void
}

; Another module has a name for nameless<int>, so it would spell the node of unsure differently.
; CHECK-LABEL: define {{.*}}@nodes(
; CHECK: store i32 1{{.*}}, !tbaa [[HOLDER:![0-9]+]]
; CHECK: store i32 2{{.*}}, !tbaa [[INT]]
define void @nodes(ptr %h, ptr %u) !dbg !71 {
entry:
  %var5 = alloca ptr
  store ptr %h, ptr %var5
  #dbg_declare(ptr %var5, !88, !DIExpression(), !90)
  %var6 = alloca ptr
  store ptr %u, ptr %var6
  #dbg_declare(ptr %var6, !89, !DIExpression(), !90)
  %n = getelementptr inbounds nuw %struct.holder, ptr %h, i32 0, i32 0
  store i32 1, ptr %n, align 8
  %n1 = getelementptr inbounds nuw %struct.unsure, ptr %u, i32 0, i32 0
  store i32 2, ptr %n1, align 8
  ret void
}

define void @make() !dbg !91 {
entry:
  %s = alloca %struct.shape, align 8
    #dbg_declare(ptr %s, !94, !DIExpression(), !95)
  call void @_ZN5shapeC2Ev(ptr align 8 %s), !dbg !95
  ret void
}

; A constructor.
; CHECK-LABEL: define {{.*}}@_ZN5shapeC2Ev(
; CHECK: store ptr getelementptr{{.*}}, !tbaa [[VTABLE]]
define linkonce_odr void @_ZN5shapeC2Ev(ptr align 8 %this) comdat align 2 !dbg !96 {
entry:
  %var7 = alloca ptr
  store ptr %this, ptr %var7
  #dbg_declare(ptr %var7, !98, !DIExpression(), !99)
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5shape, i32 0, i32 0, i32 2), ptr %this, align 8
  ret void
}

define linkonce_odr void @_ZN5shape4drawEv(ptr align 8 %this) comdat align 2 !dbg !100 {
entry:
  %var8 = alloca ptr
  store ptr %this, ptr %var8
  #dbg_declare(ptr %var8, !101, !DIExpression(), !102)
  ret void
}

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!29}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5shape", scope: !2, type: !15, isLocal: false, isDefinition: true, declaration: !16, align: 64)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, emissionKind: FullDebug, enums: !4, globals: !14)
!3 = !DIFile(filename: "classes.cpp", directory: "")
!4 = !{!5, !10}
!5 = distinct !DICompositeType(tag: DW_TAG_enumeration_type, name: "color", scope: !6, baseType: !7, size: 32, elements: !8, identifier: "_ZTSN2ns5colorE")
!6 = !DINamespace(name: "ns", scope: null)
!7 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!8 = !{!9}
!9 = !DIEnumerator(name: "red", value: 0, isUnsigned: true)
!10 = distinct !DICompositeType(tag: DW_TAG_enumeration_type, name: "byte", scope: !11, baseType: !12, size: 8, flags: DIFlagEnumClass, elements: !13, identifier: "_ZTSSt4byte")
!11 = !DINamespace(name: "std", scope: null)
!12 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!13 = !{}
!14 = !{!0}
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !17, baseType: !15, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "shape", size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !18, vtableHolder: !17, identifier: "_ZTS5shape")
!18 = !{!19, !25}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$shape", scope: !3, baseType: !20, size: 64, flags: DIFlagArtificial)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !22, size: 64)
!22 = !DISubroutineType(types: !23)
!23 = !{!24}
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DISubprogram(name: "draw", linkageName: "_ZN5shape4drawEv", scope: !17, type: !26, containingType: !17, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !28}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !{i32 2, !"Debug Info Version", i32 3}
!30 = distinct !DISubprogram(name: "members", scope: !3, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !33, !49}
!33 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !34, size: 64)
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "both", size: 192, flags: DIFlagTypePassByValue, elements: !35, identifier: "_ZTS4both")
!35 = !{!36, !40, !45, !47, !48}
!36 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !34, baseType: !37, extraData: i32 0)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "left", scope: !6, size: 32, flags: DIFlagTypePassByValue, elements: !38, identifier: "_ZTSN2ns4leftE")
!38 = !{!39}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "l", scope: !37, baseType: !24, size: 32)
!40 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !34, baseType: !41, offset: 64, extraData: i32 0)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "right", size: 64, flags: DIFlagTypePassByValue, elements: !42, identifier: "_ZTS5right")
!42 = !{!43}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "r", scope: !41, baseType: !44, size: 64)
!44 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!45 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !34, baseType: !46, extraData: i32 0)
!46 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "empty", size: 8, flags: DIFlagTypePassByValue, elements: !13, identifier: "_ZTS5empty")
!47 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !34, baseType: !5, size: 32, offset: 128)
!48 = !DIDerivedType(tag: DW_TAG_variable, name: "shared", scope: !34, baseType: !24, flags: DIFlagStaticMember)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!50 = !DILocalVariable(name: "b", arg: 1, scope: !30, type: !33)
!51 = !DILocalVariable(name: "raw", arg: 2, scope: !30, type: !49)
!52 = !DILocation(line: 0, scope: !30)
!53 = distinct !DISubprogram(name: "dispatch", scope: !3, type: !54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!54 = !DISubroutineType(types: !55)
!55 = !{null, !56}
!56 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!57 = !DILocalVariable(name: "s", arg: 1, scope: !53, type: !56)
!58 = !DILocation(line: 0, scope: !53)
!59 = !DILocation(line: 14, column: 30, scope: !53)
!60 = distinct !DISubprogram(name: "handmade", scope: !3, type: !61, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !63}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !65, size: 64)
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !15}
!68 = !DILocalVariable(name: "table", arg: 1, scope: !60, type: !63)
!69 = !DILocation(line: 0, scope: !60)
!70 = !DILocation(line: 15, column: 42, scope: !60)
!71 = distinct !DISubprogram(name: "nodes", scope: !3, type: !72, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!72 = !DISubroutineType(types: !73)
!73 = !{null, !74, !81}
!74 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !75, size: 64)
!75 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "holder", size: 128, flags: DIFlagTypePassByValue, elements: !76, identifier: "_ZTS6holder")
!76 = !{!77, !78}
!77 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !75, baseType: !24, size: 32)
!78 = !DIDerivedType(tag: DW_TAG_member, name: "k", scope: !75, baseType: !79, size: 64, offset: 64)
!79 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !80, size: 64)
!80 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "keyed", size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!82 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unsure", size: 128, flags: DIFlagTypePassByValue, elements: !83, identifier: "_ZTS6unsure")
!83 = !{!84, !85}
!84 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !82, baseType: !24, size: 32)
!85 = !DIDerivedType(tag: DW_TAG_member, name: "k", scope: !82, baseType: !86, size: 64, offset: 64)
!86 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !87, size: 64)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "nameless<int>", size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!88 = !DILocalVariable(name: "h", arg: 1, scope: !71, type: !74)
!89 = !DILocalVariable(name: "u", arg: 2, scope: !71, type: !81)
!90 = !DILocation(line: 0, scope: !71)
!91 = distinct !DISubprogram(name: "make", scope: !3, type: !92, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, keyInstructions: true)
!92 = !DISubroutineType(types: !93)
!93 = !{null}
!94 = !DILocalVariable(name: "s", scope: !91, type: !17)
!95 = !DILocation(line: 17, column: 21, scope: !91)
!96 = distinct !DISubprogram(name: "shape", linkageName: "_ZN5shapeC2Ev", scope: !17, type: !26, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !97, keyInstructions: true)
!97 = !DISubprogram(name: "shape", linkageName: "_ZN5shapeC4Ev", scope: !17, type: !26, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DILocalVariable(name: "this", arg: 1, scope: !96, type: !56, flags: DIFlagArtificial | DIFlagObjectPointer)
!99 = !DILocation(line: 0, scope: !96)
!100 = distinct !DISubprogram(name: "draw", linkageName: "_ZN5shape4drawEv", scope: !17, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, declaration: !25, keyInstructions: true)
!101 = !DILocalVariable(name: "this", arg: 1, scope: !100, type: !56, flags: DIFlagArtificial | DIFlagObjectPointer)
!102 = !DILocation(line: 0, scope: !100)

; CHECK-DAG: [[root:![0-9]+]] = !{!"gopt strict C++"}
; CHECK-DAG: [[char:![0-9]+]] = !{!"omnipotent char", [[root]], i64 0}
; CHECK-DAG: [[int:![0-9]+]] = !{!"int", [[char]], i64 0}
; CHECK-DAG: [[left:![0-9]+]] = !{!"_ZTSN2ns4leftE", [[int]], i64 0}
; CHECK-DAG: [[INT]] = !{[[int]], [[int]], i64 0}
; CHECK-DAG: [[long:![0-9]+]] = !{!"long", [[char]], i64 0}
; CHECK-DAG: [[right:![0-9]+]] = !{!"_ZTS5right", [[long]], i64 0}
; CHECK-DAG: [[RIGHT]] = !{[[long]], [[long]], i64 0}
; CHECK-DAG: [[color:![0-9]+]] = !{!"_ZTSN2ns5colorE", [[char]], i64 0}
; CHECK-DAG: [[both:![0-9]+]] = !{!"_ZTS4both", [[left]], i64 0, [[right]], i64 8, [[color]], i64 16}
; CHECK-DAG: [[COLOR]] = !{[[both]], [[color]], i64 16}
; CHECK-DAG: [[CHAR]] = !{[[char]], [[char]], i64 0}
; CHECK-DAG: [[vtable:![0-9]+]] = !{!"vtable pointer", [[root]], i64 0}
; CHECK-DAG: [[VTABLE]] = !{[[vtable]], [[vtable]], i64 0}
; CHECK-DAG: [[any:![0-9]+]] = !{!"any pointer", [[char]], i64 0}
; CHECK-DAG: [[any2:![0-9]+]] = !{!"any p2 pointer", [[any]], i64 0}
; CHECK-DAG: [[ANY2]] = !{[[any2]], [[any2]], i64 0}
; CHECK-DAG: [[keyed:![0-9]+]] = !{!"p1 _ZTS5keyed", [[any]], i64 0}
; CHECK-DAG: [[holder:![0-9]+]] = !{!"_ZTS6holder", [[int]], i64 0, [[keyed]], i64 8}
; CHECK-DAG: [[HOLDER]] = !{[[holder]], [[int]], i64 0}
