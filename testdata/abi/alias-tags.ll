; A value and its parts share memory, so their tags must not tell them apart.
; RUN: gopt -passes='abi,tbaa<typed>' %s | FileCheck %s
; RUN: gopt -passes='abi,tbaa<strict>' %s | FileCheck %s
; RUN: gopt -passes='tbaa<typed>,abi' %s | FileCheck %s
; RUN: gopt -passes='tbaa<strict>,abi' %s | FileCheck %s
; RUN: gopt -passes=tbaa,abi %s | FileCheck %s
; RUN: gopt -passes=abi,tbaa %s | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, i32 }
%shorts = type { [6 x i16] }

; CHECK-LABEL: @same(
; CHECK: %p = load %pair, %pair* %{{[0-9]+}}, align 8{{$}}
; CHECK: store %pair %{{[0-9]+}}, %pair* %{{[0-9]+}}, align 8{{$}}
define %pair @same(%pair %p) {
  ret %pair %p
}

; CHECK-LABEL: @two_parts(
; CHECK: %s = load %shorts, %shorts* %{{[0-9]+}}, align 8{{$}}
; CHECK: store %shorts %{{[0-9]+}}, %shorts* %{{[0-9]+}}, align 8{{$}}
define %shorts @two_parts(%shorts %s) {
  ret %shorts %s
}
