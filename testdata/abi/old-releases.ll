; The layout that abi adds is right for every release that may read the module, and misleads no later fold.
; RUN: gopt -passes=abi %s | gopt -passes=default | FileCheck %s --check-prefix=OLD
; RUN: gopt -passes=abi -llvm-version=18 %s | gopt -passes=default | FileCheck %s --check-prefix=NEW
target triple = "x86_64-pc-linux-gnu"
; OLD: target datalayout = "{{.*}}-i64:64-f80:128
; NEW: target datalayout = "{{.*}}-i64:64-i128:128-f80:128

%S = type { i64, i128 }

; OLD: ret i64 ptrtoint
; NEW: ret i64 16
define i64 @offset() {
  ret i64 ptrtoint (i128* getelementptr (%S, %S* null, i32 0, i32 1) to i64)
}

; OLD: declare void @padded({{.*}} byval({ i64, i64, i128 }) align 16)
declare void @padded({ i64, i64, i128 })

; OLD: declare void @spilled(i64, i64, i64, i64, i64, i128* byval(i128) align 16)
; NEW: declare void @spilled(i64, i64, i64, i64, i64, i128)
declare void @spilled(i64, i64, i64, i64, i64, i128)
