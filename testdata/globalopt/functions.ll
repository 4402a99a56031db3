; RUN: gopt -passes=globalopt -verify-each %s | FileCheck %s --implicit-check-not=empty
target triple = "x86_64-unknown-linux-gnu"

; CHECK: @llvm.global_ctors = appending global [1 x {{.*}} @main
@llvm.global_ctors = appending global [2 x { i32, void ()*, i8* }] [
  { i32, void ()*, i8* } { i32 1, void ()* @empty, i8* null }, { i32, void ()*, i8* } { i32 1, void ()* @main, i8* null }]
@pointer = global void ()* @taken
@bound = dso_local alias void (), void ()* @target
@replaceable = weak dso_local alias void (), void ()* @target

; CHECK: define internal fastcc void @plain(i32 %x) unnamed_addr
; CHECK: define internal void @taken()
; CHECK: define internal void @variadic(...)
; CHECK: define internal void @lowered(
; CHECK: define internal void @jumped_to()
define internal void @empty() { ret void }
define internal void @plain(i32 %x) { ret void }
define internal void @taken() { ret void }
define internal void @variadic(...) { ret void }
define internal void @lowered(i64 %x) "gopt-abi-lowered" { ret void }
define internal void @jumped_to() { ret void }
define dso_local void @target() { ret void }

; CHECK-LABEL: define void @main(
; CHECK: call fastcc void @plain(
; CHECK: call void @target()
; CHECK: call void @replaceable()
define void @main() {
  call void @plain(i32 1)
  call void @taken()
  call void (...) @variadic()
  call void @lowered(i64 1)
  call void @bound()
  call void @replaceable()
  musttail call void @jumped_to()
  ret void
}
