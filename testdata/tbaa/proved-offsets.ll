; Fields and elements are apart unless an offset may lead from one to the other.
; LLVM judges the two stores of i16 in each function, by their tags alone.
; REQUIRES: opt-22
; RUN: gopt -passes=tbaa -verify-each %s | opt-22 -disable-output -aa-pipeline=tbaa -passes=aa-eval \
; RUN:   -evaluate-aa-metadata -print-no-aliases -print-may-aliases 2>&1 | FileCheck %s

target datalayout = "e-i64:64-p1:16:16"
declare ptr @malloc(i64)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

; CHECK-LABEL: Function: objects:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @objects() {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  store i16 1, ptr %a
  store i16 2, ptr %b
  ret void
}

; CHECK-LABEL: Function: either_object:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @either_object(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %b = call ptr @malloc(i64 64)
  %p = select i1 %c, ptr %a, ptr %b
  store i16 1, ptr %p
  store i16 2, ptr %b
  ret void
}

; CHECK-LABEL: Function: adjacent:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @adjacent() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr i8, ptr %a, i64 2
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: straddling:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @straddling() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr i8, ptr %a, i64 1
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: container_of:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @container_of() {
  %a = call ptr @malloc(i64 64)
  %f = getelementptr inbounds i8, ptr %a, i64 8
  %p = getelementptr inbounds i8, ptr %f, i64 -8
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: out_and_back:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @out_and_back() {
  %a = call ptr @malloc(i64 64)
  %f = getelementptr i8, ptr %a, i64 -1000
  %g = getelementptr i8, ptr %f, i64 1004
  %p = getelementptr i8, ptr %a, i64 4
  store i16 1, ptr %g
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: fields_of_elements:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @fields_of_elements(i64 %i, i64 %j) {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr inbounds [3 x i16], ptr %a, i64 %i, i64 0
  %q = getelementptr inbounds [3 x i16], ptr %a, i64 %j, i64 1
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: wrapping_elements:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @wrapping_elements(i64 %i, i64 %j) {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr [3 x i16], ptr %a, i64 %i, i64 0
  %q = getelementptr [3 x i16], ptr %a, i64 %j, i64 1
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: wrapping_constant:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @wrapping_constant() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr i32, ptr %a, i64 4611686018427387905
  %q = getelementptr i8, ptr %a, i64 4
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: huge_steps:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @huge_steps() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr inbounds [1 x i8], ptr %a, i64 0, i64 4
  %f = getelementptr [1 x i8], ptr %a, i64 -576460752303423488, i64 1152921504606846976
  %q = getelementptr i8, ptr %f, i64 -576460752303423484
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: wide_index:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @wide_index() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr i8, ptr %a, i128 18446744073709551616
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: narrow_index:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @narrow_index() {
  %a = call ptr @malloc(i64 64)
  %f = getelementptr i8, ptr %a, i64 1
  %p = getelementptr i8, ptr %f, i1 true
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

@small = internal addrspace(1) global i64 0

; CHECK-LABEL: Function: small_address_space:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @small_address_space() {
  %p = getelementptr i8, ptr addrspace(1) @small, i32 65536
  store i16 1, ptr addrspace(1) @small
  store i16 2, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: Function: index_without_sign:
; CHECK: NoAlias: store i16 2, {{.*}} <-> store i16 1,
define void @index_without_sign(i64 %i) {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr inbounds nuw { i16, [4 x i16] }, ptr %a, i64 0, i32 1, i64 %i
  store i16 1, ptr %p
  store i16 2, ptr %a
  ret void
}

; CHECK-LABEL: Function: index_leaves_its_array:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @index_leaves_its_array(i64 %i) {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr inbounds { [4 x i16], i16 }, ptr %a, i64 0, i32 0, i64 %i
  %q = getelementptr inbounds i16, ptr %a, i64 4
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: undef_index:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @undef_index(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %i = select i1 %c, i64 undef, i64 0
  %p = getelementptr inbounds i16, ptr %a, i64 %i
  %q = getelementptr inbounds i16, ptr %a, i64 4
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: vector_index:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @vector_index() {
  %a = call ptr @malloc(i64 64)
  %v = getelementptr i16, ptr %a, <2 x i64> <i64 0, i64 4>
  %p = extractelement <2 x ptr> %v, i32 1
  %q = getelementptr inbounds i16, ptr %a, i64 4
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: scalable_step:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @scalable_step() {
  %a = call ptr @malloc(i64 64)
  %p = getelementptr <vscale x 4 x i32>, ptr %a, i64 1
  %q = getelementptr i8, ptr %a, i64 32
  store i16 1, ptr %p
  store i16 2, ptr %q
  ret void
}

; CHECK-LABEL: Function: masked:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @masked() {
  %a = call ptr @malloc(i64 64)
  %f = getelementptr i8, ptr %a, i64 4
  %p = call ptr @llvm.ptrmask.p0.i64(ptr %f, i64 -8)
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}

; CHECK-LABEL: Function: walking_down:
; CHECK: MayAlias: store i16 2, {{.*}} <-> store i16 1,
define void @walking_down(i1 %c) {
  %a = call ptr @malloc(i64 64)
  %e = getelementptr inbounds i8, ptr %a, i64 64
  br label %loop
loop:
  %f = phi ptr [ %e, %0 ], [ %p, %loop ]
  %p = getelementptr inbounds i8, ptr %f, i64 -2
  br i1 %c, label %loop, label %done
done:
  store i16 1, ptr %a
  store i16 2, ptr %p
  ret void
}
