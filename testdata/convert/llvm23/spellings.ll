; RUN: gopt -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -disable-output %t
; RUN: gopt -verify-each -llvm-version=23 %t | FileCheck %s --check-prefix=UP
; REQUIRES: opt-22

; CHECK: module asm "nop"
; CHECK-NEXT: module asm "pause"
; UP: module asm{{$}}
; UP-NEXT: "nop"
; UP-NEXT: "pause"
module asm(target_cpu: "x86-64")
    "nop"
    "pause"

; CHECK: define float @f(ptr %p, i32 %n) #0 align 4 {
; CHECK-NEXT: uitofp nneg i32
; CHECK-NEXT: sitofp i32
; UP: [ "nonnull"(ptr %p), "ignore"(ptr %p) ]
define float @f(ptr %p, i32 %n) #0 align 4 prefalign(32) {
  %a = uitofp ninf nneg i32 %n to float
  %b = sitofp fast i32 %n to float
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p), "noalias"(ptr %p) ]
  ret float %a
}

; CHECK: declare void @g() "denormal-fp-math-f32"="preserve-sign,preserve-sign"{{$}}
; UP: declare void @g() denormal_fpenv(float: preservesign){{$}}
declare void @g() denormal_fpenv(float: preservesign)

declare void @llvm.assume(i1)

; CHECK: #0 = { nounwind "nooutline" "denormal-fp-math"="positive-zero,dynamic" "denormal-fp-math-f32"="ieee,ieee" }
; UP: #0 = { nounwind nooutline denormal_fpenv(positivezero|dynamic, float: ieee) }
attributes #0 = { nounwind nooutline denormal_fpenv(positivezero|dynamic, float: ieee) }
