; Tags under the root that also covered the stack are dropped, and their functions are tagged anew. Others stay.
; RUN: gopt -passes=tbaa -verify-each %s | FileCheck %s

@a = internal global i8 0
@b = internal global i8 0

; CHECK-LABEL: @retagged(
; CHECK: store i8 0, ptr %stack{{$}}
; CHECK-NEXT: store i8 0, ptr @a, !tbaa ![[A:[0-9]+]]
define void @retagged() {
  %stack = alloca i8
  store i8 0, ptr %stack, !tbaa !3
  store i8 0, ptr @a, !tbaa !4
  store i8 0, ptr @b
  ret void
}

; CHECK-LABEL: @mixed_by_inlining(
; CHECK-NEXT: store i8 0, ptr %p, !tbaa !7
; CHECK-NEXT: store i8 1, ptr %p{{$}}
define void @mixed_by_inlining(ptr %p) {
  store i8 0, ptr %p, !tbaa !7
  store i8 1, ptr %p, !tbaa !3
  ret void
}

; CHECK: ![[ROOT:[0-9]+]] = !{!"gopt globals and heap of module {{.*}}"}
; CHECK-NEXT: ![[TYPE:[0-9]+]] = !{!"@a, bytes 0 to 0", ![[ROOT]], i64 0}
; CHECK-NEXT: ![[A]] = !{![[TYPE]], ![[TYPE]], i64 0}
!0 = !{!"gopt classes of module 00112233445566778899aabbccddeeff"}
!1 = !{!"whole", !0, i64 0}
!2 = !{!"part", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!1, !1, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!"omnipotent char", !5, i64 0}
!7 = !{!6, !6, i64 0}
