; RUN: gopt -passes=inline -verify-each -pass-remarks-missed=inline %s 2>&1 | FileCheck %s
target triple = "x86_64-unknown-linux-gnu"

@place = global ptr null
declare void @setjmp() returns_twice
declare void @barrier() noduplicate
declare void @llvm.va_start.p0(ptr)

define void @marked() noinline {
  ret void
}

define weak void @weak() {
  ret void
}

define fastcc void @fast() {
  ret void
}

define void @again() {
  call void @again()
  ret void
}

define void @jumps() {
  call void @setjmp()
  ret void
}

define void @unique() {
  call void @barrier()
  ret void
}

define void @labels() {
  store ptr blockaddress(@labels, %b), ptr @place
  br label %b
b:
  ret void
}

define void @coroutine() presplitcoroutine {
  ret void
}

define void @strict() strictfp {
  ret void
}

define void @flushes() "denormal-fp-math"="preserve-sign" {
  %x = load float, ptr @place
  %y = fadd float %x, %x
  ret void
}

define void @wide() "target-features"="+sse2,+avx2" {
  ret void
}

define void @checked() sanitize_address {
  ret void
}

define void @kernel() null_pointer_is_valid {
  ret void
}

define void @collected() gc "erlang" {
  ret void
}

define void @guarded() ssp {
  %buffer = alloca [8 x i8]
  ret void
}

define void @grows() {
  %n = load i32, ptr @place
  %p = alloca i8, i32 %n
  ret void
}

define void @huge() {
  %p = alloca [100000 x i8]
  ret void
}

define void @variadic(...) {
  call void @llvm.va_start.p0(ptr @place)
  ret void
}

define void @fine(...) "target-features"="+sse2" {
  ret void
}

define void @caller() "target-features"="+sse2,+ssse3" gc "ocaml" {
; CHECK: @marked is not inlined: it is marked noinline
  call void @marked()
; CHECK: @weak is not inlined: another definition may replace it
  call void @weak()
; CHECK: @fast is not inlined: the call has another calling convention
  call void @fast()
; CHECK: @again is not inlined: it is recursive
  call void @again()
; CHECK: @jumps is not inlined: it calls a function that returns twice
  call void @jumps()
; CHECK: @unique is not inlined: it has a noduplicate call
  call void @unique()
; CHECK: @labels is not inlined: the address of one of its blocks is taken
  call void @labels()
; CHECK: @coroutine is not inlined: it is a coroutine
  call void @coroutine()
; CHECK: @strict is not inlined: it is strictfp, and the caller is not
  call void @strict()
; CHECK: @flushes is not inlined: it differs from the caller in "denormal-fp-math"
  call void @flushes()
; CHECK: @wide is not inlined: it has other target features
  call void @wide()
; CHECK: @checked is not inlined: it differs from the caller in sanitize_address
  call void @checked()
; CHECK: @kernel is not inlined: null is a valid pointer in it
  call void @kernel()
; CHECK: @collected is not inlined: it has another garbage collector
  call void @collected()
; CHECK: @guarded is not inlined: its allocas would lose their stack protector
  call void @guarded()
; CHECK: @grows is not inlined: it has a dynamic alloca
  call void @grows()
; CHECK: @huge is not inlined: the caller's frame would grow too large
  call void @huge()
; CHECK: @variadic is not inlined: it reads its variadic arguments
  call void (...) @variadic(i32 1)
; CHECK: @fine is not inlined: the call has an operand bundle
  call void (...) @fine() [ "deopt"() ]
; CHECK-NOT: @fine(i32 1)
  call void (...) @fine(i32 1)
  ret void
}
