; With typed pointers, each kind of va_list is read through casts.
; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-linux-gnu %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-pc-windows-msvc %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -mtriple=aarch64-linux-gnu %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -mtriple=s390x-linux-gnu %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -mtriple=riscv32-linux-gnu %s | FileCheck %s

; CHECK-NOT: {{va_arg| ptr }}
; CHECK: %pointer = load i32*, i32**
; CHECK: %floats = {{load|insertvalue}} { double, double }
; CHECK: %large = {{load|insertvalue}} [5 x i64]
; CHECK-NOT: {{va_arg| ptr }}
define void @read(i8** %list) {
  %pointer = va_arg i8** %list, i32*
  %floats = va_arg i8** %list, { double, double }
  %large = va_arg i8** %list, [5 x i64]
  ret void
}
