target triple = "x86_64-unknown-linux-gnu"

%hidden = type opaque
declare void @f(%hidden)
