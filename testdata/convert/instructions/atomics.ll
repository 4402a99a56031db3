; The program prints the same when LLVM 22 runs it, and when LLVM 7 runs its conversion.
; REQUIRES: lli-7, lli-22, system-linux
; RUN: gopt -llvm-version=7 -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: lli-22 %s | FileCheck %s --check-prefix=PRINTS
; RUN: lli-7 %t | FileCheck %s --check-prefix=PRINTS

target triple = "x86_64-unknown-linux-gnu"

@format = constant [20 x i8] c"%d %d %d %d %g %g\0A\00\00"
declare i32 @printf(ptr, ...)

; CHECK-LABEL: @loop(
; CHECK: %[[GUESS:.*]] = phi i32 [ %[[FOUND:[0-9]+]], %atomicrmw.retry ], [ 0, %0 ]
; CHECK: fadd float
; CHECK: cmpxchg volatile i32* %{{.*}}, i32 %[[GUESS]], i32 %{{.*}} syncscope("singlethread") release monotonic
define float @loop(ptr %p) {
  %old = atomicrmw volatile fadd ptr %p, float 1.5 syncscope("singlethread") release
  ret float %old
}

define void @show(i32 %start, i32 %x) {
  %n = alloca [4 x i32]
  %f = alloca float
  %n1 = getelementptr i32, ptr %n, i64 1
  %n2 = getelementptr i32, ptr %n, i64 2
  %n3 = getelementptr i32, ptr %n, i64 3
  store i32 %start, ptr %n
  store i32 %start, ptr %n1
  store i32 %start, ptr %n2
  store i32 %start, ptr %n3
  %real = sitofp i32 %start to float
  store float %real, ptr %f
  %1 = atomicrmw uinc_wrap ptr %n, i32 %x monotonic
  %2 = atomicrmw udec_wrap ptr %n1, i32 %x monotonic
  %3 = atomicrmw usub_cond ptr %n2, i32 %x monotonic
  %4 = atomicrmw usub_sat ptr %n3, i32 %x monotonic
  %5 = call float @loop(ptr %f)
  %6 = atomicrmw fsub ptr %f, float 0.25 monotonic
  %7 = atomicrmw fmax ptr %f, float 2.0 monotonic
  %8 = atomicrmw fminimum ptr %f, float 7.0 monotonic
  %last = atomicrmw xchg ptr %f, float -1.0 monotonic
  %final = load float, ptr %f
  %a = load i32, ptr %n
  %b = load i32, ptr %n1
  %c = load i32, ptr %n2
  %d = load i32, ptr %n3
  %e = fpext float %last to double
  %g = fpext float %final to double
  %9 = call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c, i32 %d, double %e, double %g)
  ret void
}

; PRINTS: 1 5 0 0 2 -1
; PRINTS-NEXT: 4 2 3 0 4.25 -1
; PRINTS-NEXT: 0 4 0 0 6.25 -1
; PRINTS-NEXT: 0 5 4 4 7 -1
define i32 @main() {
  call void @show(i32 0, i32 5)
  call void @show(i32 3, i32 5)
  call void @show(i32 5, i32 5)
  call void @show(i32 9, i32 5)
  ret i32 0
}
