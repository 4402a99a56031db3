target triple = "x86_64-unknown-linux-gnu"

declare void @f({ i32, i32 } inreg)
