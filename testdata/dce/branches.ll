; RUN: gopt -passes=adce -verify-each %s | FileCheck %s
; RUN: gopt -passes=dce -verify-each %s | FileCheck %s --check-prefix=DCE

declare void @effect()

; The variable must not seem to be 1 when the source took the other way.
; CHECK-LABEL: @diamond(
; CHECK-NEXT:   br label %a
; CHECK-NOT:    udiv
; CHECK:      end:
; CHECK-NEXT:   #dbg_value(i32 poison
; DCE-LABEL: @diamond(
; DCE:     br i1 %c
; DCE-NOT: udiv
define void @diamond(i32 %x) !dbg !3 {
  %c = icmp ne i32 %x, 0
  br i1 %c, label %a, label %b
a:
  %q = udiv i32 1, %x
    #dbg_value(i32 1, !5, !DIExpression(), !4)
  br label %end
b:
  br label %end
end:
  %unused = phi i32 [ %q, %a ], [ 0, %b ]
  ret void
}

; CHECK-LABEL: @feeds_phi(
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c
; DCE-LABEL: @feeds_phi(
define i32 @feeds_phi(i1 %c) {
entry:
  br i1 %c, label %a, label %end
a:
  br label %end
end:
  %r = phi i32 [ 1, %a ], [ 0, %entry ]
  ret i32 %r
}

; CHECK-LABEL: @guards_effect(
; CHECK-NEXT: br i1 %c
define void @guards_effect(i1 %c) {
  br i1 %c, label %a, label %end
a:
  call void @effect()
  br label %end
end:
  ret void
}

; CHECK-LABEL: @may_spin(
; CHECK:     br i1 %c
; CHECK-NOT: phi
; CHECK:     br i1 %d
define void @may_spin(i1 %c, i1 %d) {
entry:
  br i1 %c, label %loop, label %end
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br i1 %d, label %loop, label %end
end:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "diamond", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3)
