target triple = "x86_64-unknown-linux-gnu"

define preserve_mostcc void @f(ptr %list, ...) {
  %p = va_arg ptr %list, { i32, i32 }
  ret void
}
