; RUN: gopt -passes=inline -verify-each %s | FileCheck %s

@type = external constant i8
declare void @throws()
declare void @quiet() nounwind
declare i32 @__gxx_personality_v0(...)
declare i32 @__CxxFrameHandler3(...)

define void @cleansUp() personality ptr @__gxx_personality_v0 {
  call void @quiet()
  call void @throws()
  invoke void @throws() to label %done unwind label %cleanup
cleanup:
  %inner = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %inner
done:
  ret void
}

; CHECK-LABEL: @catches(
; CHECK: call void @quiet()
; CHECK-NEXT: invoke void @throws()
; CHECK-NEXT: unwind label %handler
; CHECK: %inner = landingpad
; CHECK-NEXT: cleanup
; CHECK-NEXT: catch ptr @type
; CHECK-NEXT: br label %handler.split
; CHECK: handler.split:
; CHECK-NEXT: phi i32 [ %which, %handler ], [ 1, %cleanup ]
; CHECK-NEXT: phi { ptr, i32 } [ %outer, %handler ], [ %inner, %cleanup ]
define i32 @catches() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @cleansUp() to label %done unwind label %handler
handler:
  %which = phi i32 [ 1, %entry ]
  %outer = landingpad { ptr, i32 } catch ptr @type
  ret i32 %which
done:
  ret i32 0
}

; CHECK-LABEL: @adopts() personality ptr @__gxx_personality_v0
; CHECK: resume
define void @adopts() {
  call void @cleansUp()
  ret void
}

define void @kept() noinline {
  call void @throws()
  ret void
}

define void @plain() {
  call void @kept()
  ret void
}

; CHECK-LABEL: @funclets(
; CHECK-NEXT: invoke void @cleansUp()
; CHECK: call void @kept() [ "funclet"(token %pad) ]
define void @funclets() personality ptr @__CxxFrameHandler3 {
  invoke void @cleansUp() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  call void @plain() [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}
