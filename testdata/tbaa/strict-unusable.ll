; RUN: gopt -passes='mem2reg,tbaa<strict>' -verify-each %s | FileCheck %s

target datalayout = "e-i64:64"

; Types that contain themselves describe nothing.
; CHECK-LABEL: @cycles(
; CHECK: store i32 1, ptr %alias, align 4{{$}}
; CHECK: store i32 2, ptr %record, align 4{{$}}
; CHECK: store i32 3, ptr %sound, align 4, !tbaa
define void @cycles(ptr %alias, ptr %record, ptr %sound) !dbg !3 {
  %var1 = alloca ptr
  store ptr %alias, ptr %var1
  #dbg_declare(ptr %var1, !5, !DIExpression(), !4)
  %var2 = alloca ptr
  store ptr %record, ptr %var2
  #dbg_declare(ptr %var2, !8, !DIExpression(), !4)
  %var3 = alloca ptr
  store ptr %sound, ptr %var3
  #dbg_declare(ptr %var3, !12, !DIExpression(), !4)
  store i32 1, ptr %alias, align 4
  store i32 2, ptr %record, align 4
  store i32 3, ptr %sound, align 4
  ret void
}

; The variable is computed from the pointer, and says nothing of what the pointer points to.
; CHECK-LABEL: @computed(
; CHECK: store i32 1, ptr %p, align 4{{$}}
define void @computed(ptr %p) !dbg !15 {
  %var4 = alloca ptr
  store ptr %p, ptr %var4
  #dbg_declare(ptr %var4, !17, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !16)
  store i32 1, ptr %p, align 4
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "unusable.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "cycles", spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "alias", scope: !3, type: !6)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!7 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "itself", baseType: !7)
!8 = !DILocalVariable(name: "record", scope: !3, type: !9)
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "nest", size: 32, elements: !18)
!11 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !10)
!12 = !DILocalVariable(name: "sound", scope: !3, type: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = distinct !DISubprogram(name: "computed", spFlags: DISPFlagDefinition, unit: !0)
!16 = !DILocation(line: 2, scope: !15)
!17 = !DILocalVariable(name: "next", scope: !15, type: !13)
!18 = !{!11}
