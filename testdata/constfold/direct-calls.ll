; REQUIRES: opt-22
; RUN: gopt -passes=mem2reg,constfold %s -o %t
; RUN: FileCheck %s < %t
; RUN: opt-22 -S %t | FileCheck %s --check-prefix=KEPT
; A call whose callee becomes known is still one that LLVM's verifier accepts.
; KEPT: !DISubprogram(name: "without_location"

; CHECK-LABEL: @authenticated(
; CHECK-NEXT: [[CALLEE:%[0-9]+]] = bitcast ptr @callee to ptr
; CHECK-NEXT: call void [[CALLEE]]() [ "ptrauth"(i32 0, i64 0) ]
define void @authenticated() {
  %slot = alloca ptr
  store ptr @callee, ptr %slot
  %target = load ptr, ptr %slot
  call void %target() [ "ptrauth"(i32 0, i64 0) ]
  ret void
}

; CHECK-LABEL: @without_location(
; CHECK-NEXT: call void @callee(), !dbg ![[AT:[0-9]+]]
; CHECK: ![[AT]] = !DILocation(line: 0, scope: !3)
define void @without_location() !dbg !3 {
  %target = select i1 true, ptr @callee, ptr null
  call void %target()
  ret void
}

define void @callee() !dbg !4 {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "without_location", unit: !0, spFlags: DISPFlagDefinition)
!4 = distinct !DISubprogram(name: "callee", unit: !0, spFlags: DISPFlagDefinition)
