; RUN: gopt -passes='tbaa<typed>' -verify-each %s -o %t
; RUN: FileCheck %s < %t
; A second run changes nothing, and strip takes every tag away.
; RUN: gopt -passes='tbaa<typed>' %t | cmp %t -
; RUN: gopt -passes='tbaa<strip>' %t | FileCheck %s --check-prefix=STRIP
; STRIP: @scalars(
; STRIP-NOT: !tbaa

; CHECK-LABEL: @scalars(
; CHECK-NEXT: load i32, ptr %p, !tbaa [[I32:![0-9]+]]
; CHECK-NEXT: store float 0.0{{.*}}, !tbaa [[FLOAT:![0-9]+]]
; CHECK-NEXT: load i8, ptr %p, !tbaa [[I8:![0-9]+]]
; CHECK-NEXT: load i1, ptr %p, !tbaa [[I1:![0-9]+]]
; CHECK-NEXT: load i24, ptr %p, !tbaa [[I24:![0-9]+]]
; CHECK-NEXT: load ptr, ptr %p, !tbaa [[PTR:![0-9]+]]
; CHECK-NEXT: load ptr addrspace(1), ptr %p, !tbaa [[PTR]]
; CHECK-NEXT: atomicrmw {{.*}}, !tbaa [[I32]]
; CHECK-NEXT: cmpxchg {{.*}}, !tbaa [[I32]]
define void @scalars(ptr %p) {
  %a = load i32, ptr %p
  store float 0.0, ptr %p
  %b = load i8, ptr %p
  %c = load i1, ptr %p
  %d = load i24, ptr %p
  %e = load ptr, ptr %p
  %f = load ptr addrspace(1), ptr %p
  %g = atomicrmw add ptr %p, i32 1 seq_cst, align 4
  %h = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst, align 4
  ret void
}

; A whole value has the tag of its parts, if they agree.
; CHECK-LABEL: @whole(
; CHECK-NEXT: load <4 x float>, ptr %p, !tbaa [[FLOAT]]
; CHECK-NEXT: load <vscale x 4 x i32>, ptr %p, !tbaa [[I32]]
; CHECK-NEXT: load { i32, [2 x i32] }, ptr %p, !tbaa [[I32]]
; CHECK-NEXT: load { i32, float }, ptr %p{{$}}
; CHECK-NEXT: load { i32, i8 }, ptr %p{{$}}
; CHECK-NEXT: load {}, ptr %p{{$}}
define void @whole(ptr %p) {
  %a = load <4 x float>, ptr %p
  %b = load <vscale x 4 x i32>, ptr %p
  %c = load { i32, [2 x i32] }, ptr %p
  %d = load { i32, float }, ptr %p
  %e = load { i32, i8 }, ptr %p
  %f = load {}, ptr %p
  ret void
}

; An access that plainly has another type than its memory stays untagged. An offset in bytes shows no type.
; CHECK-LABEL: @mismatch(
; CHECK: load i32, ptr %pair, !tbaa [[I32]]
; CHECK-NEXT: load i64, ptr %pair{{$}}
; CHECK: load i32, ptr %byte, !tbaa [[I32]]
define void @mismatch(ptr %p) {
  %pair = alloca { i32, i32 }
  %a = load i32, ptr %pair
  %b = load i64, ptr %pair
  %byte = getelementptr i8, ptr %p, i64 4
  %c = load i32, ptr %byte
  ret void
}

; CHECK-DAG: [[ROOT:![0-9]+]] = !{!"gopt typed"}
; CHECK-DAG: [[CHAR:![0-9]+]] = !{!"i8", [[ROOT]], i64 0}
; CHECK-DAG: [[I8]] = !{[[CHAR]], [[CHAR]], i64 0}
; CHECK-DAG: [[I32_TYPE:![0-9]+]] = !{!"i32", [[CHAR]], i64 0}
; CHECK-DAG: [[I32]] = !{[[I32_TYPE]], [[I32_TYPE]], i64 0}
; CHECK-DAG: [[FLOAT_TYPE:![0-9]+]] = !{!"float", [[CHAR]], i64 0}
; CHECK-DAG: [[FLOAT]] = !{[[FLOAT_TYPE]], [[FLOAT_TYPE]], i64 0}
; CHECK-DAG: [[I1_TYPE:![0-9]+]] = !{!"i1", [[CHAR]], i64 0}
; CHECK-DAG: [[I1]] = !{[[I1_TYPE]], [[I1_TYPE]], i64 0}
; CHECK-DAG: [[I24_TYPE:![0-9]+]] = !{!"i24", [[CHAR]], i64 0}
; CHECK-DAG: [[I24]] = !{[[I24_TYPE]], [[I24_TYPE]], i64 0}
; CHECK-DAG: [[PTR_TYPE:![0-9]+]] = !{!"ptr", [[CHAR]], i64 0}
; CHECK-DAG: [[PTR]] = !{[[PTR_TYPE]], [[PTR_TYPE]], i64 0}
