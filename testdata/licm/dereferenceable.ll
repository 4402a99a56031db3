; RUN: gopt -passes=licm -verify-each %s | FileCheck %s

target datalayout = "e-i64:64"

declare i1 @again(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @release(ptr)

; CHECK-LABEL: @freed(
; CHECK: loop:
; CHECK: load
define void @freed(ptr align 4 dereferenceable(4) %p, i1 %c) {
entry:
  call void @release(ptr %p)
  br label %loop
loop:
  br i1 %c, label %read, label %latch
read:
  %v = load i32, ptr %p
  br label %latch
latch:
  %seen = phi i32 [ 0, %loop ], [ %v, %read ]
  %again = call i1 @again(i32 %seen)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @used_since(
; CHECK: load
; CHECK: loop:
define void @used_since(ptr align 4 dereferenceable(4) %p, i1 %c) {
entry:
  call void @release(ptr %p)
  store i8 0, ptr %p
  br label %loop
loop:
  br i1 %c, label %read, label %latch
read:
  %v = load i32, ptr %p
  br label %latch
latch:
  %seen = phi i32 [ 0, %loop ], [ %v, %read ]
  %again = call i1 @again(i32 %seen)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @writable(
; CHECK: exit:
; CHECK-NEXT: store
define void @writable(ptr noalias writable dereferenceable(8) %p, i1 %c) {
entry:
  %field = getelementptr i8, ptr %p, i64 4
  br label %loop
loop:
  %v = load i32, ptr %field
  br i1 %c, label %write, label %latch
write:
  store i32 1, ptr %field
  br label %latch
latch:
  %again = call i1 @again(i32 %v)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @beyond_writable(
; CHECK: write:
; CHECK-NEXT: store
; CHECK: exit:
; CHECK-NEXT: ret
define void @beyond_writable(ptr noalias writable dereferenceable(8) %p, i1 %c) {
entry:
  %field = getelementptr i8, ptr %p, i64 8
  br label %loop
loop:
  %v = load i32, ptr %field
  br i1 %c, label %write, label %latch
write:
  store i32 1, ptr %field
  br label %latch
latch:
  %again = call i1 @again(i32 %v)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
