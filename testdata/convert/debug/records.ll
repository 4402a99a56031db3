; Records become calls, and a variable is optimised out where its expression can't be had.
; RUN: gopt -passes= -verify-each -llvm-version=7 %s -o %t.7 2>&1 | FileCheck %s --check-prefix=NOTE
; RUN: FileCheck %s --check-prefixes=CHECK,V7 < %t.7
; RUN: opt-7 -S %t.7 2>&1 | FileCheck %s --check-prefix=READ
; RUN: llc-7 -filetype=obj %t.7 -o %t.o
; RUN: gopt -passes= -verify-each -llvm-version=14 %s -o %t.14
; RUN: FileCheck %s --check-prefixes=CHECK,V14 < %t.14
; RUN: opt-14 -S %t.14 2>&1 | FileCheck %s --check-prefix=READ
; REQUIRES: opt-7, llc-7, opt-14, llc-14

; NOTE: debug info that LLVM 7 can't hold was dropped: atomGroup, atomRank, the locations of some variables
; READ-NOT: warning
; READ: call void @llvm.dbg.value

target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @read(ptr)

; CHECK-LABEL: define void @expressions(
; V7-NEXT:  @llvm.dbg.value(metadata i1 undef, metadata !11, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 16))
; V14-NEXT: @llvm.dbg.value(metadata !DIArgList(i32 %a, i32 %a), metadata !11,
; V7-NEXT:  @llvm.dbg.value(metadata i32 %a, metadata !11, metadata !DIExpression(DW_OP_constu, 2, DW_OP_mul, DW_OP_stack_value))
; V14-NEXT: @llvm.dbg.value(metadata !DIArgList(i32 %a),
; V7-NEXT:  (DW_OP_constu, 255, DW_OP_and, DW_OP_constu, 128, DW_OP_xor, DW_OP_constu, 128, DW_OP_minus, DW_OP_stack_value)
; V14-NEXT: (DW_OP_LLVM_convert, 8, DW_ATE_signed,
; CHECK-NEXT: @llvm.dbg.value(metadata i32 undef, metadata !11, metadata !DIExpression())
; CHECK-NEXT: @llvm.dbg.value(metadata i32 %a, metadata !11, metadata !DIExpression())
; CHECK-NEXT: @llvm.dbg.label(metadata !13)
define void @expressions(i32 %a, i8 %b) !dbg !10 {
    #dbg_value(!DIArgList(i32 %a, i32 %a), !11, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 16), !12)
    #dbg_value(!DIArgList(i32 %a), !11, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 2, DW_OP_mul, DW_OP_stack_value), !12)
    #dbg_value(i8 %b, !11, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !12)
    #dbg_value(i32 %a, !11, !DIExpression(DW_OP_constu, 0, DW_OP_eq, DW_OP_stack_value), !12)
    #dbg_declare_value(i32 %a, !11, !DIExpression(), !12)
    #dbg_label(!13, !12)
  ret void, !dbg !12
}

; x is always in memory. y loses a store, and the store of its last assignment has moved.
; CHECK-LABEL: define void @assignments(
; CHECK-NOT: DIAssignID
; CHECK: @llvm.dbg.declare(metadata {{.*}}* %x, metadata !21, metadata !DIExpression())
; CHECK-NOT: metadata !21
; CHECK: @llvm.dbg.value(metadata i32 undef, metadata !22, metadata !DIExpression())
; CHECK: @llvm.dbg.value(metadata {{.*}}* %y, metadata !22, metadata !DIExpression(DW_OP_deref))
; CHECK: call void @read(
; CHECK-NEXT: @llvm.dbg.value(metadata {{.*}}* %y, metadata !22, metadata !DIExpression(DW_OP_deref))
; CHECK: @llvm.dbg.value(metadata i32 undef, metadata !22, metadata !DIExpression())
; CHECK-NOT: {{DIAssignID|assignment-tracking}}
; V7: !"Dwarf Version", i32 4}
; V14: !"Dwarf Version", i32 5}
; CHECK-NOT: {{DIAssignID|assignment-tracking}}
define void @assignments() !dbg !20 {
  %x = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !21, !DIExpression(), !30, ptr %x, !DIExpression(), !23)
  %y = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !22, !DIExpression(), !35, ptr %y, !DIExpression(), !23)
  store i32 1, ptr %x, align 4, !DIAssignID !31
    #dbg_assign(i32 1, !21, !DIExpression(), !31, ptr %x, !DIExpression(), !23)
  call void @read(ptr %x), !dbg !23
    #dbg_assign(i32 2, !22, !DIExpression(), !32, ptr %y, !DIExpression(), !23)
  store i32 3, ptr %y, align 4, !DIAssignID !33
    #dbg_assign(i32 3, !22, !DIExpression(), !33, ptr %y, !DIExpression(), !23)
  call void @read(ptr %y), !dbg !23
    #dbg_assign(i32 4, !22, !DIExpression(), !34, ptr %y, !DIExpression(), !23)
  store i32 4, ptr %y, align 4, !DIAssignID !34
  ret void, !dbg !23
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DISubroutineType(types: !{null})
!10 = distinct !DISubprogram(name: "expressions", file: !1, line: 1, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "v", scope: !10, file: !1, line: 1, type: !5)
!12 = !DILocation(line: 1, scope: !10, atomGroup: 1, atomRank: 1)
!13 = !DILabel(scope: !10, name: "out", file: !1, line: 2)
!20 = distinct !DISubprogram(name: "assignments", file: !1, line: 3, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!21 = !DILocalVariable(name: "x", scope: !20, file: !1, line: 3, type: !5)
!22 = !DILocalVariable(name: "y", scope: !20, file: !1, line: 3, type: !5)
!23 = !DILocation(line: 3, scope: !20)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
