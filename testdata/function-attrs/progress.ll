; mustprogress ends a function's own cycles, and not those of its callees.
; RUN: gopt -passes=function-attrs -verify-each %s | FileCheck %s

declare void @spin() memory(none) nounwind

; CHECK: @callsSpin() [[MAY_SPIN:#[0-9]+]]
define void @callsSpin() mustprogress {
  call void @spin()
  ret void
}

; CHECK: @recurses(i1 %again) [[RETURNS:#[0-9]+]]
define void @recurses(i1 %again) mustprogress {
  br i1 %again, label %more, label %done
more:
  call void @recurses(i1 %again)
  br label %done
done:
  ret void
}

; CHECK:     attributes [[MAY_SPIN]] =
; CHECK-NOT: willreturn
; CHECK:     attributes [[RETURNS]] = {{.*}}willreturn
