target triple = "x86_64-pc-linux-gnu"

define i32 @scale(i8 %byte) {
  %w = zext i8 %byte to i32
  %k = add i32 4, 4
  %product = mul i32 %w, %k
  ret i32 %product
}
