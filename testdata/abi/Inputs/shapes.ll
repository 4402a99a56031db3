; The signatures that each target's test lowers.

%ints = type { i32, i32 }
%vec3 = type { float, float, float }
%mixed = type { double, i32 }
%one = type { float }
%big = type { [9 x i64] }

declare %ints @ints(%ints)
declare %vec3 @vec3(%vec3)
declare %mixed @mixed(%mixed)
declare %one @one(%one)
declare %big @big(%big)
declare {} @empty({})
declare i1 @scalars(i1, i32)

define void @calls(%ints %a, %vec3 %b, %mixed %c, %one %d, %big %e) {
  call %ints @ints(%ints %a)
  call %vec3 @vec3(%vec3 %b)
  call %mixed @mixed(%mixed %c)
  call %one @one(%one %d)
  call %big @big(%big %e)
  call {} @empty({} zeroinitializer)
  call i1 @scalars(i1 true, i32 1)
  ret void
}
