; REQUIRES: llc-7, llc-14, opt-16
; RUN: gopt -passes= -verify-each -llvm-version=16 %s -o %t
; RUN: FileCheck %s --check-prefixes=CHECK,NEW < %t
; RUN: opt-16 -disable-output %t
; RUN: gopt -passes= -llvm-version=14 %s | llc-14 -o /dev/null
; RUN: gopt -passes= -verify-each -llvm-version=7 %s -o %t
; RUN: FileCheck %s --check-prefixes=CHECK,OLD < %t
; RUN: llc-7 -o /dev/null %t
; RUN: gopt -passes= -llvm-version=7 %t | diff %t -

target triple = "x86_64-unknown-linux-gnu"

@tls = thread_local global i32 0

; CHECK-LABEL: @lifetime(
; CHECK: call void @llvm.lifetime.start.p0{{.*}}(i64 12,
; CHECK: call void @llvm.lifetime.start.p0{{.*}}(i64 -1,
; CHECK-NOT: call
; CHECK: ret void
define void @lifetime(i32 %n) {
  %fixed = alloca i32, i32 3
  %variable = alloca i32, i32 %n
  call void @llvm.lifetime.start.p0(ptr %fixed)
  call void @llvm.lifetime.start.p0(ptr %variable)
  call void @llvm.lifetime.end.p0(ptr poison)
  ret void
}

; CHECK-LABEL: @masked(
; NEW: @llvm.masked.load.v4i32.p0(ptr %p, i32 8, <4 x i1> %m, <4 x i32> zeroinitializer)
; NEW: @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %v, <4 x ptr> %q, i32 1, <4 x i1> %m)
define void @masked(ptr %p, <4 x ptr> %q, <4 x i1> %m) {
  %v = call <4 x i32> @llvm.masked.load(ptr align 8 %p, <4 x i1> %m, <4 x i32> zeroinitializer)
  call void @llvm.masked.scatter(<4 x i32> %v, <4 x ptr> %q, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @renamed(
; CHECK: @llvm.va_start(
; CHECK: @llvm.stacksave()
; NEW: @llvm.frameaddress.p0(i32 0)
; OLD: @llvm.frameaddress(i32 0)
; NEW: @llvm.powi.f32.i32(
; OLD: @llvm.powi.f32(
; NEW: @llvm.get.rounding()
; OLD: @llvm.flt.rounds()
; NEW: @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
; OLD: @llvm.objectsize.i64.p0{{.*}}, i1 false, i1 true)
; NEW: @llvm.ubsantrap(i8 3)
; OLD: @llvm.trap()
define void @renamed(ptr %p, ...) {
  call void @llvm.va_start.p0(ptr %p)
  %stack = call ptr @llvm.stacksave.p0()
  %frame = call ptr @llvm.frameaddress.p0(i32 0)
  %power = call float @llvm.powi.f32.i32(float 2.0, i32 3)
  %mode = call i32 @llvm.get.rounding()
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  call void @llvm.ubsantrap(i8 3)
  unreachable
}

; Without its declaration, a scope would span all rounds of a loop.
; CHECK-LABEL: @hints(
; NEW: [ "nonnull"(ptr %p) ]
; NEW: !alias.scope
; OLD-NOT: call
; OLD: load i32, {{.*}} @tls, align 4{{$}}
; CHECK-NOT: call
; CHECK: ret i1 true
define i1 @hints(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) ["nonnull"(ptr %p), "dereferenceable"(ptr %p, i64 %n)]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %address = call ptr @llvm.threadlocal.address.p0(ptr @tls)
  %v = load i32, ptr %address, align 4, !alias.scope !0
  call void (...) @llvm.fake.use(i32 %v)
  %allowed = call i1 @llvm.allow.ubsan.check(i8 1)
  ret i1 %allowed
}

; CHECK-LABEL: @inline(
; NEW: call void @llvm.memcpy.inline
; OLD: store <16 x i8> {{.*}}, align 4
; OLD: store <2 x i8> {{.*}}, align 2
; OLD: store i8 {{.*}}, align 1
; CHECK: icmp eq i64 %n, 0
; CHECK: store volatile i8 7,
; CHECK: store i32 9,
define void @inline(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memcpy.inline(ptr align 4 %p, ptr %q, i64 19, i1 false)
  call void @llvm.memset.inline(ptr %p, i8 7, i64 %n, i1 false)
  call void @llvm.experimental.memset.pattern(ptr %q, i32 9, i64 %n, i1 false)
  ret void
}

; CHECK-NOT: declare {{.*}} @llvm.{{fake.use|x86|nonesuch}}
declare void @llvm.x86.prefetchrs(ptr)
declare void @llvm.nonesuch()

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
