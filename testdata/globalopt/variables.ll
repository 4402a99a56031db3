; RUN: gopt -passes=globalopt -verify-each %s | FileCheck %s --implicit-check-not=gone
; RUN: gopt -passes=globalopt -pass-remarks=globalopt -pass-remarks-missed=globalopt -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK
target datalayout = "e"

; REMARK-DAG: @table is now constant
; REMARK-DAG: @gone_log is never read
; REMARK-DAG: left @escapes alone

; CHECK: @table = internal unnamed_addr constant
; CHECK: @compared = internal constant
; CHECK: @counter = internal unnamed_addr global
; CHECK: @escapes = internal global
; CHECK: @listed = internal global
; CHECK: @volatile = internal global
; CHECK: @root = internal unnamed_addr global
; CHECK: @visible = global
; CHECK: @flag = internal unnamed_addr global
@table = internal global [2 x i32] [i32 1, i32 2]
@compared = internal global i32 0
@counter = internal global i32 0
@escapes = internal global i32 0
@listed = internal global i32 0
@volatile = internal global i32 0
@root = internal global ptr null
@visible = global ptr @listed
@flag = internal global i32 0
@gone_log = internal global [2 x i32] zeroinitializer
@gone_same = internal global i32 5
@gone_once = internal global i32 undef

declare void @use(...)

; CHECK-LABEL: @f(
; CHECK: store ptr %p, ptr @root
; CHECK: @use(i32 %t, i1 %c, i32 %n, ptr @escapes, i32 %l, i32 %v, i32 5, i32 6, i32 %before, i32 1)
define void @f(i64 %i, ptr %p) {
  %at = getelementptr i32, ptr @table, i64 %i
  %t = load i32, ptr %at
  %c = icmp eq ptr %p, @compared
  %r = load i32, ptr @compared
  %n = load i32, ptr @counter
  store i32 %t, ptr @counter
  %l = load i32, ptr @listed
  %v = load volatile i32, ptr @volatile
  store ptr %p, ptr @root
  %slot = getelementptr i32, ptr @gone_log, i64 %i
  store i32 %t, ptr %slot
  store i32 5, ptr @gone_same
  %same = load i32, ptr @gone_same
  %once = load i32, ptr @gone_once
  store i32 6, ptr @gone_once
  %before = load i32, ptr @flag
  store i32 1, ptr @flag
  %after = load i32, ptr @flag
  call void (...) @use(i32 %t, i1 %c, i32 %n, ptr @escapes, i32 %l, i32 %v, i32 %same, i32 %once, i32 %before, i32 %after)
  ret void
}
