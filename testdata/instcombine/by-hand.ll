; RUN: gopt -passes='instcombine<max-iterations=1;no-verify-fixpoint>' -verify-each %s | FileCheck %s
; RUN: gopt -passes=instcombine -pass-remarks=instcombine %s 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: gopt -passes=instsimplify -verify-each %s | FileCheck %s --check-prefix=SIMPLIFY
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@text = constant [4 x i8] c"abc\00"
@buffer = global [4 x i8] c"abc\00"
declare void @use(...)
declare i64 @strlen(ptr)
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare {i32, i1} @llvm.uadd.with.overflow.i32(i32, i32)

; REMARK: applied mul-power to %a
; SIMPLIFY: %a = mul i32 8, %x
; CHECK: %a = shl i32 %x, 3
; CHECK: %b = sdiv i32 %x, 8
; CHECK: %s = select i1 %c, i1 %d, i1 false
; CHECK: %t = and i1 %c, %e
define void @table(i32 %x, i1 %c, i1 %d, i1 noundef %e) {
  %a = mul i32 8, %x
  %b = sdiv i32 %x, 8
  %s = select i1 %c, i1 %d, i1 false
  %t = select i1 %c, i1 %e, i1 false
  call void (...) @use(i32 %a, i32 %b, i1 %s, i1 %t)
  ret void
}

; CHECK-LABEL: @provenance(
; CHECK: select i1 %c, ptr %p, ptr %q
define ptr @provenance(ptr %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  %s = select i1 %c, ptr %p, ptr %q
  ret ptr %s
}

; CHECK-LABEL: @addresses(
; CHECK: %b = getelementptr inbounds i8, ptr %p, i64 12
; CHECK: %c = getelementptr i8, ptr %p, i64 16
; CHECK: @use(ptr %b, ptr %c, i1 true, i1 %wraps, i1 false, i1 %maybe)
define void @addresses(ptr nonnull %p) {
  %a = getelementptr inbounds i32, ptr %p, i64 1
  %b = getelementptr inbounds {i32, i64}, ptr %a, i64 0, i32 1
  %c = getelementptr i32, ptr %b, i64 1
  %less = icmp ult ptr %p, %b
  %wraps = icmp ult ptr %p, %c
  %never = icmp eq ptr %b, null
  %maybe = icmp eq ptr %c, null
  call void (...) @use(ptr %b, ptr %c, i1 %less, i1 %wraps, i1 %never, i1 %maybe)
  ret void
}

; CHECK-LABEL: @size(
; CHECK-NEXT: ret i64 %n
define i64 @size(ptr %begin, i64 %n) {
  %end = getelementptr inbounds i32, ptr %begin, i64 %n
  %e = ptrtoint ptr %end to i64
  %b = ptrtoint ptr %begin to i64
  %bytes = sub i64 %e, %b
  %count = sdiv exact i64 %bytes, 4
  ret i64 %count
}

; CHECK-LABEL: @library(
; CHECK-NEXT: %m = call i64 @strlen(ptr @buffer)
; CHECK-NEXT: store i16 257, ptr %p, align 1
; CHECK-NEXT: @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 true)
; CHECK-NEXT: %kept = call ptr @malloc
; CHECK-NEXT: store ptr %kept
; CHECK-NEXT: @use(i64 3, i64 %m)
define void @library(ptr %p) {
  %n = call i64 @strlen(ptr @text)
  %m = call i64 @strlen(ptr @buffer)
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 true)
  %unread = call ptr @malloc(i64 8)
  store i32 1, ptr %unread
  call void @free(ptr %unread)
  %kept = call ptr @malloc(i64 8)
  store ptr %kept, ptr %p
  call void (...) @use(i64 %n, i64 %m)
  ret void
}

; CHECK-LABEL: @checked(
; CHECK: @use(i1 false, i1 %may)
define void @checked(i8 %narrow, i32 %y) {
  %x = zext i8 %narrow to i32
  %a = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %x, i32 1)
  %cannot = extractvalue {i32, i1} %a, 1
  %b = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %y, i32 1)
  %may = extractvalue {i32, i1} %b, 1
  call void (...) @use(i1 %cannot, i1 %may)
  ret void
}

; CHECK-LABEL: @control(
; CHECK: %early = load
; CHECK: br i1 %c, label %join, label %then
; CHECK: then:
; CHECK: %late = load
; CHECK: phi i1 [ false, %entry ], [ true, %then ]
define i1 @control(i1 %c, ptr %p) {
entry:
  %early = load i32, ptr %p, align 4
  store i32 0, ptr %p, align 4
  %late = load i32, ptr %p, align 4
  %not = xor i1 %c, true
  br i1 %not, label %then, label %join
then:
  call void (...) @use(i32 %early, i32 %late)
  br label %join
join:
  %flag = phi i8 [ 0, %entry ], [ 1, %then ]
  %set = icmp ne i8 %flag, 0
  ret i1 %set
}
