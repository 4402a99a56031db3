; The members of a front end's union share their bytes, so their tags must not tell them apart.
; RUN: gopt -passes='tbaa<typed>' %s | FileCheck %s
; RUN: gopt -passes='tbaa<strict>' %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { i32, i32 }
%gopt.union.u = type { [0 x [2 x float]], [0 x %struct.pair], [8 x i8] }

; CHECK: store float %x, ptr %second, align 4{{$}}
; CHECK: load i32, ptr %field, align 4{{$}}
define i32 @bits(ptr %u, float %x) {
  %floats = getelementptr inbounds %gopt.union.u, ptr %u, i32 0, i32 0, i32 0
  %second = getelementptr inbounds float, ptr %floats, i32 1
  store float %x, ptr %second, align 4
  %field = getelementptr inbounds %gopt.union.u, ptr %u, i32 0, i32 1, i32 0, i32 1
  %bits = load i32, ptr %field, align 4
  ret i32 %bits
}
