; Front ends for LLVM 15 and later still spell pointer types, and need no casts.
; REQUIRES: opt-14, lli-22
; RUN: gopt -passes=default %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: opt-14 -opaque-pointers -disable-output %t.ll
; RUN: lli-22 %t.ll | FileCheck %s --check-prefix=PRINTS
; CHECK: call i32 @puts(ptr @hi)
; PRINTS: {{^hi$}}
@hi = constant [3 x i8] c"hi\00"
declare i32 @puts(i8*)
define i32 @main() {
  %r = call i32 @puts([3 x i8]* @hi)
  ret i32 0
}
