target triple = "x86_64-unknown-linux-gnu"

declare void @f({ i64, i64 }, ptr sret(i32))
