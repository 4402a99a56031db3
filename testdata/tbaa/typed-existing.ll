; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s
; RUN: gopt -passes='tbaa<strip>' -verify-each %s | FileCheck %s --check-prefix=STRIP
; STRIP: load i32, ptr %p, !nontemporal !6{{$}}
; STRIP-NOT: !tbaa

@count = global i32 0

; Tags in either format are kept, and so are the gaps beside them.
; CHECK-LABEL: @plain(
; CHECK-NEXT: load i32, ptr %p, !tbaa !2, !nontemporal !6{{$}}
; CHECK-NEXT: store i32 %1, ptr @count{{$}}
define void @plain(ptr %p) {
  %1 = load i32, ptr %p, !tbaa !2, !nontemporal !6
  store i32 %1, ptr @count
  ret void
}

; CHECK-LABEL: @sized(
; CHECK-NEXT: load i32, ptr %p, !tbaa !5{{$}}
; CHECK-NEXT: store i32 %1, ptr @count{{$}}
define void @sized(ptr %p) {
  %1 = load i32, ptr %p, !tbaa !5
  store i32 %1, ptr @count
  ret void
}

; CHECK-LABEL: @untagged(
; CHECK-NEXT: store i32 0, ptr @count, !tbaa
define void @untagged() {
  store i32 0, ptr @count
  ret void
}

; CHECK: !1 = !{!"int", !0, i64 0}
; CHECK-NEXT: !2 = !{!1, !1, i64 0}
; CHECK: !4 = !{!3, i64 4, !"int"}
; CHECK-NEXT: !5 = !{!4, !4, i64 0, i64 4}
!0 = !{!"plain root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!1, !1, i64 0}
!3 = !{!"sized root"}
!4 = !{!3, i64 4, !"int"}
!5 = !{!4, !4, i64 0, i64 4}
!6 = !{i32 1}
