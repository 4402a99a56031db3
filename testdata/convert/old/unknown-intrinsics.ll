; RUN: gopt -O2 -verify-each %s | FileCheck %s
; RUN: not gopt -O2 -llvm-version=7 %s 2>&1 | FileCheck %s --check-prefix=ASKED
; An old module goes back to its own release with what it came with. Only a conversion that is asked for refuses that.

; CHECK: call void @llvm.vendor.barrier()
; CHECK: call i64 @llvm.objectsize.i64.p0i8(i8* %p, i1 false)
; ASKED: no LLVM from 7 to 22 defines the intrinsic @llvm.vendor.barrier
define i64 @size(i8* %p) {
  call void @llvm.vendor.barrier()
  %n = call i64 @llvm.objectsize.i64.p0i8(i8* %p, i1 false)
  ret i64 %n
}

declare void @llvm.vendor.barrier()
declare i64 @llvm.objectsize.i64.p0i8(i8*, i1)

!llvm.ident = !{!0}
!0 = !{!"clang version 3.9.0"}
