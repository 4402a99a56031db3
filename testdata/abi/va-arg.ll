; va_arg becomes code for the va_list that the function's convention makes. No block is split.
; RUN: gopt -passes=abi -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: gopt -passes=abi %t -o %t.again
; RUN: diff %t %t.again

target triple = "x86_64-unknown-linux-gnu"

declare void @may_throw()
declare i32 @personality(...)

; Either both halves are in registers, or neither is.
; CHECK-LABEL: @mixed(
; CHECK:      [[GP:%.*]] = load i32, ptr %list, align 8, !dbg [[LOC:![0-9]+]]
; CHECK-NEXT: [[GP_NEXT:%.*]] = add i32 [[GP]], 8, !dbg [[LOC]]
; CHECK-NEXT: [[GP_FITS:%.*]] = icmp sle i32 [[GP_NEXT]], 48
; CHECK:      [[FP_FITS:%.*]] = icmp sle i32 {{%.*}}, 176
; CHECK:      [[FITS:%.*]] = and i1 [[GP_FITS]], [[FP_FITS]]
; CHECK-NEXT: select i1 [[FITS]], i32 [[GP_NEXT]], i32 [[GP]]
; CHECK:      %pair = load { double, i64 }, ptr {{%.*}}, align 8, !dbg [[LOC]]
; CHECK-NEXT: #dbg_value({ double, i64 } %pair,
; CHECK-NEXT: invoke void @may_throw()
; CHECK:      phi { double, i64 } [ %pair, %entry ]
; CHECK:      phi { double, i64 } [ %pair, %entry ]
define void @mixed(ptr %list) personality ptr @personality !dbg !3 {
entry:
  %pair = va_arg ptr %list, { double, i64 }, !dbg !4
    #dbg_value({ double, i64 } %pair, !5, !DIExpression(), !4)
  invoke void @may_throw() to label %done unwind label %failed
done:
  %kept = phi { double, i64 } [ %pair, %entry ]
  ret void
failed:
  %lost = phi { double, i64 } [ %pair, %entry ]
  %exception = landingpad { ptr, i32 } cleanup
  ret void
}

; CHECK-LABEL: @windows(
; CHECK-NEXT: [[SLOT:%.*]] = load ptr, ptr %list
; CHECK-NEXT: [[NEXT:%.*]] = getelementptr i8, ptr [[SLOT]], i64 8
; CHECK-NEXT: store ptr [[NEXT]], ptr %list
; CHECK-NEXT: [[COPY:%.*]] = load ptr, ptr [[SLOT]]
; CHECK-NEXT: %wide = load i128, ptr [[COPY]]
define win64cc void @windows(ptr %list) {
  %wide = va_arg ptr %list, i128
  ret void
}

; A function of another convention is handed the target's usual va_list.
; CHECK-LABEL: @helper(
; CHECK: icmp sle i32 {{%.*}}, 48
; CHECK: %pair = load { i32, i32 }
define fastcc { i32, i32 } @helper(ptr %list) {
  %pair = va_arg ptr %list, { i32, i32 }
  ret { i32, i32 } %pair
}

; CHECK-LABEL: @empty(
; CHECK-NEXT: ret {} zeroinitializer
define fastcc {} @empty(ptr %list) {
  %nothing = va_arg ptr %list, {}
  ret {} %nothing
}

; What C doesn't have is left to the back end.
; CHECK-LABEL: @foreign(
; CHECK-NEXT: va_arg ptr %list, <vscale x 2 x i32>
define void @foreign(ptr %list) {
  %lanes = va_arg ptr %list, <vscale x 2 x i32>
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "mixed", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "pair", scope: !3)
