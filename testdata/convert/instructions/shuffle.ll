; From LLVM 17 on, undef in a mask would give poison.
; RUN: gopt -llvm-version=17 -verify-each %s | FileCheck %s
; RUN: gopt -llvm-version=16 %s | FileCheck %s --check-prefix=KEPT

; CHECK: %wider = shufflevector <2 x i8> %x, <2 x i8> undef, <3 x i32> <i32 1, i32 0, i32 2>
; CHECK-NEXT: %1 = shufflevector <2 x i8> %x, <2 x i8> %y, <3 x i32> <i32 3, i32 poison, i32 0>
; CHECK-NEXT: %mixed = shufflevector <3 x i8> %1, <3 x i8> undef, <3 x i32> <i32 0, i32 3, i32 2>
; CHECK-NEXT: %poisoned = shufflevector <2 x i8> %x, <2 x i8> %y, <2 x i32> <i32 3, i32 poison>
; KEPT: <i32 1, i32 0, i32 undef>
define void @f(<2 x i8> %x, <2 x i8> %y) {
  %wider = shufflevector <2 x i8> %x, <2 x i8> poison, <3 x i32> <i32 1, i32 0, i32 undef>
  %mixed = shufflevector <2 x i8> %x, <2 x i8> %y, <3 x i32> <i32 3, i32 undef, i32 0>
  %poisoned = shufflevector <2 x i8> %x, <2 x i8> %y, <2 x i32> <i32 3, i32 poison>
  ret void
}
