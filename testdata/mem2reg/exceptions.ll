; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; Phis go before a pad and debug values after it. A catchswitch leaves no room for those.

; CHECK-LABEL: @f(
; CHECK: dispatch:
; CHECK-NEXT: %x.0 = phi i32 [ 1, %entry ], [ %r, %second ]
; CHECK-NEXT: catchswitch
; CHECK: call void @use(i32 %x.0)
; CHECK: cleanup:
; CHECK-NEXT: %x.1 = phi i32 [ 3, %third ], [ %x.0, %dispatch ]
; CHECK-NEXT: cleanuppad
; CHECK-NEXT: #dbg_value(i32 %x.1, !6,
; CHECK-NEXT: call void @use(i32 %x.1)
define void @f() personality ptr @__CxxFrameHandler3 !dbg !3 {
entry:
  %x = alloca i32
    #dbg_declare(ptr %x, !6, !DIExpression(), !4)
  store i32 1, ptr %x
  %r = invoke i32 @get() to label %second unwind label %dispatch
second:
  store i32 %r, ptr %x
  invoke i32 @get() to label %third unwind label %dispatch
third:
  store i32 3, ptr %x
  invoke i32 @get() to label %exit unwind label %cleanup
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  %a = load i32, ptr %x
  call void @use(i32 %a) [ "funclet"(token %catch) ]
  catchret from %catch to label %exit
cleanup:
  %pad = cleanuppad within none []
  %b = load i32, ptr %x
  call void @use(i32 %b) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
exit:
  ret void
}

; The invoke's block dominates the join, but its result does not.
; CHECK-LABEL: @invoke_result(
; CHECK: %x.0 = phi i32 [ %r, %normal ], [ undef, %failed ]
define i32 @invoke_result() personality ptr @__gxx_personality_v0 {
  %x = alloca i32
  %r = invoke noundef i32 @get() to label %normal unwind label %failed
normal:
  store i32 %r, ptr %x
  br label %join
failed:
  %exception = landingpad { ptr, i32 } cleanup
  br label %join
join:
  %v = load i32, ptr %x
  ret i32 %v
}

declare i32 @get()
declare void @use(i32)
declare i32 @__CxxFrameHandler3(...)
declare i32 @__gxx_personality_v0(...)

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DIBasicType(name: "int", size: 32)
!6 = !DILocalVariable(name: "x", scope: !3, type: !5)
