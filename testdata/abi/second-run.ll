; A second run changes nothing. A signature that would be lowered again is marked.
; RUN: gopt -passes=abi -mtriple=x86_64-linux-gnu %s -o %t.x86
; RUN: gopt -passes=abi %t.x86 | diff %t.x86 -
; RUN: FileCheck %s --check-prefix=X86 < %t.x86
; RUN: gopt -passes=abi -mtriple=riscv64-linux-gnu %s -o %t.riscv
; RUN: gopt -passes=abi %t.riscv | diff %t.riscv -
; RUN: FileCheck %s --check-prefix=RISCV < %t.riscv

; A <2 x float> of the front end's would travel as a double.
; X86: declare void @floats(<2 x float>) "gopt-abi-lowered"
declare void @floats({ float, float })

; An i32 of the front end's would be extended, but a member is not.
; X86: declare void @mixed(double, i32){{$}}
; RISCV: declare void @mixed(double, i32) "gopt-abi-lowered"
declare void @mixed({ double, i32 })

; X86: declare void @by_hand({ i32, i32 }) "gopt-abi-lowered"
declare void @by_hand({ i32, i32 }) "gopt-abi-lowered"

; X86: call void %f(<2 x float> %{{[0-9]+}}) "gopt-abi-lowered"
; X86-NEXT: call void @by_hand({ i32, i32 } zeroinitializer){{$}}
define void @calls(ptr %f) {
  call void %f({ float, float } zeroinitializer)
  call void @by_hand({ i32, i32 } zeroinitializer)
  ret void
}
