; What a simple front end writes for: int w = 6, h = 7; return w < h ? w * h : x;
define i32 @area(i32 %x) {
entry:
  %w = alloca i32
  %h = alloca i32
  store i32 6, ptr %w
  store i32 7, ptr %h
  %a = load i32, ptr %w
  %b = load i32, ptr %h
  %less = icmp slt i32 %a, %b
  br i1 %less, label %multiply, label %done

multiply:
  %product = mul i32 %a, %b
  br label %done

done:
  %result = phi i32 [ %product, %multiply ], [ %x, %entry ]
  ret i32 %result
}
