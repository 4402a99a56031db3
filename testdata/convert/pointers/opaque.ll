; Typed pointers become opaque.
; RUN: gopt -passes= -verify-each -llvm-version=16 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-16 -disable-output %t
; REQUIRES: opt-16

; CHECK: %list = type { ptr, [2 x ptr addrspace(1)] }
%list = type { %list*, [2 x i8 addrspace(1)*] }

@text = constant [3 x i8] c"hi\00"
; CHECK: @first = global ptr @text
@first = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i64 0, i64 0)
; CHECK: @second = global ptr getelementptr inbounds ([3 x i8], ptr @text, i64 0, i64 1)
@second = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i64 0, i64 1)

; CHECK-LABEL: define void @f(ptr byval(%list) %l, ptr %h) {
; CHECK-NEXT: store ptr @text, ptr %l
; CHECK-NEXT: call ptr @llvm.ssa.copy.p0(ptr %l)
; CHECK-NEXT: call ptr @llvm.ssa.copy.p0(ptr %h)
; CHECK-NEXT: call i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i16) %h)
define void @f(%list* byval(%list) %l, i16* %h) {
  %cast = bitcast %list* %l to i32**
  store i32* bitcast ([3 x i8]* @text to i32*), i32** %cast
  %a = call %list* @llvm.ssa.copy.p0s_lists(%list* %l)
  %b = call i16* @llvm.ssa.copy.p0i16(i16* %h)
  %c = call i64 @llvm.aarch64.ldxr.p0i16(i16* %h)
  ret void
}

; CHECK: declare ptr @llvm.ssa.copy.p0(ptr
; CHECK-NOT: ssa.copy
declare %list* @llvm.ssa.copy.p0s_lists(%list* returned)
declare i16* @llvm.ssa.copy.p0i16(i16* returned)
declare i64 @llvm.aarch64.ldxr.p0i16(i16*)

; CHECK: !0 = !{ptr @text, ptr null}
!named = !{!0}
!0 = !{i16* bitcast ([3 x i8]* @text to i16*), i8* null}
