; A slot may end up in a coroutine's frame, so nothing reads one after the frame is freed.
; RUN: gopt -passes=lower-aggregates -verify-each %s | FileCheck %s

declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @free(ptr)

; CHECK: define internal void @late([100 x i8] %v)
define internal void @late([100 x i8] %v) {
  ret void
}

; CHECK-LABEL: @coroutine(
; CHECK: %stored = load [100 x i8], ptr %from
; CHECK: %read = load [100 x i8], ptr %from
; CHECK: call void @llvm.memcpy
; CHECK: @llvm.coro.suspend
; CHECK: call void @llvm.memcpy
; CHECK: call void @free(
; CHECK-NEXT: store [100 x i8] %stored, ptr %to
; CHECK: extractvalue [100 x i8] %changed, 1
define i8 @coroutine(ptr %memory, ptr %to, ptr %from) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %stored = load [100 x i8], ptr %from
  %read = load [100 x i8], ptr %from
  %changed = freeze [100 x i8] %read
  %early = load [100 x i8], ptr %from
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  store [100 x i8] %early, ptr %to
  %frame = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %frame)
  store [100 x i8] %stored, ptr %to
  br label %end
end:
  call void @late([100 x i8] zeroinitializer)
  %member = extractvalue [100 x i8] %changed, 1
  ret i8 %member
}
