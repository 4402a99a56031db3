; Without tags the store to a balance may change the count. The tags of tbaa<typed> say that it can't.
; RUN: gopt -passes=gvn %s | FileCheck %s --check-prefix=PLAIN
; RUN: gopt -passes='tbaa<typed>,gvn' -verify-each %s | FileCheck %s --check-prefix=TYPED
; RUN: gopt -passes=gvn -pass-remarks-missed=gvn -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHY
target datalayout = "e-i64:64"

%List = type { i16, i64 }
%Account = type { i32, i64 }

; PLAIN: %again = load i64
; TYPED: store i64 0
; TYPED-NEXT: %sum = add i64 %count, %count
; WHY: kept %again: its memory may be written by store i64 0, ptr %balance
define i64 @f(ptr %list, ptr %account) {
  %length = getelementptr %List, ptr %list, i64 0, i32 1
  %balance = getelementptr %Account, ptr %account, i64 0, i32 1
  %count = load i64, ptr %length
  store i64 0, ptr %balance
  %again = load i64, ptr %length
  %sum = add i64 %count, %again
  ret i64 %sum
}
