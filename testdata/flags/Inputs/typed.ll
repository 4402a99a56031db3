declare void @typed(i8*)
