; REQUIRES: opt-7
; RUN: gopt -llvm-version=7 -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-7 -disable-output %t
; RUN: gopt -llvm-version=22 %s | FileCheck %s --check-prefix=KEPT

; CHECK: @0 = global { i8, <2 x i32> } { i8 undef, <2 x i32> <i32 7, i32 7> }
; KEPT: { i8 poison, <2 x i32> splat (i32 7) }
@3 = global { i8, <2 x i32> } { i8 poison, <2 x i32> splat (i32 7) }
@bytes = global [8 x i8] zeroinitializer
; CHECK: @inner = {{.*}} getelementptr inbounds (i8,
; KEPT: @inner = {{.*}} getelementptr inbounds nuw inrange(0, 4) (i8,
@inner = global ptr getelementptr inbounds nuw inrange(0, 4) (i8, ptr @bytes, i64 4)
; CHECK: @address = global i64 ptrtoint
; KEPT: @address = global i64 ptrtoaddr
@address = global i64 ptrtoaddr (ptr @bytes to i64)
; CHECK: @equivalent = global void ()* @local
; KEPT: @equivalent = global ptr dso_local_equivalent @local
@equivalent = global ptr dso_local_equivalent @local

define internal void @local() {
  ret void
}

; CHECK: !0 = !{i32 undef}
!named = !{!0}
!0 = !{i32 poison}
