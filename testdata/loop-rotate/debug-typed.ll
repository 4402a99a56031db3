; RUN: gopt -passes=loop-rotate,licm -verify-each %s | FileCheck %s

; The variable has its first value before the loop, the new phi in it, and the next value at its end.
; CHECK: entry:
; CHECK: @llvm.dbg.value(metadata i32 0,
; CHECK: body.preheader:
; CHECK-NEXT: %step = load i32, i32* %by, align 4{{$}}
; CHECK: body:
; CHECK-NEXT: [[I:%.*]] = phi i32
; CHECK-NEXT: @llvm.dbg.value(metadata i32 [[I]],
; CHECK-NEXT: %next = add i32 [[I]], %step
; CHECK-NEXT: @llvm.dbg.value(metadata i32 %next,
define i32 @f(i32* %by, i32 %n) !dbg !3 {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @llvm.dbg.value(metadata i32 %i, metadata !5, metadata !DIExpression()), !dbg !7
  %test = icmp slt i32 %i, %n
  br i1 %test, label %body, label %exit
body:
  %step = load i32, i32* %by, align 4, !dbg !7
  %next = add i32 %i, %step
  br label %head
exit:
  ret i32 %i
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "i", scope: !3, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 2, scope: !3)
