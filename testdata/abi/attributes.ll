; Attributes follow their values, and go where they would no longer be true.
; RUN: gopt -passes=abi -verify-each %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%big = type { i64, i64, i64 }

; CHECK: declare signext i8 @neighbours(i64, double, i16 signext, ptr noundef nonnull, i1 signext)
declare signext i8 @neighbours({ i64, double }, i16 signext, ptr noundef nonnull, i1 signext)
; Padding is undef.
; CHECK: declare i64 @padded(i64){{$}}
declare noundef { i8, i32 } @padded({ i8, i32 } noundef)
; CHECK: declare <2 x float> @classes(<2 x float>, float nofpclass(nan))
declare nofpclass(nan) [2 x float] @classes([2 x float] nofpclass(nan), float nofpclass(nan))
; CHECK: declare i64 @gives_back(i64){{$}}
declare %pair @gives_back(%pair returned)
; CHECK: declare ptr @gives_pointer(i64, ptr returned)
declare ptr @gives_pointer(%pair, ptr returned)
; CHECK: declare ptr @allocates(i64, i64, i64, i32) allocsize(2,3)
declare ptr @allocates({ i64, i64 }, i64, i32) allocsize(1, 2)
; CHECK: declare void @half_lowered(ptr sret(%big), ptr byval(%big) align 8, i64)
declare void @half_lowered(ptr sret(%big), ptr byval(%big) align 8, %pair)

; CHECK: declare i64 @pure_in_registers(i64) #0
declare %pair @pure_in_registers(%pair) #0
; CHECK: declare void @pure_in_memory(ptr noalias sret(%big) align 8) nounwind "key"="value" memory(argmem: readwrite)
declare %big @pure_in_memory() #0
; CHECK: declare i32 @reads(ptr byval(%big) align 8) memory(read, argmem: readwrite)
declare i32 @reads(%big) memory(read)
; What was other memory is now reached through an argument.
; CHECK: declare void @writes_member(ptr, i64) memory(write, argmem: readwrite)
declare void @writes_member({ ptr, i64 }) memory(write, argmem: none)
; And here the other way round.
; CHECK: declare void @gathers(ptr byval(<16 x ptr>) align 128) memory(read, argmem: readwrite){{$}}
declare void @gathers(<16 x ptr>) memory(argmem: read)
; CHECK: declare void @broker(i64, i64, ptr){{$}}
declare !callback !0 void @broker({ i64, i64 }, ptr)

; CHECK-LABEL: @calls(
; CHECK: call void @pure_in_memory({{.*}}) nounwind "key"="value" memory(argmem: readwrite), !annotation
; CHECK: = call <2 x float> @classes(<2 x float> %{{[0-9]+}}, float 0.0{{.*}}) "gopt-abi-lowered"{{$}}
; CHECK: call i32 @reads({{.*}}){{$}}
define void @calls() {
  call %big @pure_in_memory() #0, !annotation !2
  call fast [2 x float] @classes([2 x float] zeroinitializer, float 0.0), !fpmath !3
  call i32 @reads(%big zeroinitializer), !tbaa !4
  ret void
}

attributes #0 = { nounwind speculatable memory(none) "key"="value" }

!0 = !{!1}
!1 = !{i64 1, i1 false}
!2 = !{!"kept"}
!3 = !{float 2.5}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6}
!6 = !{!"root"}
