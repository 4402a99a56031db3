define void @main() "stack-protector-buffer-size"="8" {
  %pair = call { i32, i32 } @make()
  ret void
}
declare { i32, i32 } @make()
