; RUN: gopt -passes=always-inline -verify-each -llvm-version=22 -disable-output %s
; RUN: gopt -passes=always-inline -verify-each %s | FileCheck %s --implicit-check-not=@gone --implicit-check-not=comdat
target datalayout = "e-i64:64"

$gone = comdat any
declare void @use(i32*)

define linkonce_odr void @gone(i32 %n) alwaysinline comdat {
  %fixed = alloca i32
  %list = alloca i32, i32 %n
  call void @use(i32* %list)
  ret void
}

; CHECK-LABEL: define void @unoptimised(
; CHECK-NEXT: %fixed = alloca i32
; CHECK-NEXT: [[TOP:%[0-9]+]] = call i8* @llvm.stacksave()
; CHECK: call void @llvm.lifetime.start.p0i8(i64 4,
; CHECK-NEXT: %list = alloca i32, i32 %n
; CHECK: call void @llvm.stackrestore(i8* [[TOP]])
define void @unoptimised(i32 %n) noinline optnone {
  call void @gone(i32 %n)
  ret void
}

; A cycle through an ordinary function is no obstacle.
define internal void @goneToo() alwaysinline {
  call void @cycle()
  ret void
}

; CHECK-LABEL: define void @cycle(
; CHECK-NEXT: call void @cycle()
define void @cycle() {
  call void @goneToo()
  ret void
}

; CHECK-LABEL: define internal void @recursive(
define internal void @recursive() alwaysinline {
  call void @recursive()
  ret void
}

; CHECK-LABEL: define internal i32 @kept(
define internal i32 @kept() alwaysinline {
  ret i32 1
}

define i32 @ordinary() {
  ret i32 2
}

; CHECK-LABEL: define i32 @sites(
; CHECK-NEXT: call void @recursive()
; CHECK-NEXT: call i32 @kept()
; CHECK-NEXT: call i32 @ordinary()
; CHECK-NEXT: ret i32 2
define i32 @sites() {
  call void @recursive()
  call i32 @kept() noinline
  call i32 @ordinary()
  %r = call i32 @ordinary() alwaysinline
  ret i32 %r
}
