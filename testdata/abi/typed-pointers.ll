; With typed pointers a function's address changes its type, and its users go on seeing the old one.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%big = type { i64, i64, i64 }

; CHECK: @table = global { %pair (%pair)*, i8* } { %pair (%pair)* bitcast (i64 (i64)* @same to %pair (%pair)*), i8* bitcast (i64 (i64)* @same to i8*) }
@table = global { %pair (%pair)*, i8* } { %pair (%pair)* @same, i8* bitcast (%pair (%pair)* @same to i8*) }
; CHECK: @unchecked = global %pair (%pair)* bitcast (i64 (i64)* no_cfi @same to %pair (%pair)*)
@unchecked = global %pair (%pair)* no_cfi @same
; CHECK: @label = global i8* blockaddress(@jumps, %target)
@label = global i8* blockaddress(@jumps, %target)
@llvm.used = appending global [1 x i8*] [i8* bitcast (%pair (%pair)* @same to i8*)], section "llvm.metadata"
; CHECK: @other_name = alias %pair (%pair), bitcast (i64 (i64)* @same to %pair (%pair)*)
@other_name = alias %pair (%pair), %pair (%pair)* @same
@chosen = ifunc %pair (%pair), %pair (%pair)* ()* @resolver

define %pair @same(%pair %p) {
  ret %pair %p
}

; CHECK-LABEL: @resolver()
; CHECK-NEXT: ret %pair (%pair)* bitcast (i64 (i64)* @same to %pair (%pair)*)
define %pair (%pair)* @resolver() {
  ret %pair (%pair)* @same
}

define { i64, double } @jumps(i8* %to, { i64, double } %x) {
  indirectbr i8* %to, [label %target]
target:
  ret { i64, double } %x
}

; CHECK-LABEL: @callees(
; CHECK: call i64 @same(i64
; CHECK: call i64 dso_local_equivalent @same(i64
; CHECK: call i64 bitcast (%pair (%pair)* @other_name to i64 (i64)*)(i64
; CHECK: call i64 bitcast (%pair (%pair)* @chosen to i64 (i64)*)(i64
; CHECK: %[[CAST:[0-9]+]] = bitcast %pair (%pair)* %f to i64 (i64)*
; CHECK-NEXT: call i64 %[[CAST]](i64 {{.*}}), !callees
define void @callees(%pair (%pair)* %f, %pair %p) {
  call %pair @same(%pair %p)
  call %pair dso_local_equivalent @same(%pair %p)
  call %pair @other_name(%pair %p)
  call %pair @chosen(%pair %p)
  call %pair %f(%pair %p), !callees !0
  ret void
}

; CHECK: declare void @pure(%big* noalias sret(%big) align 8) nounwind argmemonly
declare %big @pure() readnone nounwind
; CHECK: declare void @reads(%big* noalias sret(%big) align 8){{$}}
declare %big @reads() readonly
; CHECK: declare void @hidden(%big* byval(%big) align 8) inaccessiblemem_or_argmemonly
declare void @hidden(%big) inaccessiblememonly

; CHECK: !0 = !{i64 (i64)* @same}
; CHECK: !1 = !{!{[1 x %pair (%pair)*] [%pair (%pair)* bitcast (i64 (i64)* @same to %pair (%pair)*)]}}
!notes = !{!1}
!0 = !{%pair (%pair)* @same}
!1 = !{!{[1 x %pair (%pair)*] [%pair (%pair)* @same]}}
