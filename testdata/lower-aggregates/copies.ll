; RUN: gopt -passes=lower-aggregates -verify-each %s | FileCheck %s

target datalayout = "e-i64:64-ni:7"

%big = type { i8, [100 x i64] }

declare void @change()

; CHECK-LABEL: @may_overlap(
; CHECK-NEXT: call void @llvm.memmove.p0.p0.i64(ptr align 8 %to, ptr align 2 %from, i64 808, i1 false){{$}}
; CHECK-NEXT: ret
define void @may_overlap(ptr %to, ptr %from) {
  %v = load %big, ptr %from, align 2, !invariant.load !{}
  store %big %v, ptr %to
  ret void
}

; CHECK-LABEL: @apart(
; CHECK-NEXT: call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 808, i1 false) {{strictfp|#[0-9]}}
define void @apart(ptr noalias %to, ptr %from) strictfp {
  %v = load %big, ptr %from
  store %big %v, ptr %to
  ret void
}

; Both snapshots use one slot.
; CHECK-LABEL: @changed(
; CHECK-NEXT: [[SLOT:%.*]] = alloca %big
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 [[SLOT]], ptr align 8 %from,
; CHECK-NEXT: @change()
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 %to, ptr align 8 [[SLOT]],
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 [[SLOT]], ptr align 8 %to,
define void @changed(ptr %to, ptr %from) {
  %v = load %big, ptr %from
  call void @change()
  store %big %v, ptr %to
  %w = load %big, ptr %to
  call void @change()
  store %big %w, ptr %from
  ret void
}

; The member is read where the whole was.
; CHECK-LABEL: @member(
; CHECK-NEXT: [[AT:%.*]] = getelementptr inbounds %big, ptr %p, i32 0, i32 1, i32 2
; CHECK-NEXT: %x = load i64, ptr [[AT]], align 8
; CHECK-NEXT: @change()
define i64 @member(ptr %p) {
  %v = load %big, ptr %p, align 64
  call void @change()
  %x = extractvalue %big %v, 1, 2
  ret i64 %x
}

; CHECK-LABEL: @update(
; CHECK-NEXT: [[AT:%.*]] = getelementptr inbounds %big, ptr %p, i32 0, i32 1, i32 5
; CHECK-NEXT: store i64 %x, ptr [[AT]], align 1
; CHECK-NEXT: ret
define void @update(ptr %p, i64 %x) {
  %v = load %big, ptr %p, align 1
  %w = insertvalue %big %v, i64 %x, 1, 5
  store %big %w, ptr %p, align 1
  ret void
}

; CHECK-LABEL: @choose(
; CHECK: [[SAFE:%.*]] = freeze i1 %c
; CHECK-NEXT: select i1 [[SAFE]], ptr
define void @choose(ptr %p, i1 %c) {
  %v = load %big, ptr %p
  %w = select i1 %c, %big %v, %big zeroinitializer
  store %big %w, ptr %p
  ret void
}

; The alloca must stay in the entry block when a loop splits that.
; CHECK-LABEL: @memcpy_block(
; CHECK: %late = alloca i8
; CHECK-NOT: call
; CHECK: phi i32
; CHECK-NOT: call
; CHECK: ret void
define void @memcpy_block(ptr noalias %to, ptr %from) {
  %v = load %big, ptr %from
  store %big %v, ptr %to
  %late = alloca i8
  ret void
}

; CHECK-LABEL: @huge_volatile(
; CHECK: load volatile i16
; CHECK: store volatile i16
define void @huge_volatile(ptr %to, ptr %from) {
  %v = load volatile [70000 x i16], ptr %from
  store volatile [70000 x i16] %v, ptr %to
  ret void
}

declare i32 @setjmp(ptr) returns_twice

; After a longjmp, %local has changed.
; CHECK-LABEL: @jumps(
; CHECK: memcpy{{.*}}, ptr align 8 %local,
; CHECK-NEXT: @setjmp
define void @jumps(ptr %to, ptr %buffer) {
  %local = alloca %big
  %v = load %big, ptr %local
  call i32 @setjmp(ptr %buffer)
  store %big %v, ptr %to
  store i8 1, ptr %local
  call void @change()
  ret void
}

; Both phis are read before either gets its next input.
; CHECK-LABEL: @swap(
; CHECK: loop:
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 [[OLD:%[0-9]+]], ptr align 8 [[X:%[0-9]+]],
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 [[OTHER:%[0-9]+]], ptr align 8 [[Y:%[0-9]+]],
; CHECK-DAG: memcpy{{.*}}(ptr align 8 [[Y]], ptr align 8 [[OLD]],
; CHECK-DAG: memcpy{{.*}}(ptr align 8 [[X]], ptr align 8 [[OTHER]],
; CHECK: done:
; CHECK-NEXT: memcpy{{.*}}(ptr align 8 %p, ptr align 8 [[OLD]],
define void @swap(ptr %p, ptr %q, i1 %c) {
entry:
  %v = load %big, ptr %p
  br label %loop
loop:
  %x = phi %big [ %v, %entry ], [ %y, %loop ]
  %y = phi %big [ zeroinitializer, %entry ], [ %x, %loop ]
  br i1 %c, label %loop, label %done
done:
  store %big %x, ptr %p
  store %big %y, ptr %q
  ret void
}
