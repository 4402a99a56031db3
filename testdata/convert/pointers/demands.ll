; What LLVM 7 to 14 demand of typed pointers.
; RUN: gopt -passes= -verify-each -llvm-version=14 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-14 -disable-output %t
; RUN: gopt -passes= -llvm-version=7 %s -o %t.7
; RUN: FileCheck %s --check-prefix=OLD < %t.7
; RUN: opt-7 -disable-output %t.7
; REQUIRES: opt-7, opt-14

%pair = type { i64, i64 }

@x = global i32 0
; CHECK: @llvm.used = appending global [1 x i8*] [i8* bitcast (i32* @x to i8*)]
@llvm.used = appending global [1 x ptr] [ptr @x], section "llvm.metadata"
; CHECK: @llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr @x }]
; CHECK: @y = alias float, bitcast (i32* @x to float*)
@y = alias float, ptr @x
@picked = ifunc void (), ptr @pick

; CHECK: define void ()* @pick()
define ptr @pick() {
  ret ptr @start
}

; CHECK-LABEL: define void @start()
; CHECK: call void bitcast (void ()* @start to void (i32)*)(i32 1)
define void @start() {
  call void @start(i32 1)
  ret void
}

; CHECK-LABEL: define void @copied(%pair* byval(%pair) %p, i8** swifterror %e)
; CHECK: store i8* bitcast (i32* @x to i8*), i8** %e
; OLD: define void @copied(%pair* byval %p, i8** swifterror %e)
define void @copied(ptr byval(%pair) %p, ptr swifterror %e) {
  store float 0.0, ptr %p
  store ptr @x, ptr %e
  ret void
}

; CHECK-LABEL: define i32 @intrinsics(
; CHECK: call {}* @llvm.invariant.start.p0i8(
; CHECK: @llvm.masked.load.v2i32.p0v2i32(<2 x i32>*
; CHECK: @llvm.masked.gather.v2i32.v2p0i32(<2 x i32*>
; CHECK: @llvm.aarch64.ldxr.p0i16(i16* elementtype(i16)
; CHECK: @llvm.aarch64.ldxr.p0i64(i64* elementtype(i64)
; CHECK: call void asm "", "=*m"(i16* elementtype(i16)
; OLD: @llvm.aarch64.ldxr.p0i16(i16* %
define i32 @intrinsics(ptr %p, <2 x ptr> %ps, <2 x i1> %mask) {
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  %a = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 4, <2 x i1> %mask, <2 x i32> undef)
  %b = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %ps, i32 4, <2 x i1> %mask, <2 x i32> undef)
  %c = call i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i16) %p)
  %d = call i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i64) %p)
  call void asm "", "=*m"(ptr elementtype(i16) %p)
  ret i32 0
}

declare ptr @llvm.invariant.start.p0(i64, ptr)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr>, i32, <2 x i1>, <2 x i32>)
declare i64 @llvm.aarch64.ldxr.p0(ptr)
declare ptr @malloc(i64)
declare i32 @personality(...)

; The cast of an invoke's result needs a block of its own on the way to a phi.
; CHECK-LABEL: define i32 @edge(
; CHECK: to label %[[EDGE:[0-9]+]] unwind
; CHECK: [[EDGE]]:
; CHECK-NEXT: %[[CAST:[0-9]+]] = bitcast i8* %new to i32*
; CHECK: phi i32* [ @x, %entry ], [ %[[CAST]], %[[EDGE]] ]
define i32 @edge(i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %join, label %call
call:
  %new = invoke ptr @malloc(i64 4) to label %join unwind label %pad
join:
  %p = phi ptr [ @x, %entry ], [ %new, %call ]
  %v = load i32, ptr %p
  ret i32 %v
pad:
  %e = landingpad { ptr, i32 } catch ptr @x filter [1 x ptr] [ptr @x]
  resume { ptr, i32 } %e
}

; A catchswitch block has no room for a cast.
; CHECK-LABEL: define void @funclet(
; CHECK: %p = phi i8*
; CHECK-NEXT: catchswitch
; CHECK: catchpad
; CHECK-NEXT: bitcast i8* %p to i32*
define void @funclet() personality ptr @personality {
entry:
  %a = alloca i32
  invoke void @start() to label %exit unwind label %dispatch
dispatch:
  %p = phi ptr [ %a, %entry ]
  %s = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %s []
  store i32 0, ptr %p
  catchret from %pad to label %exit
exit:
  ret void
}

; CHECK: !0 = !{i32* @x, i8* null}
; CHECK: !1 = !DITemplateValueParameter(name: "ptr null", value: i8* null)
!named = !{!0, !1}
!0 = !{ptr @x, ptr null}
!1 = !DITemplateValueParameter(name: "ptr null", value: ptr null)
