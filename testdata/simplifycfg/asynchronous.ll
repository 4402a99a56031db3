; RUN: gopt -passes=simplifycfg -verify-each %s | FileCheck %s

; With this flag a handler also gets hardware faults, whatever the personality is called.
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"eh-asynch", i32 1}

declare void @may_fault() nounwind
declare void @clean_up()
declare i32 @__gxx_personality_seh0(...)

; CHECK-LABEL: @keeps_invoke(
; CHECK-NEXT: invoke void @may_fault()
define void @keeps_invoke() personality ptr @__gxx_personality_seh0 {
  invoke void @may_fault() to label %done unwind label %pad
done:
  ret void
pad:
  %exception = landingpad { ptr, i32 } cleanup
  call void @clean_up()
  resume { ptr, i32 } %exception
}
