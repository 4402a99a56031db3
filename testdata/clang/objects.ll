; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/objects-14.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/objects-14-g.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/objects-22.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/objects-22-g.ll | FileCheck %s

; The virtual call goes through the argument itself, and the destructor runs on both ways out.
; CHECK-LABEL: define {{.*}} @measure(
; CHECK: invoke {{.*}}i32 %{{[0-9]+}}({{.*}} %0)
; CHECK: call void @_ZN5TraceD2Ev(
; CHECK: landingpad
; CHECK: call void @_ZN5TraceD2Ev(
; CHECK: resume

; CHECK-LABEL: define {{.*}} @progress(
; CHECK-NOT: alloca
; CHECK: [[STAGE:%[^ ]+]] = phi i32 {{\[ (1|10), %[0-9]+ \], \[ (1|10), %[0-9]+ \]}}
; CHECK: landingpad
; CHECK: mul nsw i32 [[STAGE]],
; CHECK: phi i32 {{.*}}[ 100,
