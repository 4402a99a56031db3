; RUN: gopt -passes=lower-aggregates -verify-each %s | FileCheck %s
; Pointers are typed here, and the sizes are unknown.

%big = type { i8*, [100 x i32] }

declare i32 @personality(...)

; CHECK: define internal fastcc void @same(%big* noalias align 1 %0, i32 %n, %big* noalias align 1 %1) argmemonly {
; CHECK: call void @llvm.memcpy.p0i8.p0i8.i64({{.*}}, i64 ptrtoint (%big* getelementptr (%big, %big* null, i32 1) to i64), i1 false)
; CHECK-NEXT: ret void
define internal fastcc %big @same(%big %v, i32 %n) readnone speculatable {
  ret %big %v
}

; CHECK-LABEL: @caller(
; CHECK-NOT: {{load|store|phi}} %big
; CHECK: {{^}}  call fastcc void @same(%big* [[ARG:%[0-9]+]], i32 1, %big* [[RESULT:%[0-9]+]])
; CHECK: invoke fastcc void @same(%big* [[ARG]], i32 2, %big* [[RESULT]])
; CHECK-NOT: {{load|store|phi}} %big
define void @caller(%big* %p) personality i32 (...)* @personality {
entry:
  %v = load %big, %big* %p
  %w = tail call fastcc %big @same(%big %v, i32 1)
  %x = invoke fastcc %big @same(%big %w, i32 2) to label %done unwind label %failed
failed:
  %pad = landingpad { i8*, i32 } cleanup
  br label %done
done:
  %y = phi %big [ %x, %entry ], [ %w, %failed ]
  store %big %y, %big* %p
  ret void
}
