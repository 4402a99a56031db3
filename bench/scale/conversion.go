package main

const toTypedPointers, toNewest = "-llvm-version=7", "-llvm-version=22"

// conversionShapes have much that another release spells differently.
var conversionShapes = []shape{
	{"pointee-chain", 100_000, toTypedPointers, "bitcast", x86 + `
define i32 @f(ptr %p0) {
<<  %p$j = load ptr, ptr %p$i
  store i16 0, ptr %p$j
>>  %r = load i32, ptr %p$n
  ret i32 %r
}`},
	{"pointee-calls", 100_000, toTypedPointers, "define i32* @f0(i32*", x86 + `
<<define ptr @f$i(ptr %p) {
  %r = call ptr @f$j(ptr %p)
  ret ptr %r
}
>>define ptr @f$n(ptr %p) {
  store i32 0, ptr %p
  ret ptr %p
}`},
	{"pointee-uses", 100_000, toTypedPointers, "bitcast", x86 + `
<<%t$i = type { ptr, i32 }
>>define void @f(ptr %p) {
<<  %a$i = getelementptr %t$i, ptr %p, i64 0, i32 0
  store ptr %p, ptr %a$i
>>  ret void
}`},
	{"expansions", 50_000, toTypedPointers, "cmpxchg", x86 + `
define float @f(ptr %p, float %v0) {
<<  %a$i = atomicrmw fmaximum ptr %p, float %v$i monotonic
  %z$i = freeze float %a$i
  %v$j = call float @llvm.maximum.f32(float %z$i, float %v$i)
>>  ret float %v$n
}`},
	{"overloads", 50_000, toTypedPointers, "select", x86 + `
define void @f() {
<<  %v$i = call i$j @llvm.smax.i$j(i$j 0, i$j undef)
>>  ret void
}`},
	{"constant-expressions", 100_000, toNewest, "mul i64", x86 + `
@g = global i32 0
define i64 @f(i32 %x) {
entry:
  switch i32 %x, label %join [<< i32 $i, label %c$i>> ]
<<c$i:
  br label %join
>>join:
  %p = phi i64 [ 0, %entry ]<<, [ mul (i64 ptrtoint (i32* @g to i64), i64 $j0), %c$i ]>>
  ret i64 %p
}`},
	{"typed-casts", 100_000, toNewest, "store i32 0, ptr", x86 + `
<<%t$i = type { %t$j*, i32 }
@g$i = global %t$i* bitcast (%t$j** @g$j to %t$i*)
>>%t$n = type {}
@g$n = global %t$n* null
define void @f(%t0* %p0) {
<<  %p$j = bitcast %t$i* %p$i to %t$j*
  %q$j = bitcast %t$j* %p$j to i32*
  store i32 0, i32* %q$j
>>  ret void
}`},
	{"debug-records", 100_000, toTypedPointers, "@llvm.dbg.value", `
define void @f(i32 %v0) !dbg !4 {
<<  %v$j = add i32 %v$i, 1, !dbg !1$j1
    #dbg_value(i32 %v$j, !1$j2, !DIExpression(), !1$j1)
>>  ret void
}
!100 = distinct !DILexicalBlock(scope: !4, file: !3)
<<!1$j0 = distinct !DILexicalBlock(scope: !1$i0, file: !3)
!1$j1 = !DILocation(line: $j, scope: !1$j0)
!1$j2 = !DILocalVariable(name: "v", scope: !1$j0, type: !6)
>>` + unit},
}
