; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

declare void @throws()
declare void @safe() nounwind
declare i32 @__gxx_personality_v0(...)
declare i32 @__C_specific_handler(...)

; CHECK-LABEL: @calls(
; CHECK-NEXT: call void @safe()
; CHECK-NEXT: call void @throws()
; CHECK-NEXT: ret void
define void @calls() personality ptr @__gxx_personality_v0 {
  invoke void @safe() to label %next unwind label %catch
next:
  invoke void @throws() to label %done unwind label %empty
done:
  ret void
catch:
  %c = landingpad { ptr, i32 } catch ptr null
  ret void
empty:
  %e = landingpad { ptr, i32 } cleanup
  %object = extractvalue { ptr, i32 } %e, 0
  %selector = extractvalue { ptr, i32 } %e, 1
  %half = insertvalue { ptr, i32 } poison, ptr %object, 0
  %whole = insertvalue { ptr, i32 } %half, i32 %selector, 1
  resume { ptr, i32 } %whole
}

; CHECK-LABEL: @other_exception(
; CHECK-NEXT: invoke void @throws()
define void @other_exception(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @throws() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  %other = insertvalue { ptr, i32 } %e, ptr %p, 0
  resume { ptr, i32 } %other
}

; CHECK-LABEL: @hardware_faults(
; CHECK-NEXT: invoke void @safe()
define void @hardware_faults() personality ptr @__C_specific_handler {
  invoke void @safe() to label %done unwind label %pad
done:
  ret void
pad:
  %p = cleanuppad within none []
  call void @safe() [ "funclet"(token %p) ]
  cleanupret from %p unwind to caller
}

; CHECK-LABEL: @pads(
; CHECK: unwind label %[[PAD:[ab]]]
; CHECK: unwind label %[[PAD]]
; CHECK: unwind label %c
define void @pads() personality ptr @__gxx_personality_v0 {
  invoke void @throws() to label %second unwind label %a
second:
  invoke void @throws() to label %third unwind label %b
third:
  invoke void @throws() to label %done unwind label %c
done:
  ret void
a:
  %x = landingpad { ptr, i32 } cleanup
  br label %cleanup
b:
  %y = landingpad { ptr, i32 } cleanup
  br label %cleanup
c:
  %z = landingpad { ptr, i32 } catch ptr null
  br label %cleanup
cleanup:
  %e = phi { ptr, i32 } [ %x, %a ], [ %y, %b ], [ %z, %c ]
  call void @safe()
  resume { ptr, i32 } %e
}
