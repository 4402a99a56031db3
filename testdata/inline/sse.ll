; RUN: gopt -passes=inline -verify-each %s | FileCheck %s --check-prefixes=CHECK,X64
; RUN: sed 's/x86_64-/i386-/' %s | gopt -passes=inline | FileCheck %s --check-prefixes=CHECK,X32
; rustc names SSE only on the functions that wrap its intrinsics.
target triple = "x86_64-unknown-linux-gnu"

declare void @work()

define void @wrapper() "target-cpu"="x86-64" "target-features"="+sse,+sse2" {
  call void @work()
  ret void
}

; CHECK-LABEL: @baseline(
; X64-NEXT: call void @work
; X32-NEXT: call void @wrapper
define void @baseline() "target-cpu"="x86-64" {
  call void @wrapper()
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK-NEXT: call void @wrapper
define void @kernel() "target-cpu"="x86-64" "target-features"="-sse" {
  call void @wrapper()
  ret void
}

; CHECK-LABEL: @softFloat(
; CHECK-NEXT: call void @wrapper
define void @softFloat() "target-cpu"="x86-64" "target-features"="+soft-float" {
  call void @wrapper()
  ret void
}
