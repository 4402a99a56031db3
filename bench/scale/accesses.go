package main

const memoryPasses = "early-cse,gvn,memcpyopt,dse"

// accessShapes have many loads, stores and copies that may depend on each other.
var accessShapes = []shape{
	{"store-chain", 100_000, o2, "store i32 $n", x86Layout + `
define void @f(ptr %p) {
<<  %a$i = getelementptr i32, ptr %p, i64 $i
  store i32 $j, ptr %a$i
>><<  %l$i = load i32, ptr %a$i
  store volatile i32 %l$i, ptr %p
>>  ret void
}`},
	{"dead-stores", 100_000, "dse", "store i32 $n", x86Layout + `
define void @f(ptr %p) {
<<b$i:
  store i32 $j, ptr %p
  br label %b$j
>>b$n:
  ret void
}`},
	{"loads-past-diamonds", 50_000, "gvn", "phi i32", x86Layout + `
define i32 @f(i1 %c, ptr noalias %p, ptr noalias %q, i32 %v0) {
<<b$i:
  %x$i = load volatile i1, ptr %q
  br i1 %x$i, label %t$i, label %e$i
t$i:
  store i32 $i, ptr %p
  br label %e$i
e$i:
  %l$i = load i32, ptr %p
  %a$i = getelementptr i32, ptr %p, i64 $j
  %m$i = load i32, ptr %a$i
  %s$i = add i32 %l$i, %m$i
  %v$j = xor i32 %v$i, %s$i
  br label %b$j
>>b$n:
  ret i32 %v$n
}`},
	{"loads-after-a-switch", 50_000, memoryPasses, "load i32", x86Layout + `
define i32 @f(i32 %v0, ptr %p) {
  switch i32 %v0, label %join [<< i32 $i, label %c$i>> ]
<<c$i:
  store i32 $i, ptr %p
  br label %join
>>join:
<<  %a$i = getelementptr i32, ptr %p, i64 $i
  %l$i = load i32, ptr %a$i
  %v$j = xor i32 %v$i, %l$i
>>  ret i32 %v$n
}`},
	{"heap-objects", 50_000, o2, "call void @use", x86Layout + `
declare noalias ptr @malloc(i64)
declare void @free(ptr)
declare void @use(i32)
define void @f() {
<<  %m$i = call ptr @malloc(i64 4)
  store i32 $i, ptr %m$i
>><<  %l$i = load i32, ptr %m$i
  call void @use(i32 %l$i)
  call void @free(ptr %m$i)
>>  ret void
}`},
	{"late-escape", 50_000, memoryPasses, "call void @use", x86Layout + `
declare void @use(i32)
declare void @take(ptr)
define void @f() {
  %m = alloca [$n x i32]
  br label %b0
<<b$i:
  %a$i = getelementptr i32, ptr %m, i64 $i
  store i32 $i, ptr %a$i
  call void @use(i32 0)
  %l$i = load i32, ptr %a$i
  call void @use(i32 %l$i)
  br label %b$j
>>b$n:
  call void @take(ptr %m)
  ret void
}`},
	{"temporaries", 50_000, "memcpyopt,dse", "call void @fill", x86Layout + `
declare void @fill(ptr captures(none)) nounwind
define void @f() {
<<  %s$i = alloca [64 x i8]
  %d$i = alloca [64 x i8]
>>  br label %b0
<<b$i:
  call void @llvm.lifetime.start.p0(ptr %s$i)
  call void @fill(ptr %s$i)
  call void @llvm.memcpy.p0.p0.i64(ptr %d$i, ptr %s$i, i64 64, i1 false)
  call void @llvm.lifetime.end.p0(ptr %s$i)
  br label %b$j
>>b$n:
<<  call void @fill(ptr %d$i)
>>  ret void
}`},
	{"overwritten-fill", 100_000, "dse", "store i32", x86Layout + `
define void @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 $n0, i1 false)
<<  %a$i = getelementptr i32, ptr %p, i64 $i
  store i32 $j, ptr %a$i
>>  ret void
}`},
	{"scope-lists", 50_000, memoryPasses, "!noalias", x86Layout + `
define void @f(ptr %p, ptr %q) {
<<  %l$i = load i32, ptr %p, !alias.scope !1$i1, !noalias !2
  store i32 %l$i, ptr %q, !alias.scope !2, !noalias !1$i1
>>  ret void
}
!0 = distinct !{!0}
!2 = !{<<!1$i0$,>>}
<<!1$i0 = distinct !{!1$i0, !0}
!1$i1 = !{!1$i0}
>>`},
	{"deep-type-tags", 50_000, memoryPasses, "!tbaa", x86Layout + `
define void @f(ptr %p, ptr %q) {
<<  %l$i = load i32, ptr %p, !tbaa !1$i1
  store i32 %l$i, ptr %q, !tbaa !1$j1
>>  ret void
}
!0 = !{!"root"}
!100 = !{!"t", !0, i64 0}
!101 = !{!100, !100, i64 0}
<<!1$j0 = !{!"t$j", !1$i0, i64 0}
!1$j1 = !{!1$j0, !1$j0, i64 0}
>>`},
	{"dense-points-to", 50_000, "tbaa", "store i32 0", x86Layout + `
<<@g$i = internal global [32 x ptr] zeroinitializer
>>@g$n = internal global [32 x ptr] zeroinitializer
<<define void @f$i(i1 %c, i64 %k) {
  %p = select i1 %c, ptr @g$i, ptr @g$j
  %a = getelementptr ptr, ptr %p, i64 %k
  %q = load ptr, ptr %a
  %r = select i1 %c, ptr %q, ptr %p
  %b = getelementptr ptr, ptr @g$j, i64 %k
  store ptr %r, ptr %b
  %s = load ptr, ptr %r
  store ptr %s, ptr %q
  store i32 0, ptr %s
  ret void
}
>>`},
	{"full-points-to-sets", 50_000, "tbaa", "store i32 0", x86Layout + fullSets()},
}

// fullSets has pointers that may each point to 31 objects, which all hold such pointers in all their fields.
func fullSets() string {
	return expand("<<@g$i = internal global [64 x ptr] zeroinitializer\n>>", 31) +
		expand("@all = internal constant [31 x ptr] [<<ptr @g$i$,>>]", 31) + `
define void @f(i64 %k) {
  %a = getelementptr ptr, ptr @all, i64 %k
  %p0 = load ptr, ptr %a
` + expand("<<  %f$i = getelementptr ptr, ptr %p0, i64 $i\n  store ptr %p0, ptr %f$i\n>>", 32) + `
<<  %a$i = getelementptr ptr, ptr %p$i, i64 1
  %p$j = load ptr, ptr %a$i
  store ptr %p$j, ptr %p$i
  call void @llvm.memcpy.p0.p0.i64(ptr %p$j, ptr %p$i, i64 256, i1 false)
>>  %last = getelementptr ptr, ptr %p$n, i64 40
  store i32 0, ptr %last
  ret void
}`
}
