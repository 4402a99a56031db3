package main

// memoryShapes have many slots, pointers and accesses.
var memoryShapes = []shape{
	{"slots", 100_000, "default", "ret i32 7", `
define i32 @f() {
<<  %m$i = alloca i32
>>  %m$n = alloca i32
  store i32 7, ptr %m0
<<  %l$i = load i32, ptr %m$i
  store i32 %l$i, ptr %m$j
>>  %r = load i32, ptr %m$n
  ret i32 %r
}`},
	{"slots-in-diamonds", 100_000, "default", "phi i32", `
declare i1 @use(i32)
define void @f(i1 %c0) {
<<  %m$i = alloca i32
>>  br label %b0
<<b$i:
  store i32 0, ptr %m$i
  br i1 %c$i, label %t$i, label %e$i
t$i:
  store i32 1, ptr %m$i
  br label %e$i
e$i:
  %l$i = load i32, ptr %m$i
  %c$j = call i1 @use(i32 %l$i)
  br label %b$j
>>b$n:
  ret void
}`},
	{"long-lived-slots", 100_000, "default", "phi i32", `
declare void @use(i32)
define void @f(i1 %c) {
<<  %m$i = alloca i32
  store i32 0, ptr %m$i
>>  br label %b0
<<b$i:
  br i1 %c, label %t$i, label %b$j
t$i:
  store i32 1, ptr %m$i
  br label %b$j
>>b$n:
<<  %l$i = load i32, ptr %m$i
  call void @use(i32 %l$i)
>>  ret void
}`},
	{"slots-in-a-loop-nest", 100_000, "default", "phi i32", `
define void @f(i32 %limit) {
<<  %m$i = alloca i32
>>  br label %b0
<<b$i:
  store i32 0, ptr %m$i
  br label %h$i
h$i:
  %i$i = load i32, ptr %m$i
  %c$i = icmp slt i32 %i$i, %limit
  br i1 %c$i, label %b$j, label %e$i
e$j:
  %l$i = load i32, ptr %m$i
  %k$i = add i32 %l$i, 1
  store i32 %k$i, ptr %m$i
  br label %h$i
>>b$n:
  br label %e$n
e0:
  ret void
}`},
	{"slots-in-cases", 100_000, "default", "phi i32", `
declare i32 @use(i32)
define void @f(i1 %c) {
<<  %m$i = alloca i32
>>  br label %head
head:
  %x = call i32 @use(i32 0)
  switch i32 %x, label %head [<< i32 $i, label %b$i>> ]
<<b$i:
  store i32 0, ptr %m$i
  br i1 %c, label %t$i, label %e$i
t$i:
  store i32 1, ptr %m$i
  br label %e$i
e$i:
  %l$i = load i32, ptr %m$i
  call i32 @use(i32 %l$i)
  br label %head
>>}`},
	{"slots-of-slots", 100_000, "default", "ret i32 7", `
define i32 @f() {
<<  %m$i = alloca ptr
>>  %m$n = alloca i32
  store i32 7, ptr %m$n
<<  store ptr %m$j, ptr %m$i
>>  %p0 = getelementptr i8, ptr %m0, i64 0
<<  %p$j = load ptr, ptr %p$i
>>  %r = load i32, ptr %p$n
  ret i32 %r
}`},
	{"slots-after-setjmp", 100_000, "default", "%m0 = alloca", `
declare i32 @setjmp(ptr) returns_twice
define void @f(ptr %buffer) {
<<  %m$i = alloca i32
>>  br label %b0
<<b$i:
  %r$i = call i32 @setjmp(ptr %buffer)
  %l$i = load i32, ptr %m$i
  store i32 %l$i, ptr %buffer
  store i32 %r$i, ptr %m$i
  br label %b$j
>>b$n:
  ret void
}`},
	{"address-chain", 300_000, "default", "%p$n = getelementptr inbounds", x86 + `
define void @f() {
  %p0 = alloca [$n x i32]
<<  store i32 $i, ptr %p$i
  %p$j = getelementptr i32, ptr %p$i, i64 1
>>  store volatile {} zeroinitializer, ptr %p$n
  ret void
}`},
	{"cast-chain", 300_000, "tbaa<typed>,default", "ret i32 7", `
define i32 @f() {
  %p0 = alloca i32
<<  %p$j = bitcast i32* %p$i to i32*
  store i32 7, i32* %p$j
>>  %r = load i32, i32* %p$n
  ret i32 %r
}`},
	{"pointer-choices", 100_000, "default", "store i32 0, ptr %p1", `
define void @f(i1 %c) {
  %p0 = alloca i32
<<  %m$i = alloca i32
  %p$j = select i1 %c, ptr %p$i, ptr %m$i
  store i32 $i, ptr %p$j
>>  ret void
}`},
	{"one-pointer-cell", 100_000, "default", "store i32 0, ptr %p0", `
@cell = internal global ptr null
<<@g$i = internal global i32 0
define void @f$i() {
  store ptr @g$i, ptr @cell
  %p$i = load ptr, ptr @cell
  store i32 $i, ptr %p$i
  ret void
}
>>`},
	{"copies", 100_000, "default", "ret i32 %r", x86 + `
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define i32 @f() {
  %x = alloca i32
  %m0 = alloca { ptr, ptr }
  store ptr %x, ptr %m0
<<  %m$j = alloca { ptr, ptr }
  call void @llvm.memcpy.p0.p0.i64(ptr %m$j, ptr %m$i, i64 16, i1 false)
>>  %p = load ptr, ptr %m$n
  %r = load i32, ptr %p
  ret i32 %r
}`},
	{"table-loads", 100_000, "default", "ret i32 $n", x86 + `
@t = constant { <<i32, >>i32 } { <<i32 $i, >>i32 $n }
declare void @use(i32)
define i32 @f() {
  %p0 = getelementptr i32, ptr @t, i64 0
<<  %p$j = getelementptr i32, ptr @t, i64 $j
  %v$j = load i32, ptr %p$j
  call void @use(i32 %v$j)
>>  ret i32 %v$n
}`},
	{"string-searches", 100_000, "default", "ret i64", x86 + `
@s = constant { [$n x i8], i8 } { [$n x i8] c"<<x>>", i8 0 }
declare i64 @strlen(ptr)
define i64 @f(i64 %v0) {
<<  %p$i = getelementptr i8, ptr @s, i64 $i
  %l$i = call i64 @strlen(ptr %p$i)
  %v$j = add i64 %v$i, %l$i
>>  ret i64 %v$n
}`},
	{"numbered-slots", 100_000, "default", "phi i32", `
declare void @use(i32)
define void @f(i1 %c) {
entry:
<<  %$i = alloca i32
  store i32 0, ptr %$i
>>  br i1 %c, label %then, label %join
then:
<<  store i32 1, ptr %$i
>>  br label %join
join:
<<  %l$i = load i32, ptr %$i
  call void @use(i32 %l$i)
>>  ret void
}`},
	{"pointer-table", 100_000, "default", "store i32 0, ptr %p0", x86 + `
@t = internal global { <<ptr, >>ptr } { <<ptr @g$i, >>ptr null }
<<@g$i = internal global i32 0
>>define void @f() {
<<  %a$i = getelementptr ptr, ptr @t, i64 $i
  %p$i = load ptr, ptr %a$i
  store i32 $i, ptr %p$i
>>  ret void
}`},
	{"overlapping-accesses", 100_000, "default", "!tbaa", x86 + `
@g = internal global [$n0 x i8] zeroinitializer
@h = internal global i8 0
define void @f(i64 %k) {
  store i8 0, ptr @h
<<  %p$i = getelementptr [$j x i8], ptr @g, i64 %k, i64 $i
  store i8 0, ptr %p$i
  %q$i = getelementptr i8, ptr @g, i64 $i
  store [$j x i8] undef, ptr %q$i
>>  ret void
}`},
}
