; Pointees come from how pointers are used.
; RUN: gopt -passes= -verify-each -llvm-version=14 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-14 -disable-output %t
; RUN: gopt -passes= -llvm-version=7 %s | opt-7 -disable-output
; REQUIRES: opt-7, opt-14

target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

; CHECK: %node = type { i32, %node*, i32 (%node*)* }
%node = type { i32, ptr, ptr }

; CHECK: @head = global %node* null
@head = global ptr null
@text = constant [3 x i8] c"hi\00"
; CHECK: @words = global [2 x i8*] [i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i64 0, i64 0), i8* null]
@words = global [2 x ptr] [ptr @text, ptr null]

; CHECK-LABEL: define i32 @visit() {
; CHECK-NOT: bitcast
; CHECK: %n = phi %node* [ %first, %entry ], [ %next, %loop ]
; CHECK-NEXT: getelementptr %node, %node* %n, i64 0, i32 0
; CHECK-NOT: bitcast
; CHECK: %method.at = getelementptr inbounds %node, %node* %n, i64 0, i32 2
; CHECK-NOT: bitcast
; CHECK: ret i32
define i32 @visit() {
entry:
  %first = load ptr, ptr @head
  br label %loop
loop:
  %n = phi ptr [ %first, %entry ], [ %next, %loop ]
  store i32 0, ptr %n
  %next.at = getelementptr inbounds %node, ptr %n, i32 0, i32 1
  %next = load ptr, ptr %next.at
  %method.at = getelementptr inbounds i8, ptr %n, i64 16
  %method = load ptr, ptr %method.at
  %x = call i32 %method(ptr %n)
  %done = icmp eq ptr %next, null
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %x
}

; CHECK-LABEL: define double* @after(double* %p) {
; CHECK: %q = getelementptr inbounds double, double* %p, i64 2
define ptr @after(ptr %p) {
  store double 0.0, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 16
  ret ptr %q
}

; Callers that disagree make a void*, and the C library keeps its prototypes.
; CHECK: declare void @release(i8*)
declare void @release(ptr)
; CHECK: declare void @fill(i16*)
declare void @fill(ptr)
; CHECK: declare i8* @malloc(i64)
declare ptr @malloc(i64)

; CHECK-LABEL: define i32 @main(i32 %argc, i8** %argv) {
define i32 @main(i32 %argc, ptr %argv) {
  %a = alloca [4 x i16]
  %b = alloca float
  call void @release(ptr %a)
  call void @release(ptr %b)
  call void @fill(ptr %a)
  %c = call ptr @malloc(i64 4)
  store i32 0, ptr %c
  ret i32 0
}

; No type is a pointer to itself.
; CHECK-LABEL: define void @chase(i8{{\*+}} %start) {
; CHECK: bitcast
define void @chase(ptr %start) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %q, %loop ]
  %q = load ptr, ptr %p
  br label %loop
}

; An old release would take %p to be as aligned as a pointee, and hoist the load.
; CHECK-LABEL: define i64 @unaligned(i8* dereferenceable(8) %p, i64* align 8 dereferenceable(8) %q) {
define i64 @unaligned(ptr dereferenceable(8) %p, ptr align 8 dereferenceable(8) %q) {
  %x = load i64, ptr %p
  store i64 %x, ptr %q
  ret i64 %x
}
