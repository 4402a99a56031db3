; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/control-14.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/control-14-g.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/control-22.ll | FileCheck %s
; RUN: gopt -passes=mem2reg,constfold -verify-each %S/Inputs/control-22-g.ll | FileCheck %s

; CHECK-LABEL: define {{.*}} @answer(
; CHECK-NOT: {{alloca|load|store|icmp|@printf}}
; CHECK: ret i32 42

; CHECK-LABEL: define {{.*}} @chosen(
; CHECK-NOT: {{switch|@printf}}
; CHECK: ret i32 30

; CHECK-LABEL: define {{.*}} @steady(
; CHECK: icmp sgt
; CHECK-NOT: icmp
; CHECK: ret i32 1

; CHECK-LABEL: define {{.*}} @gcd(
; CHECK-NOT: alloca
; CHECK-COUNT-2: phi i32
; CHECK: srem i32

; CHECK-LABEL: define {{.*}} @interpret(
; CHECK-NOT: alloca
; CHECK: indirectbr

; The argument list and the array stay in memory.
; CHECK-LABEL: define {{.*}} @weighted(
; CHECK-NEXT: alloca [1 x %struct.__va_list_tag]
; CHECK: @llvm.va_start
; CHECK: alloca i32, i64 %
; CHECK: @llvm.va_end
