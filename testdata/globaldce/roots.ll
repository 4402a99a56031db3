; RUN: gopt -passes=globaldce -verify-each %s | FileCheck %s --implicit-check-not=dead
; What keeps a global alive. Everything named dead goes.

module asm "call in_module_asm"

; CHECK: $pair = comdat any
$pair = comdat any
$dead_pair = comdat any

; CHECK: @used = internal
; CHECK: @llvm.used =
; CHECK: @llvm.global_ctors =
; CHECK: @in_section = internal
; CHECK: @partner = linkonce_odr
; CHECK: @label =
; CHECK: @anchor = internal
; CHECK: @follower =
@used = internal global i8 0
@llvm.used = appending global [1 x ptr] [ptr @used], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @ctor, ptr null }]
@in_section = internal global i8 0, section "table"
@partner = linkonce_odr global i8 0, comdat($pair)
@label = global ptr blockaddress(@jumps, %there)
@anchor = internal global i8 0
@follower = global i8 0, !associated !{ptr @anchor}
@dead_variable = internal global ptr @dead_cycle, comdat($dead_pair)
@dead_declaration = external global i8

; CHECK: @name = alias
; CHECK: @pair_name = linkonce_odr alias
; CHECK: @chosen = ifunc
@name = alias void (), ptr @aliased
@pair_name = linkonce_odr alias void (), ptr @pair
@dead_name = internal alias void (), ptr @aliased
@chosen = ifunc void (), ptr @resolver

; CHECK: define internal void @in_module_asm
; CHECK: define internal void @in_inline_asm
; CHECK: define internal void @ctor
; CHECK: define internal void @aliased
; CHECK: define internal ptr @resolver
; CHECK: define linkonce_odr void @pair
; CHECK: define internal void @jumps
; CHECK: define weak_odr void @root
; CHECK: declare i32 @personality
define internal void @in_module_asm() { ret void }
define internal void @in_inline_asm() { ret void }
define internal void @ctor() { ret void }
define internal void @aliased() { ret void }
define internal ptr @resolver() { ret ptr null }
define linkonce_odr void @pair() comdat { ret void }
define internal void @jumps() {
  br label %there
there:
  ret void
}
define weak_odr void @root() personality ptr @personality {
  call void @pair()
  call void asm "call in_inline_asm", ""()
  ret void
}
declare i32 @personality(...)

define linkonce_odr ptr @dead_cycle() comdat($dead_pair) !note !1 {
  call void @dead_callee()
  ret ptr @dead_variable
}
define available_externally void @dead_copy() { ret void }
define internal void @dead_startup() section ".text.startup" { ret void }
declare void @dead_callee()

; CHECK: !0 = !{null, ptr @root}
!named = !{!0}
!0 = !{ptr @dead_cycle, ptr @root}
!1 = !{!"dead"}
