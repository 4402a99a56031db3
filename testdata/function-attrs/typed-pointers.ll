; RUN: gopt -passes=function-attrs -verify-each %s | FileCheck %s

; CHECK: define i32 @reads(i8* readonly nocapture %p) [[READS:#[0-9]+]] {
define i32 @reads(i8* %p) {
  %q = bitcast i8* %p to i32*
  %v = load i32, i32* %q
  ret i32 %v
}

; CHECK: define i32 @device(i32* %p) [[DEVICE:#[0-9]+]] {
define i32 @device(i32* %p) {
  %v = load volatile i32, i32* %p
  ret i32 %v
}

; CHECK: attributes [[READS]] = { nounwind willreturn nofree nosync norecurse readonly argmemonly }
; CHECK: attributes [[DEVICE]] = { nounwind nofree norecurse inaccessiblemem_or_argmemonly }
