; RUN: gopt -verify-each -llvm-version=22 %s -o %t
; RUN: FileCheck %s < %t
; RUN: lli-22 %t
; RUN: opt-22 -O2 %t | lli-22
; RUN: gopt -verify-each -O2 %s | gopt -verify-each -llvm-version=22 | opt-22 -O2 | lli-22
; RUN: gopt -llvm-version=22 %t | diff - %t
; REQUIRES: opt-22, lli-22
target datalayout = "e-m:e-i64:64-i128:128-n8:16:32:64-S128"

; CHECK: %cell = type { i8, [2 x i32] }
%cell = type { b8, [2 x b32] }

; CHECK: @text = constant [2 x i8] c"hi"
; CHECK: @address = global i64 ptrtoint (ptr @text to i64)
; CHECK: @half = global i16 bitcast (<2 x i8> <i8 5, i8 0> to i16)
@text = constant [2 x b8] c"hi"
@address = global b64 bitcast (ptr @text to b64)
@half = global b16 bitcast (<2 x i8> <i8 5, i8 poison> to b16)

; CHECK-LABEL: define internal void @copy(ptr %to, ptr %from)
; CHECK-NEXT: [[LANES:%.*]] = load <8 x i8>, ptr %from, align 4
; CHECK-NEXT: [[FROZEN:%.*]] = freeze <8 x i8> [[LANES]]
; CHECK-NEXT: %word = bitcast <8 x i8> [[FROZEN]] to i64
; CHECK-NEXT: store i64 %word, ptr %to, align 4
define internal void @copy(ptr %to, ptr %from) {
  %word = load b64, ptr %from, align 4
  store b64 %word, ptr %to, align 4
  ret void
}

; The poison beside a copied value leaves it as it is.
define internal i32 @besidePoison() {
  %from = alloca [2 x i32]
  %to = alloca [2 x i32]
  store [2 x i32] [i32 7, i32 poison], ptr %from
  call void @copy(ptr %to, ptr %from)
  %v = load i32, ptr %to
  ret i32 %v
}

define internal i8 @inAggregate(ptr byval(%cell) %p) {
  %second = getelementptr i8, ptr %p, i64 5
  store i8 poison, ptr %second
  %all = load %cell, ptr %p
  %word = extractvalue %cell %all, 1, 0
  %lanes = bitcast b32 %word to <4 x i8>
  %v = extractelement <4 x i8> %lanes, i64 0
  ret i8 %v
}

; CHECK-LABEL: @joined(
; CHECK: freeze <2 x i8> %lanes
define internal i8 @joined(i8 %x) {
  %lanes = insertelement <2 x i8> poison, i8 %x, i64 0
  %word = bitcast <2 x i8> %lanes to b16
  %again = bitcast b16 %word to <2 x i8>
  %v = extractelement <2 x i8> %again, i64 0
  ret i8 %v
}

; CHECK-LABEL: @throughBytes(
; CHECK: ptrtoint ptr %slot to i64
; CHECK: inttoptr i64
define internal i32 @throughBytes(i1 %c) {
  %slot = alloca i32
  %holder = alloca b64
  store i32 1, ptr %slot
  %halves = bitcast ptr %slot to <2 x b32>
  %word = bitcast <2 x b32> %halves to b64
  %chosen = select i1 %c, b64 %word, b64 0
  store b64 %chosen, ptr %holder
  %again = load ptr, ptr %holder
  store i32 2, ptr %again
  %direct = bitcast b64 %chosen to ptr
  %old = load i32, ptr %direct
  %new = add i32 %old, 9
  store i32 %new, ptr %direct
  %v = load i32, ptr %slot
  ret i32 %v
}

; CHECK-LABEL: @usedWhole(
; CHECK-NEXT: %word = load i64, ptr @address
; CHECK-NEXT: %p = inttoptr i64 %word to ptr
; CHECK-NEXT: call <2 x i8> @llvm.masked.load.v2i8.p0(
; CHECK-NEXT: call <2 x i8> @llvm.masked.load.v2i8.p0(
define internal i8 @usedWhole() {
  %word = load b64, ptr @address
  %p = bitcast b64 %word to ptr
  %unused = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> splat (i1 true), <2 x i8> poison)
  %both = call <2 x b8> @llvm.masked.load.v2b8.p0(ptr %p, <2 x i1> splat (i1 true), <2 x b8> zeroinitializer)
  %last = extractelement <2 x b8> %both, i64 1
  %v = bitcast b8 %last to i8
  ret i8 %v
}

define internal b20 @oddWidth(ptr %p) {
  store b20 -3, ptr %p
  %v = load b20, ptr %p
  ret b20 %v
}

define i32 @main() {
  %cell = alloca %cell
  store %cell { b8 1, [2 x b32] [b32 3, b32 4] }, ptr %cell
  %a = call i32 @besidePoison()
  %b = call i8 @inAggregate(ptr byval(%cell) %cell)
  %c = call i8 @joined(i8 5)
  %d = call i32 @throughBytes(i1 true)
  %e = call i8 @usedWhole()
  %odd = call b20 @oddWidth(ptr %cell)
  %f = bitcast b20 %odd to i20
  %1 = icmp eq i32 %a, 7
  %2 = icmp eq i8 %b, 3
  %3 = icmp eq i8 %c, 5
  %4 = icmp eq i32 %d, 11
  %5 = icmp eq i8 %e, 105
  %6 = icmp eq i20 %f, -3
  %7 = and i1 %1, %2
  %8 = and i1 %3, %4
  %9 = and i1 %5, %6
  %10 = and i1 %7, %8
  %right = and i1 %9, %10
  %status = select i1 %right, i32 0, i32 1
  ret i32 %status
}

declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr, <2 x i1>, <2 x i8>)
declare <2 x b8> @llvm.masked.load.v2b8.p0(ptr, <2 x i1>, <2 x b8>)
