; RUN: gopt -passes=flags -verify-each %s | FileCheck %s

; LLVM 14 has no nuw here, and zero indices are in bounds only of an object.
target datalayout = "e-i64:64"

; CHECK-LABEL: define {{.*}}@typed(
define void @typed([4 x i8]* %p) {
  %a = alloca i32
  %bytes = bitcast i32* %a to i8*
  ; CHECK: %in = getelementptr inbounds i8,
  %in = getelementptr i8, i8* %bytes, i64 4
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, i8* %bytes, i64 5
  ; CHECK: %zero = getelementptr [4 x i8],
  %zero = getelementptr [4 x i8], [4 x i8]* %p, i64 0, i64 0
  ret void
}
