declare void @f()

^0 = module: (path: "a (b).o", hash: (0, 0, 0, 0, 0))
^1 = gv: (name: "f")
^2 = flags: 8
^3 = blockcount: 0
