; A line break means nothing.
; RUN: gopt %s | FileCheck %s
; CHECK: @g = global i32 7 align 4
@g = global i32 7
align 4
