; RUN: gopt -passes=dse -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"

; Debug info neither reads memory nor keeps a value.
; CHECK-LABEL: @shortened(
; CHECK-NEXT: call void @llvm.dbg.value(metadata i8* %p,
; CHECK-NEXT: getelementptr i8, i8* %p, i32 8
; CHECK-NEXT: i8 0, i64 8,
; CHECK-NEXT: bitcast
; CHECK-NEXT: store i64 2
define void @shortened(i8* %p) !dbg !3 {
  store i8 1, i8* %p
  call void @llvm.dbg.value(metadata i8* %p, metadata !4, metadata !DIExpression()), !dbg !5
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 16, i1 false)
  %wide = bitcast i8* %p to i64*
  store i64 2, i64* %wide
  ret void
}

declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocalVariable(name: "v", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
