; A module that is linked from clang's, rustc's and a front end's.
; RUN: gopt -passes=abi -verify-each %s 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=NOTE < %t
; NOTE: the functions that clang wrote are lowered already
; NOTE: the functions that rustc wrote are lowered already
target triple = "x86_64-pc-linux-gnu"

; CHECK: define <2 x float> @from_c(<2 x float> %v)
; CHECK-NEXT: call { x86_fp80, x86_fp80 } @runtime()
; CHECK-NEXT: call void @ours(<2 x float> %v)
define <2 x float> @from_c(<2 x float> %v) "stack-protector-buffer-size"="8" {
  call { x86_fp80, x86_fp80 } @runtime()
  call void @ours(<2 x float> %v)
  ret <2 x float> %v
}

; CHECK: declare { x86_fp80, x86_fp80 } @runtime()
declare { x86_fp80, x86_fp80 } @runtime()

; CHECK: declare { i32, i32 } @from_rust()
declare { i32, i32 } @from_rust() unnamed_addr "target-cpu"="x86-64"

; CHECK: define void @ours(<2 x float>
; CHECK: call <2 x float> @from_c(<2 x float>
; CHECK: call { i32, i32 } @from_rust()
define void @ours({ float, float } %v) {
  call { float, float } @from_c({ float, float } %v)
  call { i32, i32 } @from_rust()
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"rustc version 1.95.0"}

@opaque = global ptr null
