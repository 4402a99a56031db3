; Sends structs through lowered calls that LLVM can inline, and returns 0 if all members arrive.

%floats = type { float, float, i32, i32 }
%flags = type { i1, i1, i16, float }
%big = type { i32, float, i64, double }

@seed = global i32 7

define internal %floats @swap(%floats %s) {
  %x = extractvalue %floats %s, 0
  %i = extractvalue %floats %s, 2
  %t = insertvalue %floats %s, float %x, 1
  %u = insertvalue %floats %t, i32 %i, 3
  ret %floats %u
}

define internal %flags @negate(%flags %s) {
  %b = extractvalue %flags %s, 1
  %not = xor i1 %b, true
  %t = insertvalue %flags %s, i1 %not, 0
  ret %flags %t
}

define internal %big @widen(%big %s) {
  %copy = alloca %big
  store %big %s, %big* %copy
  %first = getelementptr %big, %big* %copy, i32 0, i32 0
  %third = getelementptr %big, %big* %copy, i32 0, i32 2
  %i = load i32, i32* %first
  %wide = sext i32 %i to i64
  store i64 %wide, i64* %third
  %t = load %big, %big* %copy
  ret %big %t
}

define i32 @main() {
  %n = load volatile i32, i32* @seed
  %x = sitofp i32 %n to float
  %is.zero = icmp eq i32 %n, 0

  %a0 = insertvalue %floats poison, float %x, 0
  %a1 = insertvalue %floats %a0, i32 %n, 2
  %a = call %floats @swap(%floats %a1)
  %a.y = extractvalue %floats %a, 1
  %a.j = extractvalue %floats %a, 3
  %ok1 = fcmp oeq float %a.y, 7.0
  %ok2 = icmp eq i32 %a.j, 7

  %b0 = insertvalue %flags { i1 poison, i1 poison, i16 -2, float undef }, i1 %is.zero, 1
  %b = call %flags @negate(%flags %b0)
  %ok3 = extractvalue %flags %b, 0
  %b.short = extractvalue %flags %b, 2
  %ok4 = icmp eq i16 %b.short, -2

  %c0 = insertvalue %big undef, i32 %n, 0
  %c = call %big @widen(%big %c0)
  %c.long = extractvalue %big %c, 2
  %ok5 = icmp eq i64 %c.long, 7

  %and1 = and i1 %ok1, %ok2
  %and2 = and i1 %and1, %ok3
  %and3 = and i1 %and2, %ok4
  %all = and i1 %and3, %ok5
  %status = select i1 %all, i32 0, i32 1
  ret i32 %status
}
