package main

import "strings"

// unit is the debug info of a function with !dbg !4, in which !6 is a type, !7 a location and !8 a variable.
const unit = x86 + `
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!2}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, emissionKind: FullDebug)
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIFile(filename: "a.c", directory: "/")
!4 = distinct !DISubprogram(name: "f", file: !3, type: !5, unit: !1, spFlags: DISPFlagDefinition)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 1, scope: !4)
!8 = !DILocalVariable(name: "x", scope: !4, type: !6)
`

// debugShapes have much debug info. Their nodes are numbered !1$i0 and so on, beside those of unit.
var debugShapes = []shape{
	{"variables", 100_000, "tbaa<strict>,default", "#dbg_value(i32 0,", `
define void @f() !dbg !4 {
<<  %m$i = alloca i32
    #dbg_declare(ptr %m$i, !1$i0, !DIExpression(), !7)
  store i32 $i, ptr %m$i, !dbg !7
>>  ret void
}
<<!1$i0 = !DILocalVariable(name: "v$i", scope: !4, type: !6)
>>` + unit},
	{"variable-calls", 100_000, "tbaa<strict>,default", "@llvm.dbg.value(metadata i32 0,", `
declare void @llvm.dbg.declare(metadata, metadata, metadata)
define void @f(i1 %c) !dbg !4 {
  %m = alloca i32
  br label %b0
<<b$i:
  call void @llvm.dbg.declare(metadata i32* %m, metadata !8, metadata !DIExpression()), !dbg !7
  store i32 $i, i32* %m, !dbg !7
  br label %b$j
>>b$n:
  ret void
}` + unit},
	{"salvaged-chain", 100_000, "default", "DW_OP_plus", `
define void @f(i32 %v0) !dbg !4 {
<<  %v$j = add i32 %v$i, 1, !dbg !7
    #dbg_value(i32 %v$j, !8, !DIExpression(), !7)
>>  ret void
}` + unit},
	{"scope-chain", 100_000, "tbaa<strict>,default", "add nuw nsw", `
define i32 @f(i8 %x) !dbg !4 {
  %v0 = zext i8 %x to i32
<<  %v$j = add i32 %v$i, 1, !dbg !1$j1
    #dbg_value(i32 %v$j, !1$j2, !DIExpression(), !1$j1)
>>  ret i32 %v$n
}
!100 = distinct !DILexicalBlock(scope: !4, file: !3)
<<!1$j0 = distinct !DILexicalBlock(scope: !1$i0, file: !3)
!1$j1 = !DILocation(line: $j, scope: !1$j0)
!1$j2 = !DILocalVariable(name: "v", scope: !1$j0, type: !6)
>>` + unit},
	{"inlining-chain", 100_000, "default", "add nuw nsw", `
define i32 @f(i8 %x) !dbg !4 {
  %v0 = zext i8 %x to i32
<<  %v$j = add i32 %v$i, 1, !dbg !1$j0
>>  ret i32 %v$n
}
!100 = distinct !DILocation(line: 1, scope: !4)
<<!1$j0 = distinct !DILocation(line: $j, scope: !4, inlinedAt: !1$i0)
>>` + unit},
	{"typedef-chain", 100_000, "tbaa<strict>,default", "store volatile i32 0", `
define void @f() !dbg !4 {
<<  %m$i = alloca i32
    #dbg_declare(ptr %m$i, !1$i1, !DIExpression(), !7)
  store volatile i32 $i, ptr %m$i
>>  ret void
}
<<!1$i0 = !DIDerivedType(tag: DW_TAG_typedef, name: "t$i", baseType: !1$j0)
!1$i1 = !DILocalVariable(name: "v$i", scope: !4, type: !1$i0)
>>!1$n0 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)` + unit},
	{"record-chain", 100_000, "tbaa<strict>", "store i32 0", `
define void @f() !dbg !4 {
<<  %m$i = alloca i32
    #dbg_declare(ptr %m$i, !1$i1, !DIExpression(), !7)
  store i32 $i, ptr %m$i
>>  ret void
}
<<!1$i0 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s$i", size: 32, elements: !{!1$i2})
!1$i1 = !DILocalVariable(name: "v$i", scope: !4, type: !1$i0)
!1$i2 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !1$i0, baseType: !1$j0, size: 32)
>>!1$n0 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)` + unit},
	{"record-members", 100_000, "tbaa<strict>", "!tbaa", `
%struct.s.base = type { <<i32, >>i32 }
define void @f() !dbg !4 {
  %m = alloca %struct.s.base
    #dbg_declare(ptr %m, !9, !DIExpression(), !7)
<<  %p$i = getelementptr inbounds %struct.s.base, ptr %m, i32 0, i32 $i
  store i32 $i, ptr %p$i
>>  ret void
}
!9 = !DILocalVariable(name: "v", scope: !4, type: !10)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s", size: 32000000, elements: !{<<!1$i0, >>!11})
<<!1$i0 = !DIDerivedType(tag: DW_TAG_member, name: "m$i", baseType: !6, size: 32, offset: $b)
>>!11 = !DIDerivedType(tag: DW_TAG_member, name: "last", baseType: !6, size: 32, offset: 31999968)` + unit},
	{"casts-and-unions", 100_000, "tbaa<strict>", "!tbaa", `
<<%struct.s$i = type { i32 }
define void @f$i(ptr %p) !dbg !1$i6 {
  %m = alloca ptr
    #dbg_declare(ptr %m, !1$i1, !DIExpression(), !DILocation(line: 1, scope: !1$i6))
  store ptr %p, ptr %m
  %l = load ptr, ptr %m
  %a = getelementptr inbounds %struct.s$i, ptr %l, i32 0, i32 0
  store i32 0, ptr %a
  ret void
}
!1$i0 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s$i", size: 32, elements: !{!1$i2})
!1$i1 = !DILocalVariable(name: "p", scope: !1$i6, type: !1$i3)
!1$i2 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !6, size: 32)
!1$i3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1$i0, size: 64)
!1$i4 = distinct !DICompositeType(tag: DW_TAG_union_type, size: 32, elements: !{!1$i2})
!1$i5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1$i4, size: 64)
!1$i6 = distinct !DISubprogram(name: "f$i", file: !3, type: !5, unit: !1, spFlags: DISPFlagDefinition)
>>` + strings.Replace(unit, "FullDebug", "FullDebug, retainedTypes: !{<<!1$i3, !1$i5, >>!6}", 1)},
}
