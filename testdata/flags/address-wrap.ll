; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; nuw and nusw follow from each other, in the width of the index type.
target datalayout = "e-p1:16:16-p2:64:64:64:32"

; CHECK-LABEL: define {{.*}}@forward(
define void @forward(ptr %p, i32 %i) {
  %n = zext i32 %i to i64
  %s = sext i32 %i to i64
  ; CHECK: %up = getelementptr inbounds nuw i32,
  %up = getelementptr inbounds i32, ptr %p, i64 %n
  ; CHECK: %either = getelementptr inbounds i32,
  %either = getelementptr inbounds i32, ptr %p, i64 %s
  ; CHECK: %signed = getelementptr nusw nuw i32,
  %signed = getelementptr nusw i32, ptr %p, i64 %n
  ; CHECK: %unsigned = getelementptr nusw nuw i32,
  %unsigned = getelementptr nuw i32, ptr %p, i64 %n
  ; CHECK: %negative = getelementptr nuw i32,
  %negative = getelementptr nuw i32, ptr %p, i32 %i
  ; CHECK: %plain = getelementptr i32,
  %plain = getelementptr i32, ptr %p, i64 %n
  ; CHECK: %zero = getelementptr inbounds nuw [2 x i32],
  %zero = getelementptr [2 x i32], ptr %p, i64 0, i64 0
  ret void
}

; CHECK-LABEL: define {{.*}}@narrow(
define void @narrow(ptr addrspace(1) %p, ptr addrspace(2) %q, <2 x ptr addrspace(1)> %v) {
  ; CHECK: %fits = getelementptr nusw nuw i8,
  %fits = getelementptr nuw i8, ptr addrspace(1) %p, i64 32767
  ; CHECK: %turns = getelementptr nuw i8,
  %turns = getelementptr nuw i8, ptr addrspace(1) %p, i64 32768
  ; CHECK: %lanes = getelementptr nuw i8,
  %lanes = getelementptr nuw i8, <2 x ptr addrspace(1)> %v, i64 32768
  ; CHECK: %index = getelementptr nuw i16,
  %index = getelementptr nuw i16, ptr addrspace(2) %q, i64 1073741824
  ; CHECK: %small = getelementptr nusw nuw [32767 x i8],
  %small = getelementptr nusw [32767 x i8], ptr addrspace(1) %p, i16 1
  ; CHECK: %large = getelementptr nusw [65535 x i8],
  %large = getelementptr nusw [65535 x i8], ptr addrspace(1) %p, i16 1
  ret void
}
