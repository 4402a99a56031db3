; RUN: gopt -passes=indvars -verify-each %s | FileCheck %s --check-prefix=WIDE
; RUN: gopt -passes=loop-unroll-full -verify-each %s | FileCheck %s --check-prefix=COPIES
; RUN: gopt -passes=loop-deletion -verify-each %s | FileCheck %s --check-prefix=GONE
target datalayout = "e-n8:16:32:64"

; WIDE: #dbg_value(i64 %i.wide, {{.*}}DW_OP_LLVM_convert, 32
; COPIES: #dbg_value(i32 0,
; COPIES: #dbg_value(i32 1,
; GONE: #dbg_value(i32 poison,
; GONE-NEXT: br label %exit
define void @f(ptr %p) !dbg !3 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    #dbg_value(i32 %i, !4, !DIExpression(), !6)
  %x = sext i32 %i to i64
  %at = getelementptr i8, ptr %p, i64 %x
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 2
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "i", scope: !3, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocation(line: 1, scope: !3)
