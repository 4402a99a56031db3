%flags = type { i1, i1, i1, i8 }

declare void @show(%flags)

define void @pack(i32 %x) {
  %a = trunc i32 %x to i1
  %shifted = lshr i32 %x, 1
  %b = trunc i32 %shifted to i1
  %one = insertvalue %flags poison, i1 %a, 0
  %two = insertvalue %flags %one, i1 %b, 1
  %three = insertvalue %flags %two, i1 true, 2
  call void @show(%flags %three)
  ret void
}
