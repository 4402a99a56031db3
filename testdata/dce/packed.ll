; RUN: gopt -passes=dce %s | FileCheck %s
; RUN: gopt -passes=dce -data-layout=E %s | FileCheck %s --check-prefix=BIG

; A variable whose members were packed into one integer keeps them as fragments.
; CHECK-LABEL: @packed
; CHECK-NEXT: #dbg_value(i32 %x, ![[V:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 32)
; CHECK-NEXT: #dbg_value(i32 %y, ![[V]], !DIExpression(DW_OP_LLVM_fragment, 32, 32)
; The members overlap, or leave a gap.
; CHECK-NEXT: #dbg_value(i64 poison
; CHECK-NEXT: #dbg_value(i64 poison
; CHECK-NEXT: ret void
; BIG: @packed
; BIG-NOT: fragment
target datalayout = "e"

define void @packed(i32 %x, i32 %y, i8 %z) !dbg !3 {
  %low = zext i32 %x to i64
  %wide = zext i32 %y to i64
  %high = shl i64 %wide, 32
  %both = or i64 %low, %high
    #dbg_value(i64 %both, !4, !DIExpression(), !5)
  %middle = shl i64 %wide, 16
  %overlap = or i64 %low, %middle
    #dbg_value(i64 %overlap, !4, !DIExpression(), !5)
  %byte = zext i8 %z to i64
  %gap = or i64 %byte, %high
    #dbg_value(i64 %gap, !4, !DIExpression(), !5)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "packed", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "corner", scope: !3, type: !DICompositeType(tag: DW_TAG_structure_type, size: 64))
!5 = !DILocation(line: 1, scope: !3)
