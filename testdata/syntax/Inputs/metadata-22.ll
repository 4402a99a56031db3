@g = global i32 0, !dbg !3, !note !12

define void @f(i32 %n) !dbg !6 !note !12 {
  %p = alloca i32, align 4, !dbg !9
    #dbg_declare(ptr %p, !8, !DIExpression(), !9)
    #dbg_value(i32 %n, !8, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !9)
    #dbg_value(!DIArgList(i32 %n, i32 2), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
    #dbg_label(!10, !9)
    #dbg_declare_value(i32 %n, !8, !DIExpression(), !9)
  store i32 %n, ptr %p, align 4, !DIAssignID !16
    #dbg_assign(i32 %n, !8, !DIExpression(), !16, ptr %p, !DIExpression(), !9)
  ret void, !dbg !9, !odd\20kind !13
}

declare !note !12 void @noted()

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!\31st = !{!11, !14, !15}
!empty = !{}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug, globals: !{!3})
!1 = !DIFile(filename: "a), \22b\22; !7.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !5, isLocal: false, isDefinition: true)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = distinct !DISubprogram(name: "f", file: !1, type: !7, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DISubroutineType(types: !{null, !5})
!8 = !DILocalVariable(name: "n", scope: !6, type: !5)
!9 = !DILocation(line: 1, column: 2, scope: !6)
!10 = !DILabel(scope: !6, name: "top", file: !1, line: 1)
!11 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!5, null})
!12 = !{!"\00\\", null, ptr @g, double 1.000000e+00, !{}}
!13 = distinct !{!13}
!14 = !DITemplateValueParameter(name: "P", type: !5, value: ptr @g)
!15 = !DISubrange(count: 4, lowerBound: -1)
!16 = distinct !DIAssignID()
