; RUN: gopt -passes='tbaa<typed>' -verify-each %s -o %t
; RUN: FileCheck %s < %t
; RUN: gopt -passes='tbaa<typed>' %t | cmp %t -
; RUN: gopt -passes='tbaa<strip>' %t | FileCheck %s --check-prefix=STRIP
; STRIP: @copies(
; STRIP-NOT: !tbaa
target datalayout = "e-i64:64"

%T = type { i16, [2 x float], i16 }
@global = global %T zeroinitializer

; Only a whole struct that both ends show gets regions. They cover the padding too.
; CHECK: (ptr %local, ptr @global, i64 16, i1 false), !tbaa.struct [[REGIONS:![0-9]+]]
; CHECK-NEXT: (ptr %rest, ptr @global, i64 12, i1 false){{$}}
; CHECK-NEXT: (ptr %rest, ptr @global, i64 %n, i1 false){{$}}
; CHECK-NEXT: (ptr %rest, ptr %unknown, i64 16, i1 false){{$}}
; CHECK-NEXT: (ptr %other, ptr @global, i64 16, i1 false){{$}}
define void @copies(ptr %unknown, i64 %n) {
  %local = alloca %T
  %rest = alloca %T
  %other = alloca { i64, i64 }
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr @global, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %rest, ptr @global, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %rest, ptr @global, i64 %n, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %rest, ptr %unknown, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %other, ptr @global, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; CHECK: [[CHAR:![0-9]+]] = !{!"i8",
; CHECK-NEXT: !{!"i16",
; CHECK-NEXT: [[I16:![0-9]+]] = !{
; CHECK-NEXT: [[I8:![0-9]+]] = !{[[CHAR]], [[CHAR]], i64 0}
; CHECK-NEXT: !{!"float",
; CHECK-NEXT: [[FLOAT:![0-9]+]] = !{
; CHECK-NEXT: [[REGIONS]] = !{i64 0, i64 2, [[I16]], i64 2, i64 2, [[I8]], i64 4, i64 8, [[FLOAT]],
; CHECK-SAME: i64 12, i64 2, [[I16]], i64 14, i64 2, [[I8]]}
