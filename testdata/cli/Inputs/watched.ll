@table = global i64 add (i64 1, i64 2)

define i32 @first(i8 %byte) {
  %k = mul i32 6, 7
  %w = zext i8 %byte to i32
  %sum = add i32 %w, %k
  ret i32 %sum
}

define i32 @"se'cond\0A"() {
  %r = add i32 1, 2
  ret i32 %r
}

define void @idle() {
  ret void
}
