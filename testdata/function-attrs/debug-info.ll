; Debug records are no effects.
; RUN: gopt -passes=function-attrs -verify-each %S/../inline/debug-info.ll | FileCheck %s
; CHECK: define i32 @twice(i32 %x) #0 !dbg
; CHECK: define i32 @bare(i32 %x) #0 {
; CHECK: attributes #0 = { nounwind willreturn nofree nosync norecurse memory(none) }
