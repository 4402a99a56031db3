; Calls in a funclet keep their bundle, and the pads stay first in their blocks.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-pc-windows-msvc"

%big = type { i64, i64, i64 }

declare %big @large(%big)
declare i32 @__CxxFrameHandler3(...)

; CHECK-LABEL: define void @catches(ptr noalias sret(%big) align 8 %0, ptr %x.addr)
; CHECK:      catch:
; CHECK-NEXT:   %pad = catchpad
; CHECK:        invoke void @large(ptr noalias sret(%big) align 8 %{{[0-9]+}}, ptr %{{[0-9]+}}) [ "funclet"(token %pad) ]
; CHECK:      cleanup:
; CHECK-NEXT:   %inner = cleanuppad
; CHECK:        call void @large({{.*}}) [ "funclet"(token %inner) ]
define %big @catches(%big %x) personality ptr @__CxxFrameHandler3 {
entry:
  %a = invoke %big @large(%big %x) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %catch] unwind to caller
catch:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  %b = invoke %big @large(%big %x) [ "funclet"(token %pad) ] to label %caught unwind label %cleanup
caught:
  catchret from %pad to label %done
cleanup:
  %inner = cleanuppad within %pad []
  %c = call %big @large(%big %x) [ "funclet"(token %inner) ]
  cleanupret from %inner unwind to caller
done:
  %r = phi %big [ %a, %entry ], [ %b, %caught ]
  ret %big %r
}
