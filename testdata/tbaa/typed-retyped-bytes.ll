; RUN: gopt -passes='tbaa<typed>' -verify-each %s | FileCheck %s
; A loop over bytes can copy a whole struct. An access to a member of one byte can't.
target datalayout = "e-i64:64"

%S = type { i8, i32 }

declare void @fill(ptr)

; CHECK-LABEL: @member(
; CHECK: load i32, ptr %second, !tbaa
define i32 @member(ptr %to) {
  %t = alloca %S
  call void @fill(ptr %t)
  %first = getelementptr %S, ptr %t, i64 0, i32 0
  %byte = load i8, ptr %first
  store i8 %byte, ptr %to
  %second = getelementptr %S, ptr %t, i64 0, i32 1
  %n = load i32, ptr %second
  ret i32 %n
}

; CHECK-LABEL: @any_byte(
; CHECK: load i32, ptr %second{{$}}
define i32 @any_byte(ptr %to, i64 %i) {
  %t = alloca %S
  call void @fill(ptr %t)
  %at = getelementptr i8, ptr %t, i64 %i
  %byte = load i8, ptr %at
  store i8 %byte, ptr %to
  %second = getelementptr %S, ptr %t, i64 0, i32 1
  %n = load i32, ptr %second
  ret i32 %n
}
