; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s

; The address of t, which may move, is stored through a void **. That reaches a member of another type only if it
; starts its struct, has its address taken, or has a type that the module casts to.
;
;   struct S { float *first, *sealed, *taken; void *same; int *cast; };
;   void f(void *to) { struct S *s = to; void **slot = to; char t[4]; *slot = t; use(&s->taken); ...; memcpy(to, t, 4); }
;   (int **)p;

target datalayout = "e-i64:64"

%struct.S = type { ptr, ptr, ptr, ptr, ptr }

; CHECK-LABEL: define void @f(
; CHECK: load float, ptr %first{{$}}
; CHECK: load float, ptr %sealed, !tbaa
; CHECK: load float, ptr %taken{{$}}
; CHECK: load float, ptr %same{{$}}
; CHECK: load i32, ptr %cast{{$}}
define void @f(ptr %to) !dbg !30 {
  %t = alloca [4 x i8]
  %s.addr = alloca ptr
  %slot.addr = alloca ptr
  %same.addr = alloca ptr
  #dbg_declare(ptr %s.addr, !31, !DIExpression(), !35)
  #dbg_declare(ptr %slot.addr, !32, !DIExpression(), !35)
  #dbg_declare(ptr %same.addr, !33, !DIExpression(), !35)
  store ptr %to, ptr %s.addr
  store ptr %to, ptr %slot.addr
  %s = load ptr, ptr %s.addr
  %slot = load ptr, ptr %slot.addr
  store ptr %t, ptr %slot
  %at0 = getelementptr %struct.S, ptr %s, i32 0, i32 0
  %first = load ptr, ptr %at0
  %x0 = load float, ptr %first
  %at1 = getelementptr %struct.S, ptr %s, i32 0, i32 1
  %sealed = load ptr, ptr %at1
  %x1 = load float, ptr %sealed
  %at2 = getelementptr %struct.S, ptr %s, i32 0, i32 2
  call void @use(ptr %at2)
  %taken = load ptr, ptr %at2
  %x2 = load float, ptr %taken
  %at3 = getelementptr %struct.S, ptr %s, i32 0, i32 3
  %void = load ptr, ptr %at3
  store ptr %void, ptr %same.addr
  %same = load ptr, ptr %same.addr
  %x3 = load float, ptr %same
  %at4 = getelementptr %struct.S, ptr %s, i32 0, i32 4
  %cast = load ptr, ptr %at4
  %x4 = load i32, ptr %cast
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 4, i1 false)
  ret void
}

declare void @use(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!9})
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 320, elements: !{!11, !12, !13, !14, !15})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "first", baseType: !4, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "sealed", baseType: !4, size: 64, offset: 64)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "taken", baseType: !4, size: 64, offset: 128)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "same", baseType: !5, size: 64, offset: 192)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "cast", baseType: !8, size: 64, offset: 256)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!30 = distinct !DISubprogram(name: "f", scope: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!31 = !DILocalVariable(name: "s", scope: !30, type: !16)
!32 = !DILocalVariable(name: "slot", scope: !30, type: !6)
!33 = !DILocalVariable(name: "same", scope: !30, type: !4)
!35 = !DILocation(line: 0, scope: !30)
