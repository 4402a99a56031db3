; Variables follow the rebuilt values, and conversions take the location of their call or return.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }

; CHECK-LABEL: define i64 @again(i64 %p.part0) !dbg
; CHECK:      %p = load %pair, {{.*}}, align 8{{$}}
; CHECK-NEXT: call void @llvm.dbg.value(metadata %pair %p,
; CHECK-NEXT: freeze %pair %p, !dbg !7
; CHECK:      call i64 @again(i64 %{{[0-9]+}}), !dbg !7
; CHECK:      %r = load %pair, {{.*}}, !dbg !7
; CHECK-NEXT: call void @llvm.dbg.value(metadata %pair %r,
; CHECK-NEXT: freeze %pair %r, !dbg !8
; CHECK:      ret i64 %{{[0-9]+}}, !dbg !8
define %pair @again(%pair %p) !dbg !3 {
  call void @llvm.dbg.value(metadata %pair %p, metadata !5, metadata !DIExpression()), !dbg !7
  %r = call %pair @again(%pair %p), !dbg !7
  call void @llvm.dbg.value(metadata %pair %r, metadata !5, metadata !DIExpression()), !dbg !7
  ret %pair %r, !dbg !8
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "again", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "p", arg: 1, scope: !3, type: !6)
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64)
!7 = !DILocation(line: 2, scope: !3)
!8 = !DILocation(line: 3, scope: !3)
