package main

// moduleShapes have many top-level entities.
var moduleShapes = []shape{
	{"functions", 500_000, "default", "add nuw nsw", `
<<define i32 @f$i(i8 noundef %x, ptr %out) {
entry:
  %m = alloca i32, align 4
  %w = zext i8 %x to i32
  store i32 %w, ptr %m, align 4
  %c = icmp ult i32 %w, 100
  br i1 %c, label %then, label %done
then:
  %l = load i32, ptr %m, align 4
  %a = add i32 %l, $j
  store i32 %a, ptr %m, align 4
  store i32 %a, ptr %out, align 4
  br label %done
done:
  %r = load i32, ptr %m, align 4
  ret i32 %r
}
>>`},
	{"call-chain", 100_000, "default", "add nuw nsw", `
define i32 @main() {
  %m = alloca i32
  %r = call i32 @f0(i32 1, ptr %m)
  ret i32 %r
}
<<define internal i32 @f$i(i32 %x, ptr %p) {
  %a = add i32 %x, 1
  store i32 %a, ptr %p
  %r = call i32 @f$j(i32 %a, ptr %p)
  ret i32 %r
}
>>define internal i32 @f$n(i32 %x, ptr %p) {
  ret i32 %x
}`},
	{"call-cycle", 100_000, "default", "call ptr @f0", `
<<define internal ptr @f$i(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %q
  %r = call ptr @f$j(ptr %q)
  ret ptr %r
}
>>define ptr @f$n(ptr %p) {
  %m = alloca [8 x i8]
  %r = call ptr @f0(ptr %m)
  ret ptr %r
}`},
	{"callees", 100_000, "default", "add nuw nsw", `
<<define internal i32 @f$i(i32 %x) {
  %r = call i32 @shared(i32 %x)
  ret i32 %r
}
>>define internal i32 @shared(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}
define i32 @main(i32 %v0) {
<<  %r$i = call i32 @f$i(i32 $i)
  %v$j = xor i32 %v$i, %r$i
>>  ret i32 %v$n
}`},
	{"indirect-calls", 100_000, "tbaa<whole-program>", "call void %f(", `
@table = internal constant { <<ptr, >>ptr } { <<ptr @f$i, >>ptr null }
<<define internal void @f$i(ptr %p, i64 %k) {
  %m = alloca i32
  store i32 0, ptr %p
  %slot = getelementptr ptr, ptr @table, i64 %k
  %f = load ptr, ptr %slot
  call void %f(ptr %m, i64 %k)
  ret void
}
>>`},
	{"globals", 100_000, "default", "store i32 0, ptr @g0, align 4, !tbaa", `
<<@g$i = internal global i32 0
>>define void @f() {
<<  store i32 $i, ptr @g$i, align 4
>>  ret void
}`},
	{"linked-globals", 100_000, "default", "ret i32 7", `
<<@g$i = internal constant ptr @g$j
>>@g$n = internal constant i32 7
define i32 @f() {
  %p0 = getelementptr i8, ptr @g0, i64 0
<<  %p$j = load ptr, ptr %p$i
>>  %r = load i32, ptr %p$n
  ret i32 %r
}`},
	{"numbered-globals", 100_000, "default", "@$n = global", `
<<@$i = global ptr @$j
>>@$n = global i32 0`},
	{"alias-chain", 100_000, "default", "store i32 0, ptr @a0", `
@a$n = internal global i32 0
<<@a$i = internal alias i32, ptr @a$j
>>define void @f() {
<<  store i32 $i, ptr @a$i
>>  ret void
}`},
	{"comdats", 100_000, "default", "comdat", `<<@g$i = linkonce_odr global i32 0, comdat
$g$i = comdat any
>>`},
	{"attribute-groups", 100_000, "default", `"k"="0"`, `
<<define void @f$i() #$i {
  ret void
}
attributes #$i = { nounwind "k"="$i" }
>>`},
	{"one-attribute-group", 100_000, "default,abi", `"k0"="v"`, x86 + `
<<define float @f$i(float %x) #0 {
  %r = call float @sinf(float %x) #0
  %s = fadd float %r, 1.0
  ret float %s
}
>>declare float @sinf(float) #0
attributes #0 = { <<"k$i"="v" >>}`},
	{"intrinsics", 100_000, "default", "ret void", `
define void @f() {
<<  %v$i = call <$j x i32> @llvm.ctpop.v$ji32(<$j x i32> poison)
>>  ret void
}`},
	{"metadata-chain", 1_000_000, "default", "!$n = !{}", `
!n = !{!0}
<<!$i = !{!$j}
>>!$n = !{}`},
	{"metadata-kinds", 100_000, "default", "!k0 !0", `
define void @f(ptr %p) {
<<  store i32 0, ptr %p, !k$i !0
>>  ret void<<, !k$i !0>>
}
<<!n$i = !{!0}
>>!0 = !{}`},
	{"shared-ranges", 100_000, "default", "!range !0", `
define i64 @f(ptr %p, i64 %v0) {
<<  %l$i = load i64, ptr %p, !range !0
  %v$j = xor i64 %v$i, %l$i
>>  ret i64 %v$n
}
!0 = !{<<i64 $i0, i64 $i5, >>i64 $n0, i64 $n5}`},
	{"module-assembly", 100_000, "default", `module asm "g0:"`, `
<<module asm "g$i:"
@v$i = internal global i32 0
>>define void @f() {
<<  store i32 0, ptr @v$i
  call void asm "nop $i", ""()
>>  ret void
}`},
	{"small-after-large", 100_000, "default,abi", "@f0(i64", x86 + `
define i32 @large(i32 %v0) {
<<  %m$i = alloca i32
>>  br label %b0
<<b$i:
  %v$j = add i32 %v$i, 1
  br label %b$j
>>b$n:
  ret i32 %v$n
}
<<define i32 @f$i({ i32, i32 } %x, i1 %c) {
  %m = alloca i32
  br label %b
b:
  %l = load i32, ptr %m
  store i32 1, ptr %m
  switch i1 %c, label %b [i1 0, label %out]
out:
  ret i32 %l
}
>>`},
	{"objects-with-a-long-name", 100_000, "default", "!tbaa", `
declare ptr @malloc(i64)
define void @f<<x>>() {
<<  %m$i = call ptr @malloc(i64 4)
  store i8 0, ptr %m$i
>>  ret void
}`},
	{"sparse-numbers", 100_000, "default", "ret i32 %", `
<<define i32 @$j000(i32 %x) #$j000 {
  %$j000 = add i32 %x, 1, !k !$j000
  ret i32 %$j000
}
attributes #$j000 = { nounwind }
!$j000 = !{}
>>`},
	{"repeated-layout", 100_000, "default", "ret void", `
target datalayout = "e<<-p$j:32:32>>"
<<define void @f$i(ptr addrspace($j) %p) {
  %m = alloca ptr addrspace($j)
  store ptr addrspace($j) %p, ptr %m
  ret void
}
>>`},
}
