; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; With semantic interposition, the loader may replace whatever is not local to the library.
target datalayout = "e-i64:64"

@shared = default global i32 0
@own = dso_local global i32 0

; CHECK-LABEL: define {{.*}}@replaceable(
define default i8 @replaceable() {
  ret i8 1
}

; CHECK-LABEL: define {{.*}}@fixed(
define hidden i8 @fixed() {
  ret i8 1
}

; CHECK-LABEL: define {{.*}}@caller(
define void @caller() {
  %a = call i8 @replaceable()
  ; CHECK: %unsure = add i8 %a,
  %unsure = add i8 %a, 1
  %b = call i8 @fixed()
  ; CHECK: %sure = add nuw nsw i8 %b,
  %sure = add i8 %b, 1
  ; CHECK: %shared = getelementptr i8,
  %shared = getelementptr i8, ptr @shared, i64 4
  ; CHECK: %own = getelementptr inbounds nuw i8,
  %own = getelementptr i8, ptr @own, i64 4
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", i32 1}
