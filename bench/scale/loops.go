package main

const (
	loopPasses = "loop-rotate,licm,simple-loop-unswitch<nontrivial>,indvars,loop-idiom,loop-deletion," +
		"loop-unroll-full,loop-unroll"
	x86Layout = x86 + `target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"` + "\n"
)

// loopShapes have many loops, or large ones.
var loopShapes = []shape{
	{"counted-nest", 20_000, o2, "store i32", x86Layout + `
define void @f(ptr noalias %p, ptr %q) {
<<b$i:
  br label %h$i
h$i:
  %i$i = phi i32 [ 0, %b$i ], [ %k$i, %e$j ]
  %l$i = load i32, ptr %q
  %a$i = getelementptr i32, ptr %p, i32 %i$i
  store i32 %l$i, ptr %a$i
  %c$i = icmp slt i32 %i$i, 2
  br i1 %c$i, label %b$j, label %e$i
e$j:
  %k$i = add nsw i32 %i$i, 1
  br label %h$i
>>b$n:
  br label %e$n
e0:
  ret void
}`},
	{"nest-with-exits", 20_000, "loop-simplify,lcssa," + loopPasses, "ret i32", `
declare i1 @more(i32)
define i32 @f() {
  br label %b0
<<b$i:
  %v$i = call i32 @next()
  %c$i = call i1 @more(i32 %v$i)
  br i1 %c$i, label %b$j, label %out
e$j:
  %d$i = call i1 @more(i32 %v$n)
  br i1 %d$i, label %b$i, label %e$i
>>b$n:
  %v$n = call i32 @next()
  br label %e$n
e0:
  br label %out
out:
  %p = phi i32 <<[ %v$i, %b$i ], >>[ %v$n, %e0 ]
  ret i32 %p
}
declare i32 @next()`},
	{"array-loops", 20_000, o2, "@llvm.memset", x86Layout + `
define void @f(ptr %p, i32 %n) {
<<b$i:
  br label %h$i
h$i:
  %i$i = phi i32 [ 0, %b$i ], [ %k$i, %l$i ]
  %c$i = icmp slt i32 %i$i, %n
  br i1 %c$i, label %l$i, label %b$j
l$i:
  %w$i = sext i32 %i$i to i64
  %a$i = getelementptr inbounds i32, ptr %p, i64 %w$i
  store i32 0, ptr %a$i
  %k$i = add nsw i32 %i$i, 1
  br label %h$i
>>b$n:
  ret void
}`},
	{"loops-to-unroll", 20_000, loopPasses, "store i32", x86Layout + `
define i32 @f(ptr %p, i32 %s0, i32 %n) {
<<b$i:
  br label %h$i
h$i:
  %i$i = phi i32 [ 0, %b$i ], [ %k$i, %h$i ]
  store volatile i32 %i$i, ptr %p
  %k$i = add i32 %i$i, 1
  %c$i = icmp ne i32 %k$i, 3
  br i1 %c$i, label %h$i, label %m$i
m$i:
  %x$i = phi i32 [ 0, %h$i ], [ %y$i, %m$i ]
  %t$i = phi i32 [ %s$i, %h$i ], [ %s$j, %m$i ]
  %s$j = mul i32 %t$i, %x$i
  %a$i = getelementptr i32, ptr %p, i32 %x$i
  store i32 %s$j, ptr %a$i
  %y$i = add nsw i32 %x$i, 1
  %d$i = icmp slt i32 %y$i, %n
  br i1 %d$i, label %m$i, label %b$j
>>b$n:
  ret i32 %s$n
}`},
	{"invariants", 50_000, "licm", "ret void", x86Layout + `
<<@g$i = global i32 0
>>define void @f(i32 %v0, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %k, %loop ]
<<  %v$j = mul i32 %v$i, %v$i
  %l$i = load i32, ptr @g$i
  %a$i = add i32 %l$i, %v$j
  store i32 %a$i, ptr @g$i
>>  %k = add i32 %i, 1
  %c = icmp slt i32 %k, %n
  br i1 %c, label %loop, label %out
out:
  ret void
}`},
	{"invariant-exits", 50_000, loopPasses, "ret i32", x86Layout + `
define i32 @f(i32 %x, i32 %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %k, %b$n ]
  br label %b0
<<b$i:
  %c$i = icmp eq i32 %x, $i
  br i1 %c$i, label %out, label %b$j
>>b$n:
  store volatile i32 %i, ptr %p
  %k = add nsw i32 %i, 1
  %c = icmp slt i32 %k, %n
  br i1 %c, label %loop, label %out
out:
  %r = phi i32 <<[ $i, %b$i ], >>[ %k, %b$n ]
  ret i32 %r
}`},
	{"bounds-checks", 50_000, loopPasses, "store i32", x86Layout + `
declare void @fail(i32) noreturn
define void @f(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %k, %b$n ]
  br label %b0
<<b$i:
  %x$i = add nsw i32 %i, $i
  %c$i = icmp ult i32 %x$i, $n000
  br i1 %c$i, label %t$i, label %e$i
t$i:
  %w$i = sext i32 %x$i to i64
  %a$i = getelementptr i32, ptr %p, i64 %w$i
  store i32 %i, ptr %a$i
  br label %b$j
e$i:
  call void @fail(i32 %x$i)
  unreachable
>>b$n:
  %k = add nsw i32 %i, 1
  %c = icmp slt i32 %k, 100
  br i1 %c, label %loop, label %out
out:
  ret void
}`},
	{"values-that-leave", 50_000, "lcssa," + loopPasses, "call void @use", `
declare void @use(i32)
declare i1 @more()
define void @f(i32 %x) {
entry:
  br label %loop
loop:
  %v0 = phi i32 [ %x, %entry ], [ %v$n, %latch ]
<<  %v$j = mul i32 %v$i, %x
>>  %c = call i1 @more()
  br i1 %c, label %latch, label %b0
latch:
  %d = call i1 @more()
  br i1 %d, label %loop, label %early
early:
  br label %b0
<<b$i:
  call void @use(i32 %v$j)
  br label %b$j
>>b$n:
  ret void
}`},
	{"dead-loops", 50_000, "loop-deletion", "ret i32", `
define i32 @f(i32 %x) mustprogress {
entry:
  switch i32 %x, label %out [<< i32 $i, label %h$i>> ]
<<h$i:
  %i$i = phi i32 [ 0, %entry ], [ %k$i, %h$i ]
  %k$i = add i32 %i$i, 1
  %c$i = icmp ne i32 %k$i, 100
  br i1 %c$i, label %h$i, label %out
>>out:
  %r = phi i32 <<[ $i, %h$i ], >>[ 0, %entry ]
  ret i32 %r
}`},
}
