; An invoke's result is rebuilt on its normal edge, in a block of its own.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%big = type { i64, i64, i64 }

declare %pair @small(%pair)
declare %big @large(%big)
declare i32 @consume(%pair)
declare i32 @personality(...)

; CHECK-LABEL: define i64 @two_into_one_phi(
; CHECK:      left:
; CHECK:        invoke i64 @small(i64
; CHECK-NEXT:     to label %[[LEFT:[0-9]+]] unwind label %pad
; CHECK:      [[LEFT]]:
; CHECK:        %a = load %pair
; CHECK-NEXT:   br label %done
; CHECK:      right:
; CHECK:        to label %[[RIGHT:[0-9]+]] unwind label %pad
; CHECK:        %r = phi %pair [ %a, %[[LEFT]] ], [ %b, %[[RIGHT]] ]
; CHECK:        %from = phi i32 [ 1, %left ], [ 2, %right ]
define %pair @two_into_one_phi(i1 %c, %pair %p) personality ptr @personality {
  br i1 %c, label %left, label %right
left:
  %a = invoke %pair @small(%pair %p) to label %done unwind label %pad
right:
  %b = invoke %pair @small(%pair zeroinitializer) to label %done unwind label %pad
done:
  %r = phi %pair [ %a, %left ], [ %b, %right ]
  ret %pair %r
pad:
  %from = phi i32 [ 1, %left ], [ 2, %right ]
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}

; CHECK-LABEL: define void @loops_to_itself(
; CHECK:        %x = phi %big [ zeroinitializer, %entry ], [ %next, %[[BACK:[0-9]+]] ]
; CHECK:        invoke void @large(ptr noalias sret(%big) align 8 %[[SLOT:[0-9]+]], ptr byval(%big) align 8
; CHECK:      [[BACK]]:
; CHECK-NEXT:   %next = load %big, ptr %[[SLOT]]
; CHECK-NEXT:   br label %loop
define void @loops_to_itself() personality ptr @personality {
entry:
  br label %loop
loop:
  %x = phi %big [ zeroinitializer, %entry ], [ %next, %loop ]
  %next = invoke %big @large(%big %x) to label %loop unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  ret void
}

; CHECK-LABEL: define i32 @result_stays(
; CHECK:        %r = invoke i32 @consume(i64
; CHECK-NEXT:     to label %done unwind label %pad
define i32 @result_stays(%pair %p) personality ptr @personality {
  %r = invoke i32 @consume(%pair %p) to label %done unwind label %pad
done:
  ret i32 %r
pad:
  %e = landingpad { ptr, i32 } cleanup
  ret i32 0
}
