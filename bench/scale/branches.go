package main

const lateCleanUp = "simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts>"

// branchShapes have many branches that can be merged, decided or threaded.
var branchShapes = []shape{
	{"lookup-switch", 100_000, o2, "define i32 @f", `
define i32 @f(i32 %x) {
entry:
  switch i32 %x, label %join [<< i32 $i, label %c$i>> ]
<<c$i:
  br label %join
>>join:
  %p = phi i32 [ 7, %entry ]<<, [ $i1$i, %c$i ]>>
  ret i32 %p
}`},
	{"comparison-chain", 100_000, "simplifycfg", "switch i32 %x", `
declare void @use(i32)
define void @f(i32 noundef %x) {
<<b$i:
  %c$i = icmp eq i32 %x, $i0
  br i1 %c$i, label %t$i, label %b$j
t$i:
  call void @use(i32 $i)
  br label %out
>>b$n:
  br label %out
out:
  ret void
}`},
	{"short-circuits", 100_000, o2, "define i32 @f", `
define i32 @f(<<i32 %x$i, >>i32 %y) {
<<b$i:
  %c$i = icmp slt i32 %x$i, %y
  br i1 %c$i, label %b$j, label %out
>>b$n:
  br label %out
out:
  %p = phi i32 <<[ 0, %b$i ], >>[ 1, %b$n ]
  ret i32 %p
}`},
	{"switches-on-one-value", 50_000, o2, "switch i32 %x", `
declare void @use(i32)
define void @f(i32 noundef %x) {
<<b$i:
  switch i32 %x, label %b$j [ i32 $i0, label %t$i i32 $i5, label %out ]
t$i:
  call void @use(i32 $i)
  br label %out
>>b$n:
  call void @use(i32 %x)
  br label %out
out:
  %p = phi i32 <<[ $i, %b$i ], [ 1, %t$i ], >>[ 1, %b$n ]
  call void @use(i32 %p)
  ret void
}`},
	{"empty-blocks", 100_000, "simplifycfg", "call void @use(i32 0)", `
declare void @use(i32)
define void @f(i32 %x) {
  switch i32 %x, label %b$n [<< i32 $i, label %c$i>> ]
<<c$i:
  call void @use(i32 $i)
  br label %b$i
b$i:
  br label %b$j
>>b$n:
  ret void
}`},
	{"blocks-to-merge", 100_000, "simplifycfg", "call void @use(i32 0)\n  call void @use(i32 1)", `
declare void @use(i32)
define void @f() {
  br label %b$n
b0:
  call void @use(i32 0)
  call void @use(i32 1)
  ret void
<<b$j:
  call void @use(i32 $j)
  br label %b$i
>>}`},
	{"cases-to-unreachable", 100_000, "simplifycfg", "ret i32 1", `
define i32 @f(i32 %x) {
  switch i32 %x, label %out [<< i32 $i, label %c$i>> ]
<<c$i:
  unreachable
>>out:
  ret i32 1
}`},
	{"common-code", 100_000, lateCleanUp, "store i32 0", `
define void @f(i1 %c, ptr %p, i32 %a0, i32 %b0) {
  br i1 %c, label %then, label %else
then:
<<  store i32 $i, ptr %p
>><<  %a$j = mul i32 %a$i, 3
  store i32 %a$j, ptr %p
>>  br label %join
else:
<<  store i32 $i, ptr %p
>><<  %b$j = mul i32 %b$i, 3
  store i32 %b$j, ptr %p
>>  br label %join
join:
  ret void
}`},
	{"equal-phis", 100_000, o2, "call void @use", `
declare void @use(i32, i32)
define void @f(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 0, i32 0)
  br label %join
join:
<<  %p$i = phi i32 [ $i, %entry ], [ %x, %then ]
  %q$i = phi i32 [ $i, %entry ], [ %x, %then ]
>><<  call void @use(i32 %p$i, i32 %q$i)
>>  ret void
}`},
	{"landing-pads", 50_000, o2, "call void @safe", `
declare void @throw()
declare void @safe() nounwind
declare i32 @personality(...)
define i32 @f() personality ptr @personality {
<<b$i:
  invoke void @throw() to label %a$i unwind label %p$i
a$i:
  invoke void @safe() to label %b$j unwind label %shared
p$i:
  %l$i = landingpad i32 cleanup
  br label %out
>>b$n:
  invoke void @throw() to label %out unwind label %shared
shared:
  %s = phi i32 <<[ $i, %a$i ], >>[ 0, %b$n ]
  %l = landingpad i32 cleanup
  ret i32 %s
out:
  call void @safe()
  ret i32 0
}`},
	{"threaded-edges", 100_000, "jump-threading", "call void @use", `
declare i1 @use(i32)
declare void @use2(i32)
define void @f(i32 %x) {
entry:
  switch i32 %x, label %join [<< i32 $i, label %c$i>> ]
<<c$i:
  call i1 @use(i32 $i)
  br label %join
>>join:
  %p = phi i32 [ %x, %entry ]<<, [ $i, %c$i ]>>
  switch i32 %p, label %out [<< i32 $i, label %d$i>> ]
<<d$i:
  call void @use2(i32 %p)
  br label %out
>>out:
  ret void
}`},
	{"repeated-tests", 50_000, "jump-threading", "call void @use", `
declare void @use(i32)
define i32 @f(i1 %c, i32 %v0) {
<<b$i:
  %v$j = add i32 %v$i, 1
  br i1 %c, label %t$i, label %b$j
t$i:
  call void @use(i32 %v$j)
  br label %b$j
>>b$n:
<<  call void @use(i32 %v$i)
>>  ret i32 %v$n
}`},
	{"dead-branches", 100_000, "adce", "ret i32 %x", `
define i32 @f(i32 %x) {
<<b$i:
  %c$i = icmp ne i32 %x, $i
  br i1 %c$i, label %b$j, label %e$i
e$j:
  %p$i = phi i32 [ 0, %b$j ], [ 1, %d$j ]
  br label %d$i
d$j:
  br label %e$j
>>b$n:
  br label %e$n
d0:
  br label %e0
e0:
  ret i32 %x
}`},
	{"ranges", 100_000, "sccp,dce", "udiv", `
declare void @use(i32)
define void @f(i32 noundef %x) {
<<b$i:
  %c$i = icmp sgt i32 %x, $i
  br i1 %c$i, label %t$i, label %out
t$i:
  %d$i = sdiv i32 %x, 3
  call void @use(i32 %d$i)
  %k$i = icmp sge i32 %x, $i
  br i1 %k$i, label %b$j, label %out
>>b$n:
  br label %out
out:
  %p = phi i32 <<[ $i, %b$i ], [ 0, %t$i ], >>[ 1, %b$n ]
  call void @use(i32 %p)
  ret void
}`},
	{"sinking-chain", 100_000, "instcombine", "ret i32 %v$n", `
declare i1 @more()
define i32 @f(i32 %v0) {
<<  %v$j = mul i32 %v$i, %v$i
>>  br label %b0
<<b$i:
  %c$i = call i1 @more()
  br i1 %c$i, label %b$j, label %out
>>b$n:
  ret i32 %v$n
out:
  ret i32 0
}`},
	{"one-value-many-users", 100_000, "instsimplify,instcombine,early-cse", "call void @use", `
declare void @use(i32, i32)
define void @f(i32 %x, i32 %v0) {
<<  %v$j = or i32 %v$i, 0
  %a$i = add i32 %x, 1
  %b$i = xor i32 %a$i, -1
  call void @use(i32 %b$i, i32 %v$j)
>>  ret void
}`},
}
