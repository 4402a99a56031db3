; RUN: gopt -passes=sroa -verify-each %s | FileCheck %s

%T = type { ptr, i8, [2 x i64] }

; CHECK-LABEL: @by_type(
; CHECK-NEXT: ret i64 %x
define i64 @by_type(i64 %x) {
  %s = alloca %T
  store %T zeroinitializer, ptr %s
  %array = getelementptr %T, ptr %s, i32 0, i32 2
  %second = getelementptr i64, ptr %array, i32 1
  store i64 %x, ptr %second
  %same = getelementptr %T, ptr %s, i32 0, i32 2, i32 1
  %v = load i64, ptr %same
  ret i64 %v
}

; CHECK-LABEL: @by_offset(
; CHECK-NEXT: alloca %T
define i8 @by_offset() {
  %s = alloca %T
  store %T zeroinitializer, ptr %s
  %field = getelementptr i8, ptr %s, i32 8
  %v = load i8, ptr %field
  ret i8 %v
}

; CHECK-LABEL: @bytes(
; CHECK-NEXT: store <8 x i8> %x, ptr %out
define void @bytes(ptr %out, <8 x i8> %x) {
  %a = alloca { <8 x i8>, ptr }
  store <8 x i8> %x, ptr %a
  %v = load <8 x i8>, ptr %a
  store <8 x i8> %v, ptr %out
  ret void
}
