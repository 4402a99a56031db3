; RUN: gopt -passes=default -verify-each %s 2>/dev/null | FileCheck %s
; RUN: gopt -disable-output %s 2>&1 | FileCheck %s --check-prefix=WARN

; WARN: bad-debug-info.ll:8:3: warning: dropping all debug info: the location's outermost scope is the subprogram "g"
; CHECK: define void @f() {
; CHECK-NEXT: ret void{{$}}
define void @f() !dbg !0 {
  ret void, !dbg !2
}

!0 = distinct !DISubprogram(name: "f")
!1 = distinct !DISubprogram(name: "g")
!2 = !DILocation(line: 1, scope: !1)
