; RUN: gopt -llvm-version=7 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-7 -disable-output %t
; REQUIRES: opt-7

%4 = type { i8 }

; CHECK: @0 = global %4
; CHECK: @1 = global i8* blockaddress(@2, %3)
@3 = global %4 zeroinitializer
@7 = global i8* blockaddress(@9, %20)

; CHECK: define i8 @2(i8, i8)
; CHECK: %4 = add i8 %0, %1
define i8 @9(i8 %2, i8 %5) {
8:
  br label %20
20:
  %30 = add i8 %2, %5
  ret i8 %30
}

; CHECK: define i8 @miscounted(i8, i8)
; CHECK-NEXT: ret i8 %1
define i8 @miscounted(i8, i8 %0) {
  ret i8 %1
}
