; C puts the vector at byte 16, and IR at byte 32.
; RUN: not gopt -passes=abi -mtriple=aarch64-linux-gnu %s 2>&1 | FileCheck %s
; RUN: gopt -passes=abi -mtriple=x86_64-linux-gnu %s | FileCheck %s --check-prefix=AGREES
; CHECK: can't lower @f: on this target, C aligns the members of { i32, <8 x float> } differently
; AGREES: declare void @f({{.*}} byval
declare void @f({ i32, <8 x float> })
