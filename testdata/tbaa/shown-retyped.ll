; RUN: gopt -passes='tbaa<strict>' -verify-each %s | FileCheck %s
; The callee may come to read the variable as a member.
target datalayout = "e-i64:64"

%struct.pair = type { i32, i32 }
@variable = global i64 0

; CHECK: store i64 1, ptr @variable, !tbaa
; CHECK: load i32, ptr %second{{$}}
define void @copy() {
  %t = alloca %struct.pair
  store i64 1, ptr @variable
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr @variable, i64 8, i1 false)
  call i32 @read(ptr %t)
  ret void
}

define i32 @read(ptr %p) {
  %second = getelementptr %struct.pair, ptr %p, i64 0, i32 1
  %value = load i32, ptr %second
  ret i32 %value
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
