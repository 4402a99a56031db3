package main

import "strings"

const o2 = "default<O2>"

// callTree doubles in size with each level that is inlined.
const callTree = `
declare void @use(i32)
define void @main() {
  call void @f0(i32 0)
  ret void
}
<<define internal void @f$i(i32 %x) #0 {
  %y = add i32 %x, 1
  call void @f$j(i32 %x)
  call void @f$j(i32 %y)
  ret void
}
>>define internal void @f$n(i32 %x) #0 {
  call void @use(i32 %x)
  ret void
}
attributes #0 = { nounwind }`

// callShapes have many calls, for the inliner and the passes that cross functions.
var callShapes = []shape{
	{"call-tree", 20_000, o2, "call void @use", callTree},
	{"forced-call-tree", 20_000, "always-inline", "call void @f0(i32 0)",
		strings.Replace(callTree, "nounwind", "alwaysinline", 1)},
	{"call-tree-of-pointers", 20_000, o2, "@main", `
define void @main() {
  call void @twice(ptr @f0)
  ret void
}
define internal void @twice(ptr %f) {
  call void %f()
  call void %f()
  ret void
}
<<define internal void @f$i() {
  call void @twice(ptr @f$j)
  ret void
}
>>declare void @f$n()`},
	{"only-calls", 50_000, o2, "call void @use(i32 $n)", `
declare void @use(i32)
define void @main() {
  call void @f0()
  ret void
}
<<define internal void @f$i() {
  call void @use(i32 $j)
  call void @f$j()
  ret void
}
>>declare void @f$n()`},
	{"forced-calls", 50_000, "always-inline", "call void @use(i32 $n)", `
declare void @use(i32)
define void @main() {
  call void @f0()
  ret void
}
<<define internal void @f$i() alwaysinline {
  call void @use(i32 $j)
  call void @f$j()
  ret void
}
>>declare void @f$n()`},
	{"calls-in-a-block", 50_000, o2, "select", `
define internal i32 @pick(i32 %x, ptr noalias %p) {
  %m = alloca i32
  store i32 %x, ptr %m
  %c = icmp slt i32 %x, 0
  br i1 %c, label %then, label %else
then:
  %l = load i32, ptr %m
  %a = mul i32 %l, %l
  ret i32 %a
else:
  ret i32 7
}
define i32 @f(i32 %v0, ptr %p) {
<<  %r$i = call i32 @pick(i32 %v$i, ptr %p)
  %v$j = xor i32 %r$i, %v$i
>>  ret i32 %v$n
}`},
	{"inlined-invokes", 50_000, o2, "invoke void @throw", `
declare void @throw(i32)
declare i32 @personality(...)
define internal void @g(i32 %x) {
  call void @throw(i32 %x)
  call void @throw(i32 0)
  ret void
}
define i32 @f() personality ptr @personality {
<<b$i:
  invoke void @g(i32 $i) to label %b$j unwind label %pad
>>b$n:
  invoke void @g(i32 0) to label %out unwind label %pad
out:
  ret i32 0
pad:
  %p = phi i32 <<[ $i, %b$i ], >>[ 0, %b$n ]
  %l = landingpad i32 cleanup
  ret i32 %p
}`},
	{"large-callee", 50_000, o2, "call void @use(i32 1)", `
declare void @use(i32)
define void @large(i32 %x) {
entry:
  switch i32 %x, label %out [<< i32 $i, label %c$i>> ]
<<c$i:
  call void @use(i32 $j)
  br label %out
>>out:
  %p = phi i32 [ 0, %entry ]<<, [ $i, %c$i ]>>
  call void @use(i32 %p)
  ret void
}
<<define void @f$i(i32 %x) {
  call void @large(i32 $i)
  call void @large(i32 %x)
  ret void
}
>>`},
	{"returns", 50_000, o2, "define i32 @f", `
declare i1 @more(i32)
define internal i32 @g() {
<<b$i:
  %c$i = call i1 @more(i32 $i)
  br i1 %c$i, label %b$j, label %r$i
r$i:
  ret i32 $i
>>b$n:
  ret i32 0
}
define i32 @f() {
  %r = call i32 @g()
  ret i32 %r
}`},
	{"restrict-parameters", 20_000, "always-inline", "store i32 0, ptr %p", `
define internal void @g(<<ptr noalias %p$i, >>i32 %x) alwaysinline {
<<  store i32 $i, ptr %p$i
>>  ret void
}
define void @f(<<ptr %p$i, >>i32 %x) {
  call void @g(<<ptr %p$i, >>i32 %x)
  ret void
}`},
	{"restrict-calls", 50_000, o2, "!alias.scope", `
define internal void @g(ptr noalias %p, ptr noalias %q) {
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %q
  ret void
}
define void @f(ptr %p, ptr %q) {
<<  call void @g(ptr %p, ptr %q)
  call void @g(ptr %q, ptr %p)
>>  ret void
}`},
	{"deep-recursion", 50_000, o2, "define i32 @f0", `
<<define i32 @f$i(i32 %x) {
  %c = icmp eq i32 %x, 0
  br i1 %c, label %done, label %more
more:
  %y = sub i32 %x, 1
  %a = call i32 @f$j(i32 %y)
  %b = call i32 @f0(i32 %a)
  ret i32 %b
done:
  ret i32 $i
}
>>define i32 @f$n(i32 %x) {
  %r = call i32 @f0(i32 $n)
  ret i32 %r
}`},
	{"tail-calls", 100_000, "tailcallelim", "phi i32", `
define i32 @f(i32 %x, i32 %y) {
  switch i32 %x, label %out [<< i32 $i, label %c$i>> ]
<<c$i:
  %r$i = call i32 @f(i32 %y, i32 $i)
  %s$i = add i32 %r$i, $j
  ret i32 %s$i
>>out:
  ret i32 0
}`},
	{"constant-arguments", 100_000, "ipsccp,deadargelim,function-attrs", "call i32 @f0(i32 poison,", `
define i32 @main(ptr %p) {
  %r = call i32 @f0(i32 0, ptr %p)
<<  call i32 @f$i(i32 $i, ptr %p)
>>  ret i32 %r
}
<<define internal i32 @f$i(i32 %x, ptr %p) {
  %y = add i32 %x, 1
  %r = call i32 @f$j(i32 %y, ptr %p)
  ret i32 %r
}
>>define internal i32 @f$n(i32 %x, ptr %p) {
  ret i32 %x
}`},
	{"dead-functions", 100_000, "internalize,elim-avail-extern,globalopt,globaldce", "@main", `
@llvm.global_ctors = appending global [$n x { i32, ptr, ptr }] [<<{ i32, ptr, ptr } { i32 1, ptr @c$i, ptr null }$,>>]
$all = comdat any
define void @main() {
  ret void
}
<<@g$i = linkonce_odr global ptr @f$j, comdat($all)
define linkonce_odr ptr @f$i() comdat($all) {
  ret ptr @g$i
}
define internal void @c$i() {
  ret void
}
>>declare ptr @f$n()`},
	{"globals-stored-once", 100_000, "globalopt", "call void @use(i32 %x)", `
declare void @use(i32) nocallback nounwind
<<@g$i = internal global i32 0
>>define void @f(i32 %x) norecurse {
<<b$i:
  store i32 7, ptr @g$i
  %l$i = load i32, ptr @g$i
  call void @use(i32 %l$i)
  br label %b$j
>>b$n:
  call void @use(i32 %x)
  ret void
}`},
	{"library-calls", 100_000, "inferattrs,lower-expect,lower-constant-intrinsics,instcombine", "branch_weights", x86 + `
declare i64 @strlen(ptr)
define i64 @f(ptr %p0) {
<<b$i:
  %p$j = getelementptr i8, ptr %p0, i64 $j
  %l$i = call i64 @strlen(ptr %p$j)
  %s$i = call i64 @llvm.objectsize.i64.p0(ptr %p$j, i1 false, i1 true, i1 false)
  %k$i = call i1 @llvm.is.constant.i64(i64 %l$i)
  %t$i = icmp ult i64 %l$i, 9
  %o$i = or i1 %k$i, %t$i
  %e$i = call i1 @llvm.expect.i1(i1 %o$i, i1 true)
  br i1 %e$i, label %b$j, label %out
>>b$n:
  br label %out
out:
  %r = phi i64 <<[ %s$i, %b$i ], >>[ 0, %b$n ]
  ret i64 %r
}`},
}
