; RUN: gopt -passes=licm -verify-each %s | FileCheck %s
; RUN: gopt -passes=licm -pass-remarks-missed=. -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY

target datalayout = "e-i64:64"

declare i1 @again() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @use(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @may_throw() memory(inaccessiblemem: readwrite)
declare void @see(ptr)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
@g = global i32 0, align 4

; CHECK-LABEL: @sure(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: {{load|store}}
; CHECK: exit:
; CHECK-NEXT: store i32
define void @sure(ptr %p) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %p, align 4
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @global_may_be_shared(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
; WHY: store not moved out of loop %loop: it may not run, and another thread
define void @global_may_be_shared(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr @g, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr @g, align 4
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @local(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: {{load|store}}
; CHECK: exit:
; CHECK-NEXT: store i32
define void @local(i1 %c) {
entry:
  %x = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %x)
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %x, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %x, align 4
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  call void @see(ptr %x)
  ret void
}

; CHECK-LABEL: @escaped_local(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
define void @escaped_local(i1 %c) {
entry:
  %x = alloca i32, align 4
  call void @see(ptr %x)
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %x, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %x, align 4
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Its slot may be that of another variable by now.
; CHECK-LABEL: @dead_local(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
define void @dead_local(i1 %c) {
entry:
  %x = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %x)
  call void @llvm.lifetime.end.p0(ptr %x)
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %x, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %x, align 4
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_be_null(
; CHECK: loop:
; CHECK: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
; WHY: its memory may not be safe to load
define void @may_be_null(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %p, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %p, align 4
  br label %latch
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @caller_catches(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
; WHY: an exception may leave the loop
define void @caller_catches(ptr %p) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %p, align 4
  call void @may_throw()
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @dies_on_unwind(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: {{load|store}}
; CHECK: exit:
; CHECK-NEXT: store i32
define void @dies_on_unwind() {
entry:
  %x = alloca i32, align 4
  br label %loop
loop:
  %v = load i32, ptr %x, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %x, align 4
  call void @may_throw()
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  call void @see(ptr %x)
  ret void
}

; CHECK-LABEL: @read_by_other(
; CHECK: %initial = load
; CHECK: loop:
; CHECK-NOT: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
; WHY: its memory may be read by %seen = load
define void @read_by_other(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %p, align 4
  %seen = load i8, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @written_by_other(
; CHECK: loop:
; CHECK: load i32
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store
define void @written_by_other(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p, align 4
  %next = add i32 %v, 1
  store i32 %next, ptr %p, align 4
  store i8 0, ptr %q
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @tags_of_a_store_that_may_not_run(
; CHECK: then:
; CHECK: store i32 %next
; CHECK: exit:
; CHECK-NOT: store i32
define void @tags_of_a_store_that_may_not_run(i1 %c, i64 %i) {
entry:
  %x = alloca i32, align 4
  %any = getelementptr i8, ptr %x, i64 %i
  br label %loop
loop:
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %x, align 4, !tbaa !0
  %next = add i32 %v, 1
  store i32 %next, ptr %x, align 4, !tbaa !0
  br label %latch
latch:
  store float 1.0, ptr %any, !tbaa !3
  %f = load float, ptr %any, !tbaa !3
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  call void @see(ptr %x)
  ret void
}

; CHECK-LABEL: @landing_pad(
; CHECK: loop:
; CHECK-NOT: store
; CHECK: landingpad
; CHECK-NEXT: cleanup
; CHECK-NEXT: store i32 %next, ptr %p
define void @landing_pad(ptr %p) personality ptr @see {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  %next = add i32 %v, 1
  store i32 %next, ptr %p
  invoke void @may_throw() to label %loop unwind label %pad
pad:
  %caught = landingpad i32 cleanup
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}
!3 = !{!4, !4, i64 0}
!4 = !{!"float", !2, i64 0}
