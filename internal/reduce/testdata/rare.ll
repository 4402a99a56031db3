; Modules for which LLVM has rules that irutil.Verify lacks.
declare void @fail(ptr swifterror)
define void @swift() {
  %error = alloca swifterror ptr
  call void @fail(ptr swifterror %error)
  ret void
}
; ---
declare void @llvm.gcroot(ptr, ptr)
define void @collected() gc "shadow-stack" {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  ret void
}
; ---
declare i32 @llvm.experimental.deoptimize.i32(...)
define i32 @bail() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %r
}
; ---
declare void @llvm.localescape(...)
define void @parent() {
  %slot = alloca i32
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}
; ---
@a = global i32 1
@b = global i32 2
@llvm.used = appending global [2 x ptr] [ptr @a, ptr @b], section "llvm.metadata"
@imported = available_externally dllimport global i32 3
