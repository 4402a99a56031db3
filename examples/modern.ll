%struct.pair = type { i32, i32 }

define void @set(ptr noundef captures(none) %p, i32 noundef %x) memory(argmem: write) {
  %second = getelementptr inbounds nuw %struct.pair, ptr %p, i32 0, i32 1
  %max = call i32 @llvm.smax.i32(i32 %x, i32 0)
  store i32 %max, ptr %second, align 4
  ret void
}
