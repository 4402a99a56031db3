; Without a lifetime, a slot that a callee sees would move to the coroutine's frame, which may be freed before the call.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "aarch64-unknown-linux-gnu"

%big = type { i64, i64, i64 }

declare %big @make()
declare i32 @take(%big)
declare i32 @personality(...)

; CHECK-LABEL: @coroutine(
; CHECK: call void @llvm.lifetime.start.p0({{.*}}ptr [[RESULT:%.*]])
; CHECK-NEXT: call void @make(ptr {{.*}} [[RESULT]])
; CHECK-NEXT: %v = load %big, ptr [[RESULT]]
; CHECK-NEXT: call void @llvm.lifetime.end.p0({{.*}}ptr [[RESULT]])
; CHECK-NEXT: call void @llvm.lifetime.start.p0({{.*}}ptr [[FIRST:%.*]])
; CHECK-NEXT: store %big %v, ptr [[FIRST]]
; CHECK-NEXT: call i32 @take(ptr [[FIRST]])
; CHECK-NEXT: call void @llvm.lifetime.end.p0({{.*}}ptr [[FIRST]])
; CHECK-NEXT: call void @llvm.lifetime.start.p0({{.*}}ptr [[SECOND:%.*]])
; CHECK: invoke i32 @take(ptr [[SECOND]])
; CHECK: call void @llvm.lifetime.end.p0({{.*}}ptr [[SECOND]])
define i32 @coroutine() presplitcoroutine personality ptr @personality {
entry:
  %v = call %big @make()
  call i32 @take(%big %v)
  %n = invoke i32 @take(%big %v) to label %done unwind label %failed
failed:
  landingpad { ptr, i32 } cleanup
  br label %done
done:
  %result = phi i32 [ %n, %entry ], [ 0, %failed ]
  ret i32 %result
}
