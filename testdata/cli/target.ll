; RUN: gopt -passes=constfold -mtriple=i386-linux-gnu %s | FileCheck %s --check-prefix=TRIPLE
; TRIPLE: target triple = "i386-unknown-linux-gnu"
; TRIPLE: ret i64 4

; RUN: gopt -passes=constfold -data-layout=e-p:16:16 %s | FileCheck %s --check-prefix=LAYOUT
; LAYOUT: target datalayout = "e-p:16:16"
; LAYOUT: ret i64 2

; RUN: not gopt -data-layout=e-p:x %s 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: gopt: error: -data-layout:

define i64 @pointer_size() {
  %end = getelementptr ptr, ptr null, i32 1
  %size = ptrtoint ptr %end to i64
  ret i64 %size
}
