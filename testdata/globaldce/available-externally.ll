; RUN: gopt -passes=elim-avail-extern,globaldce -verify-each %s | FileCheck %s --implicit-check-not=helper
; With typed pointers and debug info.

; CHECK: @table = external constant i32
@table = available_externally constant i32 1

; CHECK: declare i32 @copy(i32*{{.*}}){{$}}
define available_externally i32 @copy(i32* %p) !dbg !3 {
  call void bitcast (void (i8)* @helper to void ()*)(), !dbg !4
  ret i32 0
}
declare void @helper(i8)

; CHECK: define linkonce_odr i32 @inline()
define linkonce_odr i32 @inline() {
  %r = call i32 @copy(i32* @table)
  ret i32 %r
}
define i32 ()* @user() { ret i32 ()* @inline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "copy", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
