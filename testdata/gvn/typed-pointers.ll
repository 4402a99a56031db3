; RUN: gopt -passes=gvn -verify-each %s | FileCheck %s
target datalayout = "e-i64:64"

; CHECK-LABEL: @translated(
; CHECK: right:
; CHECK: %v.pre = load i32*, i32** %
; CHECK: phi i32*
; CHECK-NEXT: call void @llvm.dbg.value(metadata i32* %v,
define i32* @translated(i1 %c, i32** %p, i32** %q, i8* %x) !dbg !3 {
  br i1 %c, label %left, label %right
left:
  %second = getelementptr i32*, i32** %p, i64 1
  %raw = bitcast i32** %second to i8**
  store i8* %x, i8** %raw
  br label %join
right:
  br label %join
join:
  %r = phi i32** [ %p, %left ], [ %q, %right ]
  %at = getelementptr i32*, i32** %r, i64 1
  %v = load i32*, i32** %at
  call void @llvm.dbg.value(metadata i32* %v, metadata !4, metadata !DIExpression()), !dbg !5
  ret i32* %v
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocalVariable(name: "v", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
