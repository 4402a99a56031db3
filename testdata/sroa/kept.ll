; RUN: gopt -passes=sroa -verify-each -pass-remarks-missed=sroa %s -o /dev/null 2>&1 | FileCheck %s

target datalayout = "e-ni:1"

declare void @take(ptr)

define i64 @f(i64 %i, ptr %in, ptr %out, ptr addrspace(1) %managed) {
; CHECK: %escaping has its address taken by call void @take
  %escaping = alloca [2 x i32]
  call void @take(ptr %escaping)
; CHECK: %indexed is accessed at an offset that is not constant
  %indexed = alloca [2 x i32]
  %element = getelementptr i32, ptr %indexed, i64 %i
  store i32 0, ptr %element
; CHECK: %watched has a volatile access
  %watched = alloca [2 x i32]
  store volatile i32 0, ptr %watched
; CHECK: %filled is accessed with a length that is not constant
  %filled = alloca [2 x i32]
  call void @llvm.memset.p0.i64(ptr %filled, i8 0, i64 %i, i1 false)
; CHECK: %small is accessed outside its bounds
  %small = alloca i16
  store i32 0, ptr %small
; CHECK: %buffer holds bytes that are copied on
  %buffer = alloca [24 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %buffer, ptr %in, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %buffer, i64 24, i1 false)
; CHECK: %shifted is copied onto itself
  %shifted = alloca [4 x i8]
  %next = getelementptr i8, ptr %shifted, i64 1
  call void @llvm.memmove.p0.p0.i64(ptr %next, ptr %shifted, i64 3, i1 false)
; CHECK: %punned holds a type that can't be converted
  %punned = alloca i64
  store ptr addrspace(1) %managed, ptr %punned
  %bits = load i64, ptr %punned
  ret i64 %bits
}

; The phi tells one trip's memory from the next.
; CHECK: %node is one of several addresses in %previous = phi
define i32 @list(i1 %c, ptr %first) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ %first, %entry ], [ %node, %loop ]
  %node = alloca i32
  store i32 1, ptr %node
  %v = load i32, ptr %previous
  br i1 %c, label %loop, label %end
end:
  ret i32 %v
}

declare i32 @setjmp(ptr) returns_twice

; CHECK: %state may be stored to after a call that returns twice
define i32 @jump(ptr %buffer) {
  %state = alloca [1 x i32]
  store i32 0, ptr %state
  call i32 @setjmp(ptr %buffer)
  %v = load i32, ptr %state
  store i32 1, ptr %state
  call void @take(ptr %buffer)
  ret i32 %v
}
