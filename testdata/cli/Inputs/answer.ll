define i32 @answer() {
  %slot = alloca i32, align 4
  store i32 6, ptr %slot, align 4
  %six = load i32, ptr %slot, align 4
  %product = mul i32 %six, 7
  ret i32 %product
}
