target triple = "x86_64-unknown-linux-gnu"

declare void @f([1000000000 x i1])
