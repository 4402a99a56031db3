; RUN: gopt -passes=sroa -verify-each %s | FileCheck %s --implicit-check-not=alloca
; RUN: sed 's/"e-/"E-/' %s | gopt -passes=sroa -verify-each | FileCheck %s --check-prefix=BIG

target datalayout = "e-i64:64-ni:1"

declare void @use(i32)

; CHECK-LABEL: @fields(
; CHECK-NEXT: ret i32 %y
define i32 @fields(ptr %x, i32 %y) {
  %s = alloca { ptr, [2 x i32] }
  call void @llvm.lifetime.start.p0(ptr %s)
  store ptr %x, ptr %s
  %second = getelementptr { ptr, [2 x i32] }, ptr %s, i64 0, i32 1, i64 1
  store i32 %y, ptr %second
  %same = getelementptr i8, ptr %s, i64 12
  %v = load i32, ptr %same
  call void @llvm.lifetime.end.p0(ptr %s)
  ret i32 %v
}

; CHECK-LABEL: @byte_order(
; CHECK-NEXT: ret i8 4
; BIG-LABEL: @byte_order(
; BIG-NEXT: ret i8 1
define i8 @byte_order() {
  %a = alloca i32
  store i32 u0x01020304, ptr %a
  %v = load i8, ptr %a
  ret i8 %v
}

; CHECK-LABEL: @poison_stays_in_its_bytes(
; CHECK-NEXT: ret i8 7
define i8 @poison_stays_in_its_bytes() {
  %a = alloca i16
  %b = alloca i16
  store i16 poison, ptr %a
  store i8 7, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 2, i1 false)
  %v = load i8, ptr %b
  ret i8 %v
}

; CHECK-LABEL: @bytes_pass_through(
; CHECK-NEXT: [[VALUE:%.*]] = load ptr, ptr %in, align 8
; CHECK-NEXT: [[BYTES:%.*]] = load <8 x i8>, ptr %in, align 8
; CHECK-NEXT: store <8 x i8> [[BYTES]], ptr %out, align 4
; CHECK-NEXT: ret ptr [[VALUE]]
define ptr @bytes_pass_through(ptr %in, ptr %out) {
  %a = alloca [8 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr align 8 %in, i64 8, i1 false)
  %v = load ptr, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out, ptr %a, i64 8, i1 false)
  ret ptr %v
}

; CHECK-LABEL: @overwritten_before_it_passes(
; CHECK-NEXT: store ptr %p, ptr %out
define void @overwritten_before_it_passes(ptr %in, ptr %out, ptr %p) {
  %a = alloca [8 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 8, i1 false)
  store ptr %p, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 8, i1 false)
  ret void
}

; CHECK-LABEL: @pointer_stays_pointer(
; CHECK: phi ptr [ %p, %entry ], [ null, %clear ]
; CHECK-NEXT: ret ptr
define ptr @pointer_stays_pointer(ptr %p, i1 %c) {
entry:
  %a = alloca [8 x i8]
  %b = alloca [8 x i8]
  store ptr %p, ptr %a
  %bytes = load <8 x i8>, ptr %a
  store <8 x i8> %bytes, ptr %b
  br i1 %c, label %clear, label %end
clear:
  call void @llvm.memset.p0.i64(ptr %b, i8 0, i64 8, i1 false)
  br label %end
end:
  %v = load ptr, ptr %b
  ret ptr %v
}

; CHECK-LABEL: @two_floats(
; CHECK: insertelement <2 x float> poison, float %x, i32 0
; CHECK-NEXT: insertelement <2 x float> %{{.*}}, float 1.{{0*}}e+00, i32 1
define <2 x float> @two_floats(float %x) {
  %s = alloca { float, float }
  %first = insertvalue { float, float } { float poison, float 1.0 }, float %x, 0
  store { float, float } %first, ptr %s
  %v = load <2 x float>, ptr %s, align 4
  ret <2 x float> %v
}

; CHECK-LABEL: @whole_load(
; CHECK-NEXT: ret ptr addrspace(1) %p
define ptr addrspace(1) @whole_load(ptr addrspace(1) %p) {
  %s = alloca { i1, { ptr addrspace(1), [500 x i8] } }
  store { i1, { ptr addrspace(1), [500 x i8] } } zeroinitializer, ptr %s
  %field = getelementptr i8, ptr %s, i64 8
  store ptr addrspace(1) %p, ptr %field
  %all = load { i1, { ptr addrspace(1) } }, ptr %s
  %v = extractvalue { i1, { ptr addrspace(1) } } %all, 1, 0
  ret ptr addrspace(1) %v
}

; A flag has eight bits once bytes are copied through it.
; CHECK-LABEL: @flag(
; CHECK-NEXT: [[BYTE:%.*]] = load i8, ptr %in
; CHECK-NEXT: trunc i8 [[BYTE]] to i1
; CHECK-NEXT: store i8 [[BYTE]], ptr %out
define i1 @flag(ptr %in, ptr %out) {
  %a = alloca i1
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %in, i64 1, i1 false)
  %v = load i1, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 1, i1 false)
  ret i1 %v
}

; CHECK-LABEL: @one_frees_another(
; CHECK-NEXT: ret i32 5
define i32 @one_frees_another() {
  %closure = alloca { i64, ptr }
  %x = alloca [2 x i32]
  %field = getelementptr i8, ptr %closure, i64 8
  store ptr %x, ptr %field
  %p = load ptr, ptr %field
  store i32 5, ptr %p
  %v = load i32, ptr %x
  ret i32 %v
}

; Each trip has new memory, so nothing is carried round.
; CHECK-LABEL: @in_a_loop(
; CHECK-NOT: phi
; CHECK: call void @use(i32 undef)
; CHECK-NEXT: call void @use(i32 %n)
define void @in_a_loop(i1 %c, i32 %n) {
  br label %loop
loop:
  %stack = call ptr @llvm.stacksave.p0()
  %a = alloca [2 x i32]
  %old = load i32, ptr %a
  call void @use(i32 %old)
  store i32 %n, ptr %a
  %new = load i32, ptr %a
  call void @use(i32 %new)
  call void @llvm.stackrestore.p0(ptr %stack)
  br i1 %c, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: @filled_mask(
; CHECK-NEXT: store i8 0, ptr %out
; CHECK-NEXT: ret <4 x i1> zeroinitializer
define <4 x i1> @filled_mask(ptr %out) {
  %a = alloca [1 x i8]
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %a, i64 1, i1 false)
  %v = load <4 x i1>, ptr %a, align 1
  ret <4 x i1> %v
}
