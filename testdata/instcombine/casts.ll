; RUN: gopt -passes=instcombine -verify-each %s | FileCheck %s
; RUN: gopt -passes=instcombine -pass-remarks=instcombine -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK
; Pointers are typed here, since only those have casts between them. Each rule is followed by a near miss.
declare void @use(...)

; REMARK-DAG: applied cast-of-pointer-cast to %twice
; REMARK-DAG: applied cast-of-pointer-cast to %address
; CHECK-LABEL: @pointers(
; CHECK-NEXT: %twice = bitcast i8* %p to i64*
; CHECK-NEXT: %address = ptrtoint i8* %p to i64
; CHECK-NEXT: %far = addrspacecast i8* %p to i8 addrspace(1)*
; CHECK-NEXT: %other = ptrtoint i8 addrspace(1)* %far to i64
define void @pointers(i8* %p) {
  %once = bitcast i8* %p to i32*
  %twice = bitcast i32* %once to i64*
  %address = ptrtoint i32* %once to i64
  %far = addrspacecast i8* %p to i8 addrspace(1)*
  %other = ptrtoint i8 addrspace(1)* %far to i64
  call void (...) @use(i64* %twice, i64 %address, i64 %other)
  ret void
}

; REMARK-DAG: applied bitcast-undone to %back
; REMARK-DAG: applied bitcast-undone to %same
; CHECK-LABEL: @undone(
; CHECK: %lanes = bitcast {{.*}} to <2 x i16>
; CHECK-NEXT: @use(i32 %x, i32 %x, <2 x i16> %lanes)
define void @undone(i32 %x) {
  %f = bitcast i32 %x to float
  %back = bitcast float %f to i32
  %same = bitcast i32 %x to i32
  %lanes = bitcast float %f to <2 x i16>
  call void (...) @use(i32 %back, i32 %same, <2 x i16> %lanes)
  ret void
}

; REMARK-DAG: applied fcmp-decided to %always
; REMARK-DAG: applied fcmp-decided to %never
; CHECK-LABEL: @decided(
; CHECK-NEXT: %ordered = fcmp ord float %f, %g
; CHECK-NEXT: @use(i1 true, <2 x i1> zeroinitializer, i1 %ordered)
define void @decided(float %f, float %g, <2 x float> %v, <2 x float> %w) {
  %always = fcmp true float %f, %g
  %never = fcmp false <2 x float> %v, %w
  %ordered = fcmp ord float %f, %g
  call void (...) @use(i1 %always, <2 x i1> %never, i1 %ordered)
  ret void
}
