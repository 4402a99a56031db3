; Copies, passes and returns a struct of 64 KB. The program prints "5 7 9 5 0 7".

%big = type { i32, [65536 x i8], i1 }

@a = global %big zeroinitializer
@b = global %big zeroinitializer
@format = constant [19 x i8] c"%d %d %d %d %d %d\0A\00"

declare i32 @printf(ptr, ...)

define void @copy(ptr %to, ptr %from) noinline {
  %v = load %big, ptr %from
  store %big %v, ptr %to
  ret void
}

define void @swap(ptr %p, ptr %q) noinline {
  %x = load %big, ptr %p
  %y = load %big, ptr %q
  store %big %y, ptr %p
  store %big %x, ptr %q
  ret void
}

define void @clear(ptr %p) noinline {
  store %big zeroinitializer, ptr %p
  ret void
}

define internal %big @withLast(%big %v, i8 %last) noinline {
  %w = insertvalue %big %v, i8 %last, 1, 65535
  ret %big %w
}

define internal fastcc i32 @last(%big %v) noinline {
  %frozen = freeze %big %v
  %byte = extractvalue %big %frozen, 1, 65535
  %wide = zext i8 %byte to i32
  ret i32 %wide
}

define i32 @main() {
  store i32 5, ptr @a
  %first = load %big, ptr @a
  %seven = call %big @withLast(%big %first, i8 7)
  store %big %seven, ptr @a
  call void @copy(ptr @b, ptr @a)
  %copied = load volatile %big, ptr @b
  %nine = call %big @withLast(%big %copied, i8 9)
  store %big %nine, ptr @b
  call void @swap(ptr @a, ptr @b)
  %x = load %big, ptr @a
  call void @clear(ptr @a)
  %y = load %big, ptr @b
  %r0 = extractvalue %big %copied, 0
  %r1 = call fastcc i32 @last(%big %copied)
  %r2 = call fastcc i32 @last(%big %x)
  %r3 = extractvalue %big %x, 0
  %r4 = load i32, ptr @a
  %r5 = call fastcc i32 @last(%big %y)
  call i32 (ptr, ...) @printf(ptr @format, i32 %r0, i32 %r1, i32 %r2, i32 %r3, i32 %r4, i32 %r5)
  ret i32 0
}
