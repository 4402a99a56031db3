; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; Each rule is followed by a near miss.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128-ni:2"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...)
declare {i8, i1} @llvm.usub.with.overflow.i8(i8, i8)
declare {i8, i1} @llvm.ssub.with.overflow.i8(i8, i8)

; CHECK-LABEL: @inserted(
; CHECK: %past = extractvalue { i8, { i8, i8 } } %s, 0
; CHECK: %mixed = extractvalue { i8, { i8, i8 } } %t, 1
; CHECK: @use(i8 %x, i8 %past, { i8, i8 } %mixed)
define void @inserted({i8, {i8, i8}} %s, i8 %x) {
  %t = insertvalue {i8, {i8, i8}} %s, i8 %x, 1, 0
  %same = extractvalue {i8, {i8, i8}} %t, 1, 0
  %past = extractvalue {i8, {i8, i8}} %t, 0
  %mixed = extractvalue {i8, {i8, i8}} %t, 1
  call void (...) @use(i8 %same, i8 %past, {i8, i8} %mixed)
  ret void
}

; CHECK-LABEL: @rebuilt(
; CHECK: @use({ i8, i8 } %s, { i8, i8 } %swapped)
define void @rebuilt({i8, i8} %s) {
  %x = extractvalue {i8, i8} %s, 0
  %y = extractvalue {i8, i8} %s, 1
  %a = insertvalue {i8, i8} poison, i8 %x, 0
  %same = insertvalue {i8, i8} %a, i8 %y, 1
  %b = insertvalue {i8, i8} poison, i8 %y, 0
  %swapped = insertvalue {i8, i8} %b, i8 %x, 1
  call void (...) @use({i8, i8} %same, {i8, i8} %swapped)
  ret void
}

; CHECK-LABEL: @loaded(
; CHECK-NEXT: [[AT:%.*]] = getelementptr inbounds i8, ptr %p, i64 4
; CHECK-NEXT: %x = load i32, ptr [[AT]], align 4
; CHECK-NEXT: %t = load volatile { i32, i32 }
; CHECK-NEXT: %u = load { <vscale x 1 x i8>, <vscale x 1 x i8> }
define void @loaded(ptr %p) {
  %s = load {i32, i32}, ptr %p, align 8
  %t = load volatile {i32, i32}, ptr %p, align 8
  %u = load {<vscale x 1 x i8>, <vscale x 1 x i8>}, ptr %p, align 8
  %x = extractvalue {i32, i32} %s, 1
  %y = extractvalue {i32, i32} %t, 1
  %z = extractvalue {<vscale x 1 x i8>, <vscale x 1 x i8>} %u, 0
  call void (...) @use(i32 %x, i32 %y, <vscale x 1 x i8> %z)
  ret void
}

; CHECK-LABEL: @half_used(
; CHECK-NEXT: %result = sub i8 %x, %y
; CHECK-NEXT: %borrow = icmp ult i8 %x, %y
; CHECK-NEXT: %c = call { i8, i1 } @llvm.ssub.with.overflow
define void @half_used(i8 %x, i8 %y) {
  %a = call {i8, i1} @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  %result = extractvalue {i8, i1} %a, 0
  %b = call {i8, i1} @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  %borrow = extractvalue {i8, i1} %b, 1
  %c = call {i8, i1} @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  %overflow = extractvalue {i8, i1} %c, 1
  call void (...) @use(i8 %result, i1 %borrow, i1 %overflow)
  ret void
}

; CHECK-LABEL: @lanes(
; CHECK: %picked = extractelement <2 x i8> %w, i64 1
; CHECK: %any = extractelement <2 x i8> %s, i32 %i
; CHECK: @use(i8 %picked, i8 %any, i8 %x, i8 %hidden)
define void @lanes(<2 x i8> %v, <2 x i8> %w, i8 %x, i32 %i) {
  %s = shufflevector <2 x i8> %v, <2 x i8> %w, <2 x i32> <i32 3, i32 0>
  %picked = extractelement <2 x i8> %s, i32 0
  %any = extractelement <2 x i8> %s, i32 %i
  %a = insertelement <2 x i8> %v, i8 %x, i32 0
  %b = insertelement <2 x i8> %a, i8 0, i32 1
  %inserted = extractelement <2 x i8> %b, i32 0
  %c = insertelement <2 x i8> %a, i8 0, i32 %i
  %hidden = extractelement <2 x i8> %c, i32 0
  call void (...) @use(i8 %picked, i8 %any, i8 %inserted, i8 %hidden)
  ret void
}

; The table's rules take splats, and selects with a condition for each lane.
; CHECK-LABEL: @vectors(
; CHECK: %splat = shl <2 x i8> %v
; CHECK: %uneven = mul <2 x i8> %v
; CHECK: %each = zext <2 x i1> %cs
; CHECK: %all = select i1 %c
define void @vectors(<2 x i8> %v, <2 x i1> %cs, i1 %c) {
  %splat = mul <2 x i8> %v, <i8 4, i8 4>
  %uneven = mul <2 x i8> %v, <i8 4, i8 3>
  %each = select <2 x i1> %cs, <2 x i8> <i8 1, i8 1>, <2 x i8> zeroinitializer
  %all = select i1 %c, <2 x i8> <i8 1, i8 1>, <2 x i8> zeroinitializer
  call void (...) @use(<2 x i8> %splat, <2 x i8> %uneven, <2 x i8> %each, <2 x i8> %all)
  ret void
}

; CHECK-LABEL: @undefined(
; CHECK: @use(i8 %sure, i8 %frozen, i8 %sure, i8 %chosen)
define void @undefined(i8 noundef %sure, i8 %x, i1 %c) {
  %a = freeze i8 %sure
  %frozen = freeze i8 %x
  %b = select i1 %c, i8 %sure, i8 undef
  %chosen = select i1 %c, i8 %x, i8 undef
  call void (...) @use(i8 %a, i8 %frozen, i8 %b, i8 %chosen)
  ret void
}
