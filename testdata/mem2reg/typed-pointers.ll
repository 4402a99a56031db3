; RUN: gopt -passes=mem2reg -verify-each %s | FileCheck %s
; LLVM 14: lifetime markers take casts, and debug info is calls.

; CHECK-LABEL: @f(
; CHECK-NEXT: entry:
; CHECK-NEXT: call void @llvm.dbg.value(metadata i32 1, metadata !6, metadata !DIExpression()), !dbg !4
; CHECK-NEXT: br i1
; CHECK: join:
; CHECK-NEXT: %x.0 = phi i32 [ 1, %entry ], [ 2, %then ]
; CHECK-NEXT: call void @llvm.dbg.value(metadata i32 %x.0, metadata !6, metadata !DIExpression()), !dbg !4
; CHECK-NEXT: ret i32 %x.0
; CHECK: declare void @llvm.dbg.value(metadata, metadata, metadata)
define i32 @f(i1 %c) !dbg !3 {
entry:
  %x = alloca i32
  %bytes = alloca [4 x i8]
  %cast = bitcast i32* %x to i8*
  %first = getelementptr [4 x i8], [4 x i8]* %bytes, i64 0, i64 0
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %cast)
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %first)
  call void @llvm.dbg.declare(metadata i32* %x, metadata !6, metadata !DIExpression()), !dbg !4
  store i32 1, i32* %x
  br i1 %c, label %then, label %join
then:
  store i32 2, i32* %x
  br label %join
join:
  %v = load i32, i32* %x
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %cast)
  ret i32 %v
}

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.lifetime.end.p0i8(i64, i8*)
declare void @llvm.dbg.declare(metadata, metadata, metadata)

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DIBasicType(name: "int", size: 32)
!6 = !DILocalVariable(name: "x", scope: !3, type: !5)
