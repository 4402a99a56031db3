; REQUIRES: opt-16
; RUN: gopt -passes= -verify-each -llvm-version=7 %s | FileCheck %s --check-prefix=V7
; RUN: gopt -passes= -verify-each -llvm-version=16 %s | FileCheck %s --check-prefix=V16
; RUN: gopt -passes= -verify-each -llvm-version=16 %s | opt-16 -disable-output
target triple = "x86_64-unknown-linux-gnu"

; V7: declare void @values({{[^ ]+}} nocapture, {{[^ ]+}}, {{[^ ]+}} nonnull, float){{$}}
; V16: declare void @values(ptr nocapture, ptr nonnull, ptr noundef nonnull, float) #0
declare void @values(ptr captures(none), ptr nonnull captures(address), ptr noundef nonnull, float nofpclass(nan)) #0
declare i32 @mayLoop() #1
declare i32 @returns() #2

; V16: call i32 @returns(){{$}}
; V16: call noundef i32 @returns(), !range
; V16: load i8, ptr %p, align 1{{$}}
define void @ranges(ptr %p) #3 {
  %poisonous = call range(i32 0, 4) i32 @returns()
  %sure = call noundef range(i32 0, 4) i32 @returns()
  %loaded = load i8, ptr %p, align 1, !range !0
  ret void
}

; V7-NOT: attributes #0
; V7: attributes #1 = { nounwind }
; V7: attributes #2 = { nounwind readonly argmemonly }
; V7: attributes #3 = { uwtable "no-frame-pointer-elim"="true" "target-cpu"="haswell" "target-features"="+cmov,+sse2" }
; V16: attributes #3 = { uwtable(sync) "frame-pointer"="all" "target-cpu"="x86-64-v3" "target-features"="+cmov,+cx8,+sse2" }
attributes #0 = { nofree }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind willreturn memory(argmem: read) }
attributes #3 = { uwtable(sync) "frame-pointer"="all" "target-cpu"="x86-64-v3" "target-features"="+cmov,+cx8,+sse2,-evex512" }

; V16: !{i32 0, i32 4}
!0 = !{i8 0, i8 2}
