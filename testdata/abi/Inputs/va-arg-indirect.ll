target triple = "x86_64-unknown-linux-gnu"

define win64cc void @f(ptr %list, ...) {
  %p = va_arg ptr %list, i128
  ret void
}
