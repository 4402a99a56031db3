package main

const kept = "\ndeclare void @kept(i32)\n"

// toolShapes are for the commands beside gopt.
var toolShapes = []shape{
	{"diff-of-all-lines", 100_000, "gopt-diff", "+  %v1 = mul", `
define i32 @f(i32 %v0) {
<<  %v$j = add i32 %v$i, $i
>>  ret i32 %v$n
}` + andFile + `
define i32 @f(i32 %v0) {
<<  %v$j = mul i32 %v$i, $i
>>  ret i32 %v$n
}`},
	{"diff-of-equal-lines", 100_000, "gopt-diff", "+  store", `
define void @f(ptr %p) {
<<  store i8 0, ptr %p
  store i8 1, ptr %p
>>  ret void
}` + andFile + `
define void @f(ptr %p) {
<<  store i8 1, ptr %p
  store i8 1, ptr %p
  store i8 0, ptr %p
>>  ret void
}`},
	{"diff-of-moved-blocks", 50_000, "gopt-diff", "+b0:", `
define void @f(i1 %c) {
  br label %b0
<<b$i:
  br i1 %c, label %b$j, label %t$i
t$i:
  br label %b0
>>b$n:
  ret void
}` + andFile + `
define void @f(i1 %c) {
  br label %b0
<<t$i:
  br label %b0
>><<b$i:
  br i1 %c, label %b$j, label %t$i
>>b$n:
  ret void
}`},
	{"diff-of-functions", 50_000, "gopt-diff", "+  ret i32 1", `
<<define i32 @f$i() {
  %l = load i32, ptr @$i, !k !$i
  ret i32 0
}
@$i = global ptr @$j
!$i = distinct !{!$j}
>>@$n = global i32 0
!$n = !{}` + andFile + `
<<define i32 @f$i() {
  %l = load i32, ptr @$i, !k !$i
  ret i32 1
}
@$i = global ptr @$j
!$i = distinct !{!$j}
>>@$n = global i32 1
!$n = !{i32 1}`},
	{"checks", 100_000, "gopt-filecheck", "passed", `
<<CHECK-LABEL: define @f$i(
CHECK-NEXT: [[V$i:%.*]] = add [[#N:]]
CHECK-NOT: mul
CHECK: ret {{.*}} [[V$i]], [[#N+1]]
>>` + andFile + `<<define @f$i(
%v$i = add $i
ret i32 %v$i, $j
>>`},
	{"checks-in-any-order", 100_000, "gopt-filecheck", "passed", `<<CHECK-DAG: {{l.ne}} $i.
CHECK-DAG: first
CHECK: end
>>CHECK-COUNT-$n: more` + andFile + `<<first
line $i.
end
>><<more
>>`},
	{"overlapping-checks", 5000, "gopt-filecheck", "passed", "<<CHECK-DAG: line\n>>" + andFile + "<<line\n>>"},
	{"checks-on-one-line", 100_000, "gopt-filecheck", "passed", `CHECK: start
<<CHECK-SAME: {{[a-z]+}} $i,
>>` + andFile + `start<< word $i,>>`},
	{"long-pattern", 5000, "gopt-filecheck", "passed", `CHECK: <<{{[a-z]+}} $i,>>` + andFile + `<<word $i,>>`},
	{"failing-checks", 100_000, "gopt-filecheck", "error", `<<CHECK-LABEL: define @f$i(
CHECK: {{mul|div}} i32
>>` + andFile + `<<define @f$i(
%v$i = add i32 $i
>>`},
	{"failing-long-line", 100_000, "gopt-filecheck", "error", `CHECK: {{(a|aa)*}}<<a>>b` + andFile + `<<aaaa>>`},
	{"reduced-functions", 20_000, "gopt-reduce", "call void @kept()", kept + `
<<%t$i = type { i32 }
@g$i = global ptr @f$j
define void @f$i(ptr %p) #$i {
  %a = getelementptr %t$i, ptr @g$i, i64 1, !k !$i
  call void @f$j(ptr %a)
  ret void
}
attributes #$i = { "k"="$i" }
!$i = !{!$j}
>>%t$n = type { i32 }
!$n = !{}
define void @f$n(ptr %p) {
  call void @kept(i32 1)
  ret void
}`},
	{"reduced-blocks", 20_000, "gopt-reduce", "call void @kept()", kept + `
define i32 @f(i32 %v0) {
<<b$i:
  %v$j = add i32 %v$i, 1
  %c$i = icmp eq i32 %v$j, 0
  br i1 %c$i, label %b$j, label %out
>>b$n:
  br label %out
out:
  %p = phi i32 <<[ %v$j, %b$i ], >>[ 0, %b$n ]
  call void @kept(i32 %p)
  ret i32 %p
}`},
	{"reduced-instructions", 20_000, "gopt-reduce", "call void @kept()", kept + `
define void @f(<<i32 %p$i, >>i32 %v0) {
<<  %v$j = add nsw i32 %v$i, %p$i
>>  call void @kept(i32 %v$n)
  ret void
}`},
	{"run-lines", 20_000, "gopt-lit", "PASS", `
<<; DEFINE: %{v$i} = $i
; RUN: true %{v$i}
>>; RUN: true \
<<; RUN:   $i \
>>; RUN:   end`},
	{"updated-checks", 20_000, "gopt-lit -update", "CHECK-NEXT", `
; RUN: cat %s.out | FileCheck %s` + updatedModule + andFile + updatedModule},
}

const updatedModule = `
<<define i32 @f$i(i32 %x) {
  %y = add i32 %x, $i
  ret i32 %y
}
>>define i32 @large(i32 %v0) {
<<  %v$j = add i32 %v$i, 1
>>  ret i32 %v$n
}
`
