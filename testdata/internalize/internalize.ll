; RUN: gopt -passes='internalize<preserve-gv=api;preserve-gv=lib_*>' -verify-each %s | FileCheck %s

; CHECK-NOT: $alone
; CHECK: $shared = comdat any
$alone = comdat any
$shared = comdat any

; CHECK: @data = internal global
; CHECK: @used = global
; CHECK: @llvm.used = appending
; CHECK: @outside = external global
; CHECK: @lib_data = linkonce_odr global
@data = common hidden global i8 0
@used = global i8 0
@llvm.used = appending global [1 x ptr] [ptr @used]
@outside = external global i8
@lib_data = linkonce_odr global i8 0, comdat($shared)

; CHECK: define void @main()
; CHECK: define void @api()
; CHECK: define void @memcpy()
; CHECK: define dllexport void @exported()
; CHECK: define available_externally void @copy()
; CHECK: define linkonce_odr void @shared() comdat {
; CHECK: define internal void @alone() {
define void @main() { ret void }
define void @api() { ret void }
define void @memcpy() { ret void }
define dllexport void @exported() { ret void }
define available_externally void @copy() { ret void }
define linkonce_odr void @shared() comdat { ret void }
define linkonce_odr void @alone() comdat { ret void }
