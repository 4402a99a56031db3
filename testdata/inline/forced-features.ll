; RUN: gopt -passes=always-inline -verify-each %s | FileCheck %s
; A forced call stays where llc could not compile the body in the caller, or would pass its values in other registers.
target triple = "x86_64-unknown-linux-gnu"

declare i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8>)
declare void @takeDouble(double)
declare void @takeVector(<8 x i32>)

define i32 @namesSSE() alwaysinline "target-cpu"="x86-64" "target-features"="+sse,+sse2" {
  %mask = call i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8> zeroinitializer)
  ret i32 %mask
}

define i32 @impliesSSE() alwaysinline "target-cpu"="x86-64" {
  %mask = call i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8> zeroinitializer)
  ret i32 %mask
}

define void @passesDouble() alwaysinline "target-cpu"="x86-64" {
  call void @takeDouble(double 42.0)
  ret void
}

define void @passesVector() alwaysinline "target-cpu"="haswell" {
  call void @takeVector(<8 x i32> zeroinitializer)
  ret void
}

; CHECK-LABEL: @baseline(
; CHECK-COUNT-2: call i32 @llvm.x86.sse2.pmovmskb.128
; CHECK-NEXT: call void @takeDouble
; CHECK-NEXT: call void @passesVector
define void @baseline() "target-cpu"="x86-64" {
  call i32 @namesSSE()
  call i32 @impliesSSE()
  call void @passesDouble()
  call void @passesVector()
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK-NEXT: call i32 @namesSSE
; CHECK-NEXT: call i32 @impliesSSE
; CHECK-NEXT: call void @passesDouble
define void @kernel() "target-cpu"="x86-64" "target-features"="-sse,-sse2" {
  call i32 @namesSSE()
  call i32 @impliesSSE()
  call void @passesDouble()
  ret void
}

; CHECK-LABEL: @softFloat(
; CHECK-NEXT: call i32 @impliesSSE
; CHECK-NEXT: call void @passesDouble
define void @softFloat() "target-cpu"="x86-64" "use-soft-float"="true" {
  call i32 @impliesSSE()
  call void @passesDouble()
  ret void
}

; CHECK-LABEL: @olderCPU(
; CHECK-NEXT: call i32 @impliesSSE
define void @olderCPU() "target-cpu"="i686" {
  call i32 @impliesSSE()
  ret void
}
