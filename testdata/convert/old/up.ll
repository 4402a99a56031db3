; What LLVM 6 to 8 left unsaid is spelled out for a later release.
; RUN: gopt -verify-each -llvm-version=14 %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-14 -disable-output %t
; RUN: gopt -verify-each -llvm-version=22 %s | opt-22 -disable-output
; REQUIRES: opt-14, opt-22

deplibs = ["m"]

%pair = type { i64, i64 }

; CHECK: [{ i32, void ()*, i8* } { i32 1, void ()* @start, i8* null }]
@llvm.global_ctors = appending global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @start }]

; CHECK: @chosen = ifunc void (), bitcast (i8* ()* @choose to void ()* ()*)
@chosen = ifunc void (), i8* ()* @choose

define i8* @choose() {
  ret i8* bitcast (void ()* @start to i8*)
}

declare void @start()

; CHECK: declare void @stack(<{ i32 }>* inalloca(<{ i32 }>))
declare void @stack(<{ i32 }>* inalloca)

; CHECK: define void @f(%pair* noalias sret(%pair) %0, %pair* byval(%pair) align 8 %1, i8* %p)
; CHECK: {{^}}3:
; CHECK-NEXT: call void asm "", "r,*m"(i8* %p, i8* elementtype(i8) %p)
; CHECK-NEXT: call void @f(%pair* sret(%pair) %0, %pair* byval(%pair) %1, i8* %p)
; CHECK-NEXT: call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %p, i8* align 4 %p, i64 8, i1 true)
; CHECK-NEXT: call void @llvm.memset.p0i8.i64(i8* %p, i8 1, i64 8, i1 false)
define void @f(%pair* noalias sret, %pair* byval align 8, i8* %p) {
  br label %3

; <label>:3:
  call void asm "", "r,*m"(i8* %p, i8* %p)
  call void @f(%pair* sret %0, %pair* byval %1, i8* %p)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %p, i8* %p, i64 8, i32 4, i1 true)
  call void @llvm.memset.p0i8.i64(i8* %p, i8 1, i64 8, i32 0, i1 false)
  ret void
}

declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)

; CHECK: !DISubprogram(name: "f", isDefinition: false, retainedNodes: !1)
!kept = !{!0}
!0 = !DISubprogram(name: "f", isDefinition: false, variables: !1)
!1 = !{}
