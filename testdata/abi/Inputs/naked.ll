target triple = "x86_64-unknown-linux-gnu"

define void @f({ i32, i32 } %p) naked {
  unreachable
}
