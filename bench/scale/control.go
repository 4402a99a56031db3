package main

// controlShapes have many blocks in one function.
var controlShapes = []shape{
	{"guarded-blocks", 100_000, "default", "ret i32 7", `
declare void @use(i32)
define i32 @f(i32 %x) {
  %m = alloca i32
  br label %b0
<<b$i:
  store i32 $i, ptr %m
  %c$i = icmp ugt i32 %x, $i
  %s$i = sub i32 %x, $i
  call void @use(i32 %s$i)
  br i1 %c$i, label %b$j, label %out
>>b$n:
  ret i32 7
out:
  %r = load i32, ptr %m
  ret i32 %r
}`},
	{"ordered-values", 100_000, "default", "sub nuw i32 %v$n", `
declare i32 @next(i32)
define i32 @f(i32 noundef %v0) {
<<b$i:
  %v$j = call noundef i32 @next(i32 0)
  %c$i = icmp ult i32 %v$i, %v$j
  %d$i = sub i32 %v$j, %v0
  call i32 @next(i32 %d$i)
  br i1 %c$i, label %t$i, label %out
t$i:
  %s$i = sub i32 %v$j, %v$i
  call i32 @next(i32 %s$i)
  br label %b$j
>>b$n:
  ret i32 7
out:
  ret i32 0
}`},
	{"wide-switch", 100_000, "default", "ret i32 7", `
define i32 @f(i32 %x) {
entry:
  switch i32 %x, label %join [
<<    i32 $i, label %c$i
>>  ]
<<c$i:
  br label %join
>>join:
  %p = phi i32 [ 7, %entry ]<<, [ 7, %c$i ]>>
  ret i32 %p
}`},
	{"switch-to-one-block", 100_000, "default", "ret i32 %p", `
define i32 @f(i32 noundef %x) {
entry:
  %m = alloca i32
  store i32 1, ptr %m
  switch i32 %x, label %other [
<<    i32 $i, label %join
>>  ]
other:
  store i32 2, ptr %m
  br label %join
join:
  %q = phi i32 [ 7, %other ]<<, [ %x, %entry ]>>
  %l = load i32, ptr %m
  %p = add i32 %q, %l
  ret i32 %p
}`},
	{"constant-switch", 100_000, "default", "ret i32 3", `
define i32 @f() {
entry:
  switch i32 3, label %join [
<<    i32 $i, label %c$i
>>  ]
<<c$i:
  br label %join
>>join:
  %p = phi i32 [ 7, %entry ]<<, [ $i, %c$i ]>>
  ret i32 %p
}`},
	{"interpreter", 100_000, "default", "%pc.0 = phi", `
define i32 @f(ptr %code) {
  %pc = alloca i32
  store i32 0, ptr %pc
  br label %head
head:
  %x = load i32, ptr %pc
  switch i32 %x, label %out [
<<    i32 $i, label %c$i
>>  ]
<<c$i:
  store i32 $j, ptr %pc
  br label %head
>>out:
  ret i32 %x
}`},
	{"fall-through", 100_000, "default", "ret i32 %p$n", `
define i32 @f(i32 noundef %x, i32 %v0) {
entry:
  switch i32 %x, label %a0 [
<<    i32 $i, label %c$j
>>  ]
<<a$i:
  br label %c$j
c$j:
  %p$j = phi i32 [ %v$i, %a$i ], [ $i, %entry ]
  %v$j = add i32 %p$j, 1
  br label %a$j
>>a$n:
  ret i32 %p$n
}`},
	{"constant-branches", 100_000, "default", "ret i32 $n", `
define i32 @f() {
  %v0 = add i32 0, 0
  br label %b0
<<b$i:
  %v$j = add i32 %v$i, 1
  %c$i = icmp eq i32 %v$j, $j
  br i1 %c$i, label %b$j, label %out
>>b$n:
  br label %out
out:
  %p = phi i32 <<[ $i, %b$i ], >>[ %v$n, %b$n ]
  ret i32 %p
}`},
	{"diamonds", 100_000, "default", "phi i32", `
define i32 @f(i32 noundef %x) {
  %m = alloca i32
  store i32 0, ptr %m
  br label %b0
<<b$i:
  %c$i = icmp eq i32 %x, $i
  br i1 %c$i, label %t$i, label %b$j
t$i:
  %l$i = load i32, ptr %m
  %a$i = add i32 %l$i, 1
  store i32 %a$i, ptr %m
  br label %b$j
>>b$n:
  %r = load i32, ptr %m
  ret i32 %r
}`},
	{"nested-ifs", 100_000, "default", "phi i32", `
define i32 @f(i32 noundef %x) {
  %m = alloca i32
  br label %b0
<<b$i:
  store i32 $i, ptr %m
  %c$i = icmp ne i32 %x, $i
  br i1 %c$i, label %b$j, label %e$i
e$j:
  br label %e$i
>>b$n:
  br label %e$n
e0:
  %r = load i32, ptr %m
  ret i32 %r
}`},
	{"loop-nest", 100_000, "default", "add nuw nsw", `
define i32 @f(i32 noundef %limit) {
  %m = alloca i32
  store i32 0, ptr %m
  br label %b0
<<b$i:
  br label %h$i
h$i:
  %i$i = phi i32 [ 0, %b$i ], [ %k$i, %e$j ]
  %c$i = icmp slt i32 %i$i, %limit
  br i1 %c$i, label %b$j, label %e$i
e$j:
  %k$i = add i32 %i$i, 1
  br label %h$i
>>b$n:
  %l = load i32, ptr %m
  %a = add i32 %l, 1
  store i32 %a, ptr %m
  br label %e$n
e0:
  %r = load i32, ptr %m
  ret i32 %r
}`},
	{"repeat-until-nest", 100_000, "default", "phi i32", `
declare i1 @again(i32)
define void @f() {
  %m = alloca i32
  store i32 0, ptr %m
  br label %b0
<<b$i:
  br label %b$j
e$j:
  %l$i = load i32, ptr %m
  store i32 $i, ptr %m
  %c$i = call i1 @again(i32 %l$i)
  br i1 %c$i, label %b$i, label %e$i
>>b$n:
  br label %e$n
e0:
  ret void
}`},
	{"loops-in-a-row", 100_000, "default", "add nuw nsw", `
define i32 @f(i32 %s0) {
<<b$i:
  br label %h$i
h$i:
  %i$i = phi i32 [ 0, %b$i ], [ %k$i, %h$i ]
  %t$i = phi i32 [ %s$i, %b$i ], [ %s$j, %h$i ]
  %s$j = add i32 %t$i, %i$i
  %k$i = add i32 %i$i, 1
  %c$i = icmp ne i32 %k$i, 100
  br i1 %c$i, label %h$i, label %b$j
>>b$n:
  ret i32 %s$n
}`},
	{"two-way-ladder", 100_000, "default", "phi i32", `
declare i1 @back(i32)
define void @f(i1 %c) {
  %m = alloca i32
  store i32 0, ptr %m
  br i1 %c, label %b0, label %b$n
b0:
  br label %a0
<<a$i:
  br label %b$j
b$j:
  %l$i = load i32, ptr %m
  store i32 $i, ptr %m
  %c$i = call i1 @back(i32 %l$i)
  br i1 %c$i, label %b$i, label %a$j
>>a$n:
  ret void
}`},
	{"shifting-phis", 100_000, "default", "ret i32 %p0", `
define i32 @f(i1 %c) {
entry:
  br label %loop
loop:
<<  %p$i = phi i32 [ 0, %entry ], [ %p$j, %loop ]
>>  %p$n = phi i32 [ 0, %entry ], [ %k, %loop ]
  %k = add i32 %p$n, 1
  br i1 %c, label %loop, label %out
out:
  ret i32 %p0
}`},
	{"counters", 100_000, "default", "add nuw nsw", `
define void @f() {
entry:
  br label %b0
b0:
<<  %p$i = phi i32 [ 0, %entry ], [ %k$i, %a$n ]
>>  br label %a0
<<a$i:
  %k$i = add i32 %p$i, 1
  %c$i = icmp ult i32 %k$i, 100
  br i1 %c$i, label %a$j, label %out
>>a$n:
  br label %b0
out:
  ret void
}`},
	{"unreachable-blocks", 100_000, "default", "ret i32 1", `
define i32 @f() {
  %m = alloca i32
  ret i32 1
<<b$i:
  %v$i = getelementptr i8, ptr %v$j, i64 0
  store i32 $i, ptr %m
  store i8 0, ptr %v$i
  br label %b$j
>>b$n:
  %v$n = getelementptr i8, ptr %v0, i64 0
  br label %b0
}`},
	{"invokes", 100_000, "default,abi", "landingpad", `
target triple = "x86_64-unknown-linux-gnu"
declare { i32, i32 } @g({ i32, i32 })
declare i32 @personality(...)
define i32 @f({ i32, i32 } %v0) personality ptr @personality {
<<b$i:
  %v$j = invoke { i32, i32 } @g({ i32, i32 } %v$i) to label %b$j unwind label %pad
>>b$n:
  ret i32 0
pad:
  %p = phi i32 <<[ $i, %b$i ], >>[ 0, %last ]
  %l = landingpad i32 cleanup
  ret i32 %p
last:
  invoke { i32, i32 } @g({ i32, i32 } %v0) to label %b$n unwind label %pad
}`},
	{"invokes-that-join", 100_000, "abi", "invoke i64 @g", `
target triple = "x86_64-unknown-linux-gnu"
declare { i32, i32 } @g()
declare i32 @personality(...)
define { i32, i32 } @f(i32 %x) personality ptr @personality {
entry:
  switch i32 %x, label %join [<< i32 $i, label %b$i>> ]
<<b$i:
  %v$i = invoke { i32, i32 } @g() to label %join unwind label %pad
>>join:
  %p = phi { i32, i32 } <<[ %v$i, %b$i ], >>[ undef, %entry ]
  ret { i32, i32 } %p
pad:
  %l = landingpad i32 cleanup
  unreachable
}`},
	{"block-addresses", 100_000, "default", "indirectbr", `
<<@a$i = constant ptr blockaddress(@f, %b$i)
>>define i32 @f(ptr %p) {
  indirectbr ptr %p, [<<label %b$i, >>label %b$n]
<<b$i:
  ret i32 $i
>>b$n:
  ret i32 0
}`},
}
