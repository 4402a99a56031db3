; Only a vector that fills one HVX register, or two, is returned in them.
; RUN: gopt -passes=abi -llvm-version=22 -mtriple=hexagon-linux-musl %s | FileCheck %s

; CHECK: declare inreg <64 x i32> @pair()
declare <64 x i32> @pair() "target-features"="+hvxv68,+hvx-length128b"
; CHECK: declare void @half(ptr {{.*}}sret(<16 x i32>)
declare <16 x i32> @half() "target-features"="+hvxv68,+hvx-length128b"
; CHECK: declare void @off(ptr {{.*}}sret(<32 x i32>)
declare <32 x i32> @off() "target-features"="+hvxv68,+hvx-length128b,-hvx"
