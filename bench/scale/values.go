package main

// valueShapes have long chains of values in few blocks.
var valueShapes = []shape{
	{"constant-chain", 1_000_000, "default", "ret i32 $n", `
define i32 @f() {
  %v0 = add i32 0, 0
<<  %v$j = add i32 %v$i, 1
>>  ret i32 %v$n
}`},
	{"unknown-chain", 1_000_000, "default", "%v$n = add nuw nsw", `
define i32 @f(i8 noundef %x) {
  %v0 = zext i8 %x to i32
<<  %v$j = add i32 %v$i, 1
>>  ret i32 %v$n
}`},
	{"unused-chain", 500_000, "default", "{\n  ret void", `
define void @f(i32 %v0) {
<<  %v$j = mul i32 %v$i, %v$i
>>  ret void
}`},
	{"identity-chain", 500_000, "default", "ret i32 %v0", `
define i32 @f(i32 noundef %v0, i32 noundef %y) {
<<  %s$i = add i32 %v$i, %y
  %v$j = sub i32 %s$i, %y
>>  ret i32 %v$n
}`},
	{"float-chain", 300_000, "default", "%v$n = fadd", `
define i1 @f(i8 noundef %x) {
  %v0 = uitofp i8 %x to double
<<  %v$j = fadd double %v$i, %v0
>>  %c = fcmp olt double %v$n, 100.0
  ret i1 %c
}`},
	{"select-chain", 100_000, "default", "%v$n = select", `
define i32 @f(i32 noundef %v0, i32 noundef %y) {
<<  %c$i = icmp ult i32 %v$i, %y
  %s$i = sub i32 %y, %v$i
  %v$j = select i1 %c$i, i32 %s$i, i32 %v$i
>>  ret i32 %v$n
}`},
	{"condition-chain", 100_000, "default", "label %yes, label %no", `
define i32 @f(i32 noundef %x, i1 %v0) {
<<  %c$i = icmp ne i32 %x, $i
  %a$i = and i1 %v$i, %c$i
  %v$j = and i1 %a$i, %v$i
>>  br i1 %v$n, label %yes, label %no
yes:
  ret i32 %x
no:
  ret i32 0
}`},
	{"assumptions", 100_000, "default", "ret i32 %x", `
declare void @llvm.assume(i1)
declare void @use(i32) nounwind willreturn
define i32 @f(i32 noundef %x) {
<<  %s$i = sub i32 %x, $j
  call void @use(i32 %s$i)
  %c$i = icmp ugt i32 %x, $j
  call void @llvm.assume(i1 %c$i)
>>  ret i32 %x
}`},
	{"parameters", 100_000, "default,abi", "ret i32 %v$n", x86 + `
define internal i32 @f(<<i32 noundef %p$i, >>i32 %v0) {
<<  %v$j = add i32 %v$i, %p$i
>>  ret i32 %v$n
}
define i32 @g(i32 %x) {
  %r = call i32 @f(<<i32 noundef %x, >>i32 1)
  ret i32 %r
}`},
	{"pointer-parameters", 100_000, "default", "store i32 0, ptr %p0", `
define internal void @f(<<ptr nonnull dereferenceable(8) %p$i, >>i32 %x) {
<<  store i32 $i, ptr %p$i
>>  ret void
}
define void @g() {
<<  %m$i = alloca i64
>>  call void @f(<<ptr %m$i, >>i32 1)
  ret void
}`},
	{"bundles", 100_000, "default", "ret void", `
declare void @llvm.assume(i1)
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [<<"align"(ptr %p, i64 8), >>"nonnull"(ptr %p)]
  ret void
}`},
	{"lane-insertions", 100_000, "default", "ret <$n x i32>", `
define <$n x i32> @f() {
  %v0 = freeze <$n x i32> zeroinitializer
<<  %v$j = insertelement <$n x i32> %v$i, i32 $i, i32 $i
>>  ret <$n x i32> %v$n
}`},
	{"long-names", 10_000_000, "default", "ret i32 42", `
define i32 @f<<x>>() {
b<<x>>:
  %v<<x>> = mul i32 6, 7
  ret i32 %v<<x>>
}`},
	{"long-integer", 2_000_000, "default", "@g = global i8388608 7", `@g = global i8388608 <<7>>`},
	{"wide-integers", 10_000, "default", "ret i8388608", `
define i8388608 @f(i8388608 %v0) {
<<  %v$j = udiv i8388608 %v$i, -$j
>>  ret i8388608 %v$n
}`},
	{"long-float", 2_000_000, "default", "@g = global double", `@g = global double 0.<<7>>e<<0>>1`},
	{"vector-chain", 10_000, "default", "ret <1024 x i32> <i32 ", `
define <1024 x i32> @f() {
  %v0 = insertelement <1024 x i32> zeroinitializer, i32 1, i32 0
<<  %v$j = add <1024 x i32> %v$i, %v0
>>  ret <1024 x i32> %v$n
}`},
}
