; Each function has its own features, and a call follows its callee.
; RUN: gopt -passes=abi -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: gopt -passes=abi %t | diff %t -
target triple = "x86_64-pc-linux-gnu"

; CHECK: declare void @like_its_caller(<8 x float>)
declare void @like_its_caller({ <8 x float> })

@opaque = global ptr null

; CHECK: define void @plain(ptr byval(<8 x float>) align 32
define void @plain(<8 x float> %v) {
  ret void
}

; CHECK: define void @by_cpu(<8 x float> %v)
; CHECK: call void @like_its_caller(<8 x float>
; CHECK: call void @plain(ptr byval(<8 x float>) align 32
; CHECK: call void @implied(<8 x float> %v)
define void @by_cpu(<8 x float> %v) "target-cpu"="x86-64-v3" {
  call void @like_its_caller({ <8 x float> } zeroinitializer)
  call void @plain(<8 x float> %v)
  call void @implied(<8 x float> %v)
  ret void
}

; CHECK: declare void @implied(<8 x float>)
declare void @implied(<8 x float>) "target-features"="+avx512vl"

; CHECK: declare void @turned_off(ptr byval(<8 x float>) align 32)
declare void @turned_off(<8 x float>) "target-cpu"="haswell" "target-features"="-avx"

; CHECK: define void @widest(<16 x float> {{.*}}"min-legal-vector-width"="512"
define void @widest({ <16 x float> } %v) "target-cpu"="x86-64-v4" "min-legal-vector-width"="0" {
  ret void
}
