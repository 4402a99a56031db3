; REQUIRES: opt-7, opt-14
; RUN: gopt -llvm-version=7 -verify-each %s -o %t
; RUN: FileCheck %s --check-prefixes=CHECK,SEVEN < %t
; RUN: opt-7 -disable-output %t
; RUN: gopt -llvm-version=14 -verify-each %s -o %t
; RUN: FileCheck %s --check-prefixes=CHECK,FOURTEEN < %t
; RUN: opt-14 -disable-output %t

; CHECK: add nuw nsw i32
; CHECK-NEXT: or i32
; CHECK-NEXT: zext i32
; CHECK-NEXT: uitofp i32
; CHECK-NEXT: trunc i32
; CHECK-NEXT: icmp ult
; CHECK-NEXT: getelementptr inbounds i32
; CHECK-NEXT: getelementptr i32
; CHECK-NEXT: ptrtoint
; CHECK-NEXT: fpext float
; SEVEN-NEXT: select i1
; FOURTEEN-NEXT: select nnan i1
; CHECK-NEXT: call { float, float } @pair()
; SEVEN: phi float
; FOURTEEN: phi nsz float
define void @f(i32 %x, ptr %p, float %f) {
entry:
  %0 = add nuw nsw i32 %x, 1
  %2 = or disjoint i32 %x, 1
  %4 = zext nneg i32 %x to i64
  %6 = uitofp nneg i32 %x to float
  %8 = trunc nuw nsw i32 %x to i8
  %c = icmp samesign ult i32 %x, 1
  %10 = getelementptr inbounds nuw i32, ptr %p, i64 1
  %12 = getelementptr nusw i32, ptr %p, i64 1
  %14 = ptrtoaddr ptr %p to i64
  %16 = fpext fast float %f to double
  %18 = select nnan i1 %c, float %f, float 0.0
  %20 = call nnan { float, float } @pair()
  br label %next
next:
  %22 = phi nsz float [ %f, %entry ]
  ret void
}

declare { float, float } @pair()
