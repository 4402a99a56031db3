package main

import "strings"

const x86 = `target triple = "x86_64-unknown-linux-gnu"` + "\n"

// usesOfT0 reaches %t0 in every way that makes a pass look inside it.
const usesOfT0 = `
@zero = internal constant %t0 zeroinitializer
@g = internal global %t0 undef
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare %t0 @byValue(%t0)
define i8 @f(%t0 %x, ptr byval(%t0) %out) {
  %m = alloca %t0
  %v = load %t0, ptr @zero
  %frozen = freeze %t0 %v
  store %t0 %frozen, ptr %m
  call void @llvm.memcpy.p0.p0.i64(ptr @g, ptr %m, i64 8, i1 false)
  %p = getelementptr %t0, ptr %out, i64 1, i32 0
  %w = call %t0 @byValue(%t0 %x)
  store %t0 %w, ptr %p
  %r = load i8, ptr @zero
  ret i8 %r
}`

// typeShapes have many types, or large ones.
var typeShapes = []shape{
	{"struct-fields", 100_000, "tbaa<typed>,default", "!tbaa", `
%s = type { <<i32, >>i8 }
@g = internal global %s zeroinitializer
define void @f() {
<<  %p$i = getelementptr %s, ptr @g, i64 0, i32 $i
  store i32 $i, ptr %p$i
>>  ret void
}`},
	{"field-insertions", 100_000, "default", "ret %s %v$n", `
%s = type { <<i32, >>i8 }
define %s @f(ptr %p, %s %v0) {
<<  %v$j = insertvalue %s %v$i, i32 $i, $i
  %e$i = extractvalue %s %v$j, 0
  store i32 %e$i, ptr %p
>>  ret %s %v$n
}`},
	{"large-struct-accesses", 100_000, "tbaa<typed>,default,abi", "byval(%s)", x86 + `
%s = type { <<i32, >>ptr }
declare void @use(%s)
<<define void @f$i(ptr %p, ptr %q) {
  %v = load %s, ptr %p
  store %s %v, ptr %q
  call void @use(%s %v)
  ret void
}
>>`},
	{"named-types", 100_000, "tbaa<typed>,default,abi", "@f0(i64", x86 + `
<<%t$i = type { i32, i32 }
define void @f$i(%t$i %x, ptr %m) {
  store %t$i %x, ptr %m
  %p = getelementptr %t$i, ptr %m, i64 0, i32 1
  store i32 0, ptr %p
  ret void
}
>>`},
	{"struct-parameters", 100_000, "abi,default", "@f(i64", x86 + `
define void @f(<<{ i32, i32 } %p$i, >>ptr %m) {
<<  store { i32, i32 } %p$i, ptr %m
>>  call void @f(<<{ i32, i32 } %p$i, >>ptr %m)
  ret void
}`},
	{"pointer-type-chain", 100_000, "tbaa<typed>,default", "%p$n = load", `
<<%t$i = type { %t$j* }
>>%t$n = type { i32 }
define %t$n* @f(%t0* %p0) {
<<  %a$i = getelementptr %t$i, %t$i* %p$i, i64 0, i32 0
  %p$j = load %t$j*, %t$j** %a$i
>>  ret %t$n* %p$n
}`},
	{"type-names", 100_000, "default", "global i32 0", `
%t0 = type i32
<<%t$j = type %t$i
>>@g = global %t$n 0`},
	{"nested-structs", 990, "tbaa<typed>,default,abi", "ret i8 0", x86 + `
<<%t$i = type { %t$j }
>>%t$n = type { i64 }` + usesOfT0},
	{"doubling-structs", 990, "tbaa<typed>,default", "ret i8 0", x86 + `
<<%t$i = type { %t$j, %t$j }
>>%t$n = type { i64 }` + usesOfT0},
	{"doubling-empty-structs", 990, "tbaa<typed>,default,abi", "ret i8 0", x86 + `
%t0 = type { %e0, i64 }
<<%e$i = type { %e$j, %e$j }
>>%e$n = type {}` + usesOfT0},
	{"nested-arrays", 990, "tbaa<typed>,default,abi", "ret i8 0", x86 + `
%t0 = type { <<[1000 x >>{}<<]>>, i64 }` + usesOfT0},
	{"arrays-of-a-large-struct", 100_000, "default", "[1 x { <<i32, >>i8 }]]]]]]]]]]", `
@g = global ` + strings.Repeat("[1 x ", 990) + `{ <<i32, >>i8 }` + strings.Repeat("]", 990) + ` zeroinitializer`},
}
