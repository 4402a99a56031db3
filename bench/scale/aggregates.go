package main

// aggregateShapes have large structs and arrays, in memory or as values.
var aggregateShapes = []shape{
	{"huge-struct", 100_000, "sroa", "ret i32", x86Layout + `
%s = type { <<i32, >>i8 }
define i32 @f(i32 %v0) {
  %m = alloca %s
<<  %p$i = getelementptr %s, ptr %m, i64 0, i32 $i
  store i32 $i, ptr %p$i
>><<  %l$i = load i32, ptr %p$i
  %v$j = add i32 %v$i, %l$i
>>  ret i32 %v$n
}`},
	{"huge-array-fills", 100_000, o2, "ret i32", x86Layout + `
define i32 @f(i32 %v0, ptr %out) {
  %m = alloca [$n x i32]
<<  call void @llvm.memset.p0.i64(ptr %m, i8 0, i64 $n, i1 false)
  %p$i = getelementptr i32, ptr %m, i64 $i
  store i32 %v$i, ptr %p$i
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %m, i64 $n, i1 false)
  %l$i = load i32, ptr %m
  %v$j = add i32 %v$i, %l$i
>>  ret i32 %v$n
}`},
	{"copies-of-many-pieces", 20_000, "sroa", "ret i32", x86Layout + `
define i32 @f(i32 %x) {
  %m0 = alloca [1000 x i32]
` + expand("<<  %p$i = getelementptr i32, ptr %m0, i64 $i\n  store i32 %x, ptr %p$i\n>>", 1000) + `
<<  %m$j = alloca [1000 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %m$j, ptr %m$i, i64 4000, i1 false)
>>  %r = load i32, ptr %m$n
  ret i32 %r
}`},
	{"shifting-copies", 50_000, "sroa", "ret i8", x86Layout + `
define i8 @f(i8 %x) {
  %m0 = alloca [$n x i8]
  store i8 %x, ptr %m0
<<  %m$j = alloca [$n0 x i8]
  %p$j = getelementptr i8, ptr %m$j, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %p$j, ptr %m$i, i64 $n, i1 false)
>>  %r = load i8, ptr %p$n
  ret i8 %r
}`},
	{"chosen-slots", 50_000, "sroa", "phi i32", x86Layout + `
define i32 @f(i1 %c, i32 %v0) {
<<  %a$i = alloca i32
  %b$i = alloca i32
>>  br label %b.0
<<b.$i:
  store i32 $i, ptr %a$i
  store i32 %v$i, ptr %b$i
  %p$i = select i1 %c, ptr %a$i, ptr %b$i
  store i32 0, ptr %p$i
  %v$j = load i32, ptr %a$i
  br label %b.$j
>>b.$n:
  ret i32 %v$n
}`},
	{"large-values", 50_000, "lower-aggregates", "@llvm.mem", x86Layout + `
define void @f(ptr %p, ptr %q, i1 %c) {
  %v0 = load [$n0 x i32], ptr %p
  br label %b0
<<b$i:
  %w$i = insertvalue [$n0 x i32] %v$i, i32 $i, $i
  %e$i = extractvalue [$n0 x i32] %w$i, 0
  store i32 %e$i, ptr %q
  br i1 %c, label %t$i, label %j$i
t$i:
  br label %j$i
j$i:
  %v$j = phi [$n0 x i32] [ %w$i, %t$i ], [ %v$i, %b$i ]
  br label %b$j
>>b$n:
  store [$n0 x i32] %v$n, ptr %p
  ret void
}`},
	{"large-values-in-loops", 20_000, "lower-aggregates", "freeze i32", x86Layout + `
define void @f(ptr %p, ptr %q) "no-builtins" {
<<  %v$i = load [100 x i32], ptr %p
  %w$i = freeze [100 x i32] %v$i
  store [100 x i32] %w$i, ptr %q
>>  ret void
}`},
	{"large-value-insertions", 100_000, o2, "store i32", x86Layout + `
%s = type { <<i32, >>[100 x i8] }
define void @f(ptr %p, i32 %x) {
  %v0 = load %s, ptr %p
<<  %v$j = insertvalue %s %v$i, i32 %x, $i
>>  store %s %v$n, ptr %p
  ret void
}`},
	{"large-value-parameters", 50_000, "lower-aggregates", "@f0(ptr", x86Layout + `
define void @main(ptr %p) {
  %v = load [100 x i32], ptr %p
  %r = call [100 x i32] @f0([100 x i32] %v)
  store [100 x i32] %r, ptr %p
  ret void
}
<<define internal [100 x i32] @f$i([100 x i32] %x) {
  %r = call [100 x i32] @f$j([100 x i32] %x)
  ret [100 x i32] %r
}
>>define internal [100 x i32] @f$n([100 x i32] %x) {
  ret [100 x i32] %x
}`},
	{"large-value-cases", 50_000, "abi", "@llvm.mem", x86Layout + `
declare [100 x i32] @get()
define void @f(ptr %p, i32 %x) {
entry:
  switch i32 %x, label %join [<< i32 $i, label %c$i>> ]
<<c$i:
  %v$i = call [100 x i32] @get()
  br label %join
>>join:
  %v = phi [100 x i32] <<[ %v$i, %c$i ], >>[ zeroinitializer, %entry ]
  store [100 x i32] %v, ptr %p
  ret void
}`},
	{"large-constants", 50_000, "lower-aggregates", "@llvm.mem", x86Layout + `
%s = type { <<i32, >>[100 x i8] }
@g = constant %s { <<i32 $j, >>[100 x i8] zeroinitializer }
define void @f(ptr %p) {
  store %s { <<i32 $j, >>[100 x i8] zeroinitializer }, ptr %p
<<  store %s zeroinitializer, ptr %p
  %v$i = load %s, ptr @g
  store %s %v$i, ptr %p
>>  ret void
}`},
}
