; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s

; CHECK-LABEL: @f(
define void @f(i32 %a, ptr %q) !dbg !3 {
; Each variable in a slot gets one value, however often it is declared.
; CHECK-NEXT: #dbg_value(i32 %a, !6, !DIExpression(), !4)
; CHECK-NEXT: #dbg_value(i32 %a, !9, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !4)
  %shared = alloca i32
    #dbg_declare(ptr %shared, !6, !DIExpression(), !4)
    #dbg_declare(ptr %shared, !6, !DIExpression(), !4)
    #dbg_declare(ptr %shared, !9, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !4)
  store i32 %a, ptr %shared

; The slot is smaller than the variable.
; CHECK-NEXT: #dbg_value(i32 poison, !9, !DIExpression(), !4)
  %small = alloca i32
    #dbg_declare(ptr %small, !9, !DIExpression(), !4)
  store i32 %a, ptr %small

; The slot holds the variable's address. An offset from it has no such translation.
; CHECK-NEXT: #dbg_value(ptr %q, !6, !DIExpression(DW_OP_deref), !4)
; CHECK-NEXT: #dbg_value(ptr poison, !9, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8), !4)
  %indirect = alloca ptr
    #dbg_declare(ptr %indirect, !6, !DIExpression(DW_OP_deref), !4)
    #dbg_declare(ptr %indirect, !9, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8), !4)
  store ptr %q, ptr %indirect

; One value reads the slot, and the other is its address, which is gone.
; CHECK-NEXT: #dbg_value(ptr poison, !9, !DIExpression(), !4)
; CHECK-NEXT: #dbg_value(i32 4, !6, !DIExpression(), !4)
  %read = alloca i32
    #dbg_value(ptr %read, !6, !DIExpression(DW_OP_deref), !4)
    #dbg_value(ptr %read, !9, !DIExpression(), !4)
  store i32 4, ptr %read

; Assignment tracking: one store has a marker of its own, and one has none.
; CHECK-NEXT: #dbg_value(i32 5, !6, !DIExpression(), !4)
; CHECK-NEXT: #dbg_value(i32 6, !6, !DIExpression(), !4)
  %tracked = alloca i32, !DIAssignID !10
    #dbg_assign(i1 poison, !6, !DIExpression(), !10, ptr %tracked, !DIExpression(), !4)
  store i32 5, ptr %tracked, !DIAssignID !11
    #dbg_assign(i32 5, !6, !DIExpression(), !11, ptr %tracked, !DIExpression(), !4)
  store i32 6, ptr %tracked

; A variable that is never assigned stays declared.
; CHECK-NEXT: #dbg_declare(ptr poison, !9, !DIExpression(), !4)
  %unused = alloca i64
    #dbg_declare(ptr %unused, !9, !DIExpression(), !4)

; CHECK-NEXT: ret void
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DIBasicType(name: "int", size: 32)
!6 = !DILocalVariable(name: "x", scope: !3, type: !5)
!7 = !DIBasicType(name: "long", size: 64)
!8 = !DIDerivedType(tag: DW_TAG_typedef, name: "wide", baseType: !7)
!9 = !DILocalVariable(name: "y", scope: !3, type: !8)
!10 = distinct !DIAssignID()
!11 = distinct !DIAssignID()
