; RUN: gopt -verify-each -llvm-version=7 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-7 -disable-output %t
; REQUIRES: opt-7

%pair = type { i64, i64 }

; CHECK: @path = constant [1 x i8] c"\5C"
@path = constant [1 x i8] c"\\"

; CHECK: define void @f(%pair* noalias sret align 8, %pair* byval align 8, i32* %p) {
; CHECK-NEXT: br label %3
; CHECK: <label>:3:
; CHECK-NEXT: %4 = atomicrmw add i32* %p, i32 1 seq_cst{{$}}
; CHECK-NEXT: %5 = cmpxchg i32* %p, i32 1, i32 2 seq_cst monotonic{{$}}
; CHECK-NEXT: store i32 0, i32* %p, align 536870912
; CHECK-NEXT: call void asm "", "=*m"(i32* %p)
; CHECK-NEXT: call void @f(%pair* sret %0, %pair* byval %1, i32* align 536870912 %p)
define void @f(%pair* noalias sret(%pair) align 8 %0, %pair* byval(%pair) align 8 %1, i32* %p) {
  br label %3

3:
  %4 = atomicrmw add i32* %p, i32 1 seq_cst, align 4
  %5 = cmpxchg i32* %p, i32 1, i32 2 seq_cst monotonic, align 16
  store i32 0, i32* %p, align 4294967296
  call void asm "", "=*m"(i32* elementtype(i32) %p)
  call void @f(%pair* sret(%pair) %0, %pair* byval(%pair) %1, i32* noundef align 4294967296 %p)
  ret void

6:
  ret void
}
