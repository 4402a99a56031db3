declare void @f(<4 x target("t")>)
