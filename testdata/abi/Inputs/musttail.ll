target triple = "x86_64-unknown-linux-gnu"

define { i32, i32 } @f({ i32, i32 } %p) {
  %r = musttail call { i32, i32 } @f({ i32, i32 } %p)
  ret { i32, i32 } %r
}
