; Debug info follows folded values, as records and as calls of llvm.dbg.value.
; RUN: gopt -passes=constfold -verify-each %s -o %t.records
; RUN: FileCheck %s --check-prefixes=CHECK,RECORDS < %t.records
; RUN: sed -E -e 's/^;DECLARE //' \
; RUN:   -e 's/^  #dbg_value\((.*), (!.*), (!DIE.*), (!.*)\)/  call void @llvm.dbg.value(@@\1, @@\2, @@\3), !dbg \4/' \
; RUN:   -e 's/@@/metadata /g' %s | gopt -passes=constfold -verify-each -o %t.calls
; RUN: FileCheck %s --check-prefixes=CHECK,CALLS < %t.calls

; Without debug info, the same instructions come out.
; RUN: sed -E -e '/^  #dbg_/d' -e '/^!/d' -e 's/ !dbg ![0-9]+//' %s | gopt -passes=constfold | grep '^  ' > %t.plain
; RUN: grep '^  ' %t.records | grep -v '#dbg_' | diff %t.plain -
; RUN: grep '^  ' %t.calls | grep -v '@llvm.dbg' | diff %t.plain -

;DECLARE declare void @llvm.dbg.value(metadata, metadata, metadata)

; CHECK-LABEL: @folded(
; RECORDS-NEXT: #dbg_value(i32 5, !{{[0-9]+}}, !DIExpression(),
; CALLS-NEXT: call void @llvm.dbg.value(metadata i32 5, metadata !{{[0-9]+}}, metadata !DIExpression())
; CHECK-NEXT: value({{(metadata )?}}i32 %x, {{.*}} !DIExpression()
; CHECK-NEXT: value({{(metadata )?}}!DIArgList(i32 5, i32 %x),
; CHECK-NEXT: %varies = mul i32 %x, 5
; CHECK-NEXT: value({{(metadata )?}}i32 %varies, {{.*}} !DIExpression()
; CHECK-NEXT: ret i32 %varies
define i32 @folded(i32 %x) !dbg !10 {
  %five = add i32 2, 3
  #dbg_value(i32 %five, !11, !DIExpression(), !12)
  %same = add i32 %x, 0
  #dbg_value(i32 %same, !11, !DIExpression(), !12)
  #dbg_value(!DIArgList(i32 %five, i32 %same), !11, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_or), !12)
  %varies = mul i32 %same, %five
  #dbg_value(i32 %varies, !11, !DIExpression(), !12)
  ret i32 %varies
}

; An unused instruction goes, and the debugger computes its value.
; CHECK-LABEL: @salvaged(
; CHECK-NEXT: value({{(metadata )?}}i32 %x,
; CHECK-SAME: (DW_OP_constu, 1, DW_OP_plus, DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value)
; CHECK-NEXT: value({{(metadata )?}}i8 %byte,
; CHECK-SAME: (DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value)
; CHECK-NEXT: value({{(metadata )?}}i8 %byte,
; CHECK-SAME: (DW_OP_constu, 1, DW_OP_xor, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8)
; CHECK-NEXT: ret void
define void @salvaged(i32 %x, i8 %byte) !dbg !20 {
  %next = add i32 %x, 1
  %scaled = mul i32 %next, 3
  #dbg_value(i32 %scaled, !21, !DIExpression(), !22)
  %wide = sext i8 %byte to i32
  #dbg_value(i32 %wide, !21, !DIExpression(), !22)
  %flipped = xor i8 %byte, 1
  #dbg_value(i8 %flipped, !21, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !22)
  ret void
}

; Where it can't, the variable is optimised out, so that no stale value shows.
; CHECK-LABEL: @lost(
; CHECK-NEXT: value({{(metadata )?}}i32 {{poison|undef}},
; CHECK-NEXT: value({{(metadata )?}}i32 {{poison|undef}},
; CHECK-NEXT: ret void
define void @lost(i32 %x, ptr %p) !dbg !30 {
  %quotient = udiv i32 %x, 3
  #dbg_value(i32 %quotient, !31, !DIExpression(), !32)
  %loaded = load i32, ptr %p
  #dbg_value(i32 %loaded, !31, !DIExpression(), !32)
  ret void
}

; A condition's constant holds only below its branch. Debug info keeps neither a dead block nor a dead cycle.
; CHECK-LABEL: @control_flow(
; CHECK: value({{(metadata )?}}i32 %x,
; CHECK: loop:
; CHECK-NEXT: value({{(metadata )?}}i32 {{poison|undef}},
; CHECK-NEXT: value({{(metadata )?}}i32 8,
; CHECK-NOT: never:
; CHECK: ret void
define void @control_flow(i32 %x, i1 %again) !dbg !40 {
entry:
  #dbg_value(i32 %x, !41, !DIExpression(), !42)
  %seven = icmp eq i32 %x, 7
  br i1 %seven, label %loop, label %exit
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %latch ]
  #dbg_value(i32 %count, !41, !DIExpression(), !42)
  %eight = add i32 %x, 1
  #dbg_value(i32 %eight, !41, !DIExpression(), !42)
  %next = add i32 %count, 1
  %zero = icmp eq i32 %eight, 0
  br i1 %zero, label %never, label %latch
never:
  #dbg_value(i32 %next, !41, !DIExpression(), !42)
  br label %exit
latch:
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "fold.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = distinct !DISubprogram(name: "folded", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "v", scope: !10, file: !1, type: !4)
!12 = !DILocation(line: 1, scope: !10)
!20 = distinct !DISubprogram(name: "salvaged", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!21 = !DILocalVariable(name: "v", scope: !20, file: !1, type: !4)
!22 = !DILocation(line: 2, scope: !20)
!30 = distinct !DISubprogram(name: "lost", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!31 = !DILocalVariable(name: "v", scope: !30, file: !1, type: !4)
!32 = !DILocation(line: 3, scope: !30)
!40 = distinct !DISubprogram(name: "control_flow", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!41 = !DILocalVariable(name: "v", scope: !40, file: !1, type: !4)
!42 = !DILocation(line: 4, scope: !40)
