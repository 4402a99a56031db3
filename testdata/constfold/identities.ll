; RUN: gopt -passes=constfold -verify-each %s | FileCheck %s
; Results that are a constant or an existing value although an operand varies, each followed by a near miss.

declare void @use(...)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)

@zeros = constant [4 x i32] zeroinitializer
@mixed = constant [2 x i32] [i32 0, i32 1]
@writable = global [4 x i32] zeroinitializer

; CHECK-LABEL: @neutral(
define void @neutral(i8 %x) {
  %r1 = add i8 0, %x
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = sub i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r2)
  %r3 = sub i8 0, %x
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  %r4 = xor i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r4)
  %r5 = xor i8 %x, -1
  ; CHECK: @use(i8 %r5)
  call void (...) @use(i8 %r5)
  %r6 = mul i8 1, %x
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r6)
  %r7 = mul i8 %x, -1
  ; CHECK: @use(i8 %r7)
  call void (...) @use(i8 %r7)
  %r8 = udiv i8 %x, 1
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r8)
  %r9 = sdiv i8 %x, 1
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r9)
  %r10 = udiv i8 1, %x
  ; CHECK: @use(i8 %r10)
  call void (...) @use(i8 %r10)
  %r11 = and i8 %x, -1
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r11)
  %r12 = and i8 %x, 127
  ; CHECK: @use(i8 %r12)
  call void (...) @use(i8 %r12)
  %r13 = or i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r13)
  %r14 = or i8 %x, 1
  ; CHECK: @use(i8 %r14)
  call void (...) @use(i8 %r14)
  %r15 = shl i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r15)
  %r16 = lshr i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r16)
  %r17 = ashr i8 %x, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r17)
  %r18 = ashr i8 %x, 7
  ; CHECK: @use(i8 %r18)
  call void (...) @use(i8 %r18)
  ret void
}

; CHECK-LABEL: @absorbing(
define void @absorbing(i8 %x, i256 %wide) {
  %r1 = mul i8 %x, 0
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r1)
  %r2 = and i8 %x, 0
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r2)
  %r3 = or i8 %x, -1
  ; CHECK: @use(i8 -1)
  call void (...) @use(i8 %r3)
  %r4 = or i8 %x, 127
  ; CHECK: @use(i8 %r4)
  call void (...) @use(i8 %r4)
  %r5 = mul i256 %wide, 0
  ; CHECK: @use(i256 0)
  call void (...) @use(i256 %r5)
  %r6 = or i256 %wide, -1
  ; CHECK: @use(i256 -1)
  call void (...) @use(i256 %r6)
  %r7 = or i256 %wide, 18446744073709551615
  ; CHECK: @use(i256 %r7)
  call void (...) @use(i256 %r7)
  ret void
}

; CHECK-LABEL: @lanes(
define void @lanes(<2 x i8> %x) {
  %r1 = mul <2 x i8> %x, <i8 1, i8 1>
  ; CHECK: @use(<2 x i8> %x)
  call void (...) @use(<2 x i8> %r1)
  %r2 = mul <2 x i8> %x, <i8 1, i8 0>
  ; CHECK: @use(<2 x i8> %r2)
  call void (...) @use(<2 x i8> %r2)
  ret void
}

; Only an operator that can give every value gives undef.
; CHECK-LABEL: @undef_operand(
define void @undef_operand(i8 %x) {
  %r1 = add i8 %x, undef
  ; CHECK: @use(i8 undef)
  call void (...) @use(i8 %r1)
  %r2 = mul i8 %x, undef
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r2)
  %r3 = and i8 %x, undef
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r3)
  %r4 = or i8 %x, undef
  ; CHECK: @use(i8 -1)
  call void (...) @use(i8 %r4)
  ret void
}

; CHECK-LABEL: @itself(
define void @itself(i8 %x, i8 %y) {
  %r1 = and i8 %x, %x
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = or i8 %x, %x
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r2)
  %r3 = add i8 %x, %x
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  %r4 = sub i8 %x, %x
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r4)
  %r5 = xor i8 %x, %x
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r5)
  %r6 = sub i8 %x, %y
  ; CHECK: @use(i8 %r6)
  call void (...) @use(i8 %r6)
  %r7 = sdiv i8 %x, %x
  ; CHECK: @use(i8 1)
  call void (...) @use(i8 %r7)
  %r8 = urem i8 %x, %x
  ; CHECK: @use(i8 0)
  call void (...) @use(i8 %r8)
  %r9 = mul i8 %x, %x
  ; CHECK: @use(i8 %r9)
  call void (...) @use(i8 %r9)
  %r10 = icmp sle i8 %x, %x
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r10)
  %r11 = icmp sle i8 %x, %y
  ; CHECK: @use(i1 %r11)
  call void (...) @use(i1 %r11)
  ret void
}

; CHECK-LABEL: @undone(
define void @undone(i8 %x, i8 %y) {
  %sum = add i8 %x, %y
  %r1 = sub i8 %sum, %y
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = sub i8 %sum, %x
  ; CHECK: @use(i8 %y)
  call void (...) @use(i8 %r2)
  %r3 = sub i8 %y, %sum
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  %difference = sub i8 %x, %y
  %r4 = add i8 %y, %difference
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r4)
  %r5 = add i8 %difference, %x
  ; CHECK: @use(i8 %r5)
  call void (...) @use(i8 %r5)
  %mixed = xor i8 %x, %y
  %r6 = xor i8 %x, %mixed
  ; CHECK: @use(i8 %y)
  call void (...) @use(i8 %r6)
  %r7 = or i8 %x, %mixed
  ; CHECK: @use(i8 %r7)
  call void (...) @use(i8 %r7)
  ret void
}

; CHECK-LABEL: @undone_without_wrapping(
define void @undone_without_wrapping(i8 %x, i8 %y) {
  %shl_nuw = shl nuw i8 %x, %y
  %r1 = lshr i8 %shl_nuw, %y
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = ashr i8 %shl_nuw, %y
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %shl_nsw = shl nsw i8 %x, %y
  %r3 = ashr i8 %shl_nsw, %y
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r3)
  %r4 = lshr i8 %shl_nsw, %y
  ; CHECK: @use(i8 %r4)
  call void (...) @use(i8 %r4)
  %mul_nuw = mul nuw i8 %x, %y
  %r5 = udiv i8 %mul_nuw, %y
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r5)
  %r6 = sdiv i8 %mul_nuw, %y
  ; CHECK: @use(i8 %r6)
  call void (...) @use(i8 %r6)
  %mul_nsw = mul nsw i8 %x, %y
  %r7 = sdiv i8 %mul_nsw, %x
  ; CHECK: @use(i8 %y)
  call void (...) @use(i8 %r7)
  %r8 = udiv i8 %mul_nsw, %x
  ; CHECK: @use(i8 %r8)
  call void (...) @use(i8 %r8)
  ret void
}

; CHECK-LABEL: @idle_mask(
define void @idle_mask(i8 %x) {
  %low = lshr i8 %x, 4
  %r1 = and i8 %low, 15
  ; CHECK: @use(i8 %low)
  call void (...) @use(i8 %r1)
  %r2 = and i8 %low, 7
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %r3 = urem i8 %low, 16
  ; CHECK: @use(i8 %low)
  call void (...) @use(i8 %r3)
  %r4 = urem i8 %low, 15
  ; CHECK: @use(i8 %r4)
  call void (...) @use(i8 %r4)
  %set = or i8 %x, 6
  %r5 = or i8 %set, 2
  ; CHECK: @use(i8 %set)
  call void (...) @use(i8 %r5)
  %r6 = or i8 %set, 3
  ; CHECK: @use(i8 %r6)
  call void (...) @use(i8 %r6)
  ret void
}

; CHECK-LABEL: @extremes(
define void @extremes(i8 %x) {
  %low = and i8 %x, 15
  %r1 = call i8 @llvm.umin.i8(i8 %low, i8 15)
  ; CHECK: @use(i8 %low)
  call void (...) @use(i8 %r1)
  %r2 = call i8 @llvm.umin.i8(i8 %low, i8 14)
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %high = or i8 %x, -128
  %r3 = call i8 @llvm.smin.i8(i8 %low, i8 %high)
  ; CHECK: @use(i8 %high)
  call void (...) @use(i8 %r3)
  %r4 = call i8 @llvm.smin.i8(i8 %low, i8 %x)
  ; CHECK: @use(i8 %r4)
  call void (...) @use(i8 %r4)
  ret void
}

; CHECK-LABEL: @casts(
define void @casts(i32 %x) {
  %wide = sext i32 %x to i64
  %r1 = trunc i64 %wide to i32
  ; CHECK: @use(i32 %x)
  call void (...) @use(i32 %r1)
  %r2 = trunc i64 %wide to i16
  ; CHECK: @use(i16 %r2)
  call void (...) @use(i16 %r2)
  %unsigned = trunc nuw i32 %x to i8
  %r3 = zext i8 %unsigned to i32
  ; CHECK: @use(i32 %x)
  call void (...) @use(i32 %r3)
  %r4 = sext i8 %unsigned to i32
  ; CHECK: @use(i32 %r4)
  call void (...) @use(i32 %r4)
  %signed = trunc nsw i32 %x to i8
  %r5 = sext i8 %signed to i32
  ; CHECK: @use(i32 %x)
  call void (...) @use(i32 %r5)
  %r6 = zext i8 %signed to i32
  ; CHECK: @use(i32 %r6)
  call void (...) @use(i32 %r6)
  %bits = bitcast i32 %x to float
  %r7 = bitcast float %bits to i32
  ; CHECK: @use(i32 %x)
  call void (...) @use(i32 %r7)
  %rounded = sitofp i32 %x to float
  %r8 = fptosi float %rounded to i32
  ; CHECK: @use(i32 %r8)
  call void (...) @use(i32 %r8)
  ret void
}

; A pointer made from an integer may reach other objects.
; CHECK-LABEL: @addresses(
define void @addresses(ptr %p) {
  %r1 = getelementptr [2 x i8], ptr %p, i64 0, i64 0
  ; CHECK: @use(ptr %p)
  call void (...) @use(ptr %r1)
  %r2 = getelementptr [2 x i8], ptr %p, i64 0, i64 1
  ; CHECK: @use(ptr %r2)
  call void (...) @use(ptr %r2)
  %r3 = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
  ; CHECK: @use(<2 x ptr> %r3)
  call void (...) @use(<2 x ptr> %r3)
  %number = ptrtoint ptr %p to i64
  %r4 = inttoptr i64 %number to ptr
  ; CHECK: @use(ptr %r4)
  call void (...) @use(ptr %r4)
  ret void
}

; CHECK-LABEL: @tested_condition(
define void @tested_condition(i1 %c) {
  %wide = zext i1 %c to i8
  %r1 = icmp ne i8 %wide, 0
  ; CHECK: @use(i1 %c)
  call void (...) @use(i1 %r1)
  %r2 = icmp eq i8 %wide, 1
  ; CHECK: @use(i1 %c)
  call void (...) @use(i1 %r2)
  %r3 = icmp eq i8 %wide, 0
  ; CHECK: @use(i1 %r3)
  call void (...) @use(i1 %r3)
  ret void
}

; Poison is no refinement of undef.
; CHECK-LABEL: @selects(
define void @selects(i1 %c, i8 %x, i8 noundef %defined) {
  %r1 = select i1 %c, i8 %x, i8 %x
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = select i1 true, i8 %x, i8 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r2)
  %r3 = select i1 %c, i8 %x, i8 0
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  %r4 = select i1 %c, i8 %x, i8 poison
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r4)
  %r5 = select i1 %c, i8 undef, i8 %defined
  ; CHECK: @use(i8 %defined)
  call void (...) @use(i8 %r5)
  %r6 = select i1 %c, i8 undef, i8 %x
  ; CHECK: @use(i8 %r6)
  call void (...) @use(i8 %r6)
  %r7 = select i1 %c, i1 true, i1 false
  ; CHECK: @use(i1 %c)
  call void (...) @use(i1 %r7)
  %r8 = select i1 %c, i1 false, i1 true
  ; CHECK: @use(i1 %r8)
  call void (...) @use(i1 %r8)
  ret void
}

; CHECK-LABEL: @freezes(
define void @freezes(i8 %x, i8 noundef %defined) {
  %r1 = freeze i8 %defined
  ; CHECK: @use(i8 %defined)
  call void (...) @use(i8 %r1)
  %r2 = freeze i8 %x
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %may_wrap = add nsw i8 %defined, 1
  %r3 = freeze i8 %may_wrap
  ; CHECK: @use(i8 %r3)
  call void (...) @use(i8 %r3)
  ret void
}

; CHECK-LABEL: @sole_input(
define void @sole_input(i1 %c, i8 %x) {
entry:
  br label %loop
loop:
  %same = phi i8 [ %x, %entry ], [ %same, %loop ]
  %other = phi i8 [ %x, %entry ], [ 0, %loop ]
  br i1 %c, label %loop, label %exit
exit:
  ; CHECK: @use(i8 %x, i8 %other)
  call void (...) @use(i8 %same, i8 %other)
  ret void
}

; CHECK-LABEL: @floats(
define void @floats(float %x) {
  %r1 = fadd float %x, -0.0
  ; CHECK: @use(float %x)
  call void (...) @use(float %r1)
  %r2 = fadd float %x, 0.0
  ; CHECK: @use(float %r2)
  call void (...) @use(float %r2)
  %r3 = fadd nsz float %x, 0.0
  ; CHECK: @use(float %x)
  call void (...) @use(float %r3)
  %r4 = fsub float %x, 0.0
  ; CHECK: @use(float %x)
  call void (...) @use(float %r4)
  %r5 = fsub float %x, -0.0
  ; CHECK: @use(float %r5)
  call void (...) @use(float %r5)
  %r6 = fsub float %x, %x
  ; CHECK: @use(float %r6)
  call void (...) @use(float %r6)
  %r7 = fmul float 1.0, %x
  ; CHECK: @use(float %x)
  call void (...) @use(float %r7)
  %r8 = fdiv float %x, 1.0
  ; CHECK: @use(float %x)
  call void (...) @use(float %r8)
  %r9 = fdiv float 1.0, %x
  ; CHECK: @use(float %r9)
  call void (...) @use(float %r9)
  %r10 = fmul nnan nsz float %x, 0.0
  ; CHECK: @use(float 0.000000e+00)
  call void (...) @use(float %r10)
  %r11 = fmul nnan float %x, 0.0
  ; CHECK: @use(float %r11)
  call void (...) @use(float %r11)
  %r12 = fmul nsz float %x, 0.0
  ; CHECK: @use(float %r12)
  call void (...) @use(float %r12)
  %negated = fneg float %x
  %r13 = fneg float %negated
  ; CHECK: @use(float %x)
  call void (...) @use(float %r13)
  %r14 = fcmp true float %x, %x
  ; CHECK: @use(i1 true)
  call void (...) @use(i1 %r14)
  %r15 = fcmp oeq float %x, %x
  ; CHECK: @use(i1 %r15)
  call void (...) @use(i1 %r15)
  ret void
}

; CHECK-LABEL: @flushed_denormals(
define void @flushed_denormals(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r1 = fmul float %x, 1.0
  ; CHECK: @use(float %r1)
  call void (...) @use(float %r1)
  ret void
}

; CHECK-LABEL: @members(
define void @members({ i8, i8 } %s, i8 %x, i8 %y) {
  %a = insertvalue { i8, i8 } %s, i8 %x, 0
  %b = insertvalue { i8, i8 } %a, i8 %y, 1
  %r1 = extractvalue { i8, i8 } %b, 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = extractvalue { i8, i8 } %a, 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  ret void
}

; CHECK-LABEL: @inserted_lanes(
define void @inserted_lanes(<2 x i8> %v, i8 %x, i8 %y, i32 %i) {
  %a = insertelement <2 x i8> %v, i8 %x, i32 0
  %b = insertelement <2 x i8> %a, i8 %y, i32 1
  %r1 = extractelement <2 x i8> %b, i32 0
  ; CHECK: @use(i8 %x)
  call void (...) @use(i8 %r1)
  %r2 = extractelement <2 x i8> %a, i32 1
  ; CHECK: @use(i8 %r2)
  call void (...) @use(i8 %r2)
  %anywhere = insertelement <2 x i8> %a, i8 %y, i32 %i
  %r3 = extractelement <2 x i8> %anywhere, i32 %i
  ; CHECK: @use(i8 %y)
  call void (...) @use(i8 %r3)
  %r4 = extractelement <2 x i8> %anywhere, i32 0
  ; CHECK: @use(i8 %r4)
  call void (...) @use(i8 %r4)
  %r5 = extractelement <2 x i8> <i8 3, i8 3>, i32 %i
  ; CHECK: @use(i8 3)
  call void (...) @use(i8 %r5)
  %r6 = extractelement <2 x i8> <i8 3, i8 4>, i32 %i
  ; CHECK: @use(i8 %r6)
  call void (...) @use(i8 %r6)
  ret void
}

; CHECK-LABEL: @uniform_loads(
define void @uniform_loads(i64 %i) {
  %zero = getelementptr i32, ptr @zeros, i64 %i
  %r1 = load i32, ptr %zero
  ; CHECK: @use(i32 0)
  call void (...) @use(i32 %r1)
  %r2 = load volatile i32, ptr %zero
  ; CHECK: @use(i32 %r2)
  call void (...) @use(i32 %r2)
  %some = getelementptr i32, ptr @mixed, i64 %i
  %r3 = load i32, ptr %some
  ; CHECK: @use(i32 %r3)
  call void (...) @use(i32 %r3)
  %changing = getelementptr i32, ptr @writable, i64 %i
  %r4 = load i32, ptr %changing
  ; CHECK: @use(i32 %r4)
  call void (...) @use(i32 %r4)
  ret void
}
