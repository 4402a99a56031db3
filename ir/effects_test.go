package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

const effectsPrelude = `
declare i32 @any(ptr)
declare i32 @peek(ptr nocapture) #0
declare i32 @old(ptr) argmemonly readonly nounwind willreturn
declare i32 @const(ptr) memory(none) nounwind willreturn
declare void @two(ptr readonly captures(none), ptr writeonly captures(address))
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.sideeffect() memory(none)
declare ptr @llvm.stacksave.p0()
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.new.load(ptr) #0
declare float @llvm.experimental.constrained.ceil.f32(float, metadata)
attributes #0 = { nounwind willreturn memory(argmem: read) }
`

func firstInst(t testing.TB, text string) *ir.Inst {
	t.Helper()
	m, err := irtext.Parse("test.ll", []byte("define void @f(ptr %p) {\n"+text+"\nret void\n}"+effectsPrelude))
	if err != nil {
		t.Fatal(err)
	}
	return m.Funcs[0].Blocks[0].Insts[0]
}

func TestEffects(t *testing.T) {
	const ceil = `call float @llvm.experimental.constrained.ceil.f32(float 1.0, metadata !"fpexcept.`
	for text, want := range map[string]string{
		"udiv i32 1, 0":    "none; removable",
		"load i32, ptr %p": "argmem: read; removable",
		"load atomic i32, ptr %p unordered, align 4":    "argmem: read; removable",
		"load atomic i32, ptr %p acquire, align 4":      "readwrite; synchronizes",
		"load volatile i32, ptr %p":                     "argmem: read, inaccessiblemem: readwrite; stops; volatile",
		"store i32 0, ptr %p":                           "argmem: write",
		"fence seq_cst":                                 "readwrite; synchronizes",
		"alloca inalloca i32":                           "none",
		"call i32 @any(ptr %p)":                         "readwrite; unwinds; stops",
		"call i32 @any(ptr %p) #0":                      "argmem: read; removable",
		"call i32 @peek(ptr %p) memory(write)":          "none; removable",
		"call i32 @old(ptr %p)":                         "argmem: read; removable",
		"call i64 @old(ptr %p)":                         "readwrite; unwinds; stops",
		"call i32 @const(ptr byval(i32) %p)":            "argmem: read; removable",
		`call i32 @const(ptr %p) ["deopt"()]`:           "read",
		`call i32 @const(ptr %p) ["new"()]`:             "readwrite",
		`call i32 asm sideeffect "", "=r"() #0`:         "argmem: read, inaccessiblemem: readwrite; stops; volatile",
		"call i32 @llvm.smax.i32(i32 0, i32 1)":         "none; removable",
		"call i32 @llvm.new.load(ptr %p)":               "argmem: read, inaccessiblemem: readwrite; volatile",
		"call void @llvm.sideeffect()":                  "inaccessiblemem: readwrite",
		"call ptr @llvm.stacksave.p0()":                 "readwrite; removable",
		ceil + `strict")`:                               "inaccessiblemem: readwrite",
		ceil + `ignore")`:                               "inaccessiblemem: read; removable",
		"call i32 @const(ptr %p) noreturn":              "none; stops",
		"call i32 @any(ptr %p) #0 memory(argmem: none)": "argmem: read; removable",
	} {
		inst := firstInst(t, text)
		e := inst.Effects()
		got := e.Memory.String()
		for i, holds := range []bool{e.MayUnwind, e.MayNotReturn, e.IsVolatile, e.Synchronizes, e.IsRemovable()} {
			if holds {
				got += "; " + strings.Fields("unwinds stops volatile synchronizes removable")[i]
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
		if n := testing.AllocsPerRun(2, func() { inst.Effects(); ir.Hash(inst) }); n != 0 {
			t.Errorf("%s: %v allocations", text, n)
		}
	}
}

func TestArguments(t *testing.T) {
	const memcpy = "call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 1, i1 "
	for _, c := range []struct {
		text     string
		arg      int
		access   ir.Access
		captures bool
	}{
		{"call i32 @any(ptr %p)", 0, ir.Reads | ir.Writes, true},
		{"call i32 @any(ptr byval(i32) %p)", 0, ir.Reads, false},
		{"call i32 @peek(ptr %p)", 0, ir.Reads, false},
		{`call i32 @peek(ptr %p) ["new"(ptr %p)]`, 1, ir.Reads | ir.Writes, true},
		{"call void @two(ptr %p, ptr %p)", 0, ir.Reads, false},
		{"call void @two(ptr %p, ptr %p)", 1, ir.Writes, true},
		{memcpy + "false)", 0, ir.Writes, false},
		{memcpy + "true)", 1, ir.Reads, true},
	} {
		call := firstInst(t, c.text)
		if access, captures := call.ArgAccess(c.arg), call.MayCapture(c.arg); access != c.access || captures != c.captures {
			t.Errorf("%s, operand %d: access %v, captures %v", c.text, c.arg, access, captures)
		}
	}
}

func TestMemoryIsWrittenBack(t *testing.T) {
	for version := ir.DefaultLLVM; version <= ir.NewestLLVM; version++ {
		for bits := range 256 {
			m := ir.MemoryEffects(bits)
			set := ir.NewAttrSet(ir.ReadOnly.Attrs()...).WithMemory(m, ir.Dialect{Version: version})
			if got := set.Memory(); m&^got != 0 || version >= 21 && got != m {
				t.Fatalf("LLVM %d: memory(%v) is written %q", version, m, set)
			}
		}
	}
	if got := ir.NewAttrSet(ir.ArgumentMemory.Only(ir.Reads).Attrs(ir.Dialect{})...); got.String() != "readonly argmemonly" {
		t.Errorf("LLVM 14 gets %q", got)
	}
	if got := ir.NewAttrSet(ir.Attr{Name: "memory", Value: "argmem: read, new: write"}).Memory().String(); got != "write, argmem: readwrite" {
		t.Errorf("an unknown location gives %q", got)
	}
}

func TestEditingAttributes(t *testing.T) {
	group := &ir.AttrGroup{Number: 3}
	set := ir.NewAttrSet(ir.Attr{Name: "cold"}, ir.Attr{Group: group})
	group.Attrs = ir.NewAttrSet(ir.Attr{Name: "noinline"}, ir.Attr{Name: "alignstack", Value: "8"}, ir.Attr{Name: "hot", Quoted: true})
	if got := set.Keywords(); got != ir.Cold|ir.NoInline {
		t.Errorf("the keywords are %v", got)
	}
	for want, got := range map[string]*ir.AttrSet{
		"cold #3":                            set.With(ir.NoInline.Attrs()...).Without("hot"),
		"cold #3 nounwind":                   set.With(ir.NoUnwind.Attrs()...),
		`alignstack(8) "hot"`:                set.Without("noinline", "cold"),
		`cold noinline "hot" alignstack(16)`: set.With(ir.Attr{Name: "alignstack", Value: "16"}),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestIntrinsics(t *testing.T) {
	typed, newest := ir.Dialect{Version: 14, TypedPointers: true}, ir.Dialect{Version: 22}
	bytes, lanes := typed.PointerTo(ir.I8, 0), ir.VectorOf(4, ir.I32)
	for _, c := range []struct {
		in        ir.Intrinsic
		dialect   ir.Dialect
		overloads []*ir.Type
		want      string
	}{
		{ir.IntrMemcpy, typed, []*ir.Type{bytes, bytes, ir.I64}, "llvm.memcpy.p0i8.p0i8.i64 void (i8*, i8*, i64, i1)"},
		{ir.IntrLifetimeEnd, ir.Dialect{Version: 21}, []*ir.Type{ir.Ptr}, "llvm.lifetime.end.p0 void (i64, ptr)"},
		{ir.IntrLifetimeEnd, newest, []*ir.Type{ir.Ptr}, "llvm.lifetime.end.p0 void (ptr)"},
		{ir.IntrVAEnd, typed, []*ir.Type{bytes}, "llvm.va_end void (i8*)"},
		{ir.IntrVectorReverse, typed, []*ir.Type{lanes}, "llvm.experimental.vector.reverse.v4i32 <4 x i32> (<4 x i32>)"},
		{ir.IntrSMax, newest, []*ir.Type{ir.Float}, "llvm.smax can't take the types [float]"},
		{ir.IntrSMax, newest, nil, "llvm.smax takes 1 types, not 0"},
		{ir.IntrSCmp, typed, []*ir.Type{ir.I8, ir.I8}, "llvm.scmp needs LLVM 19"},
	} {
		name, signature, err := c.in.Signature(c.dialect, c.overloads...)
		if err != nil {
			if err.Error() != c.want {
				t.Errorf("got %q, want %q", err, c.want)
			}
			continue
		}
		f := &ir.Function{Symbol: ir.Symbol{Name: name, ValueType: signature}}
		if got := name + " " + signature.String(); got != c.want || f.Intrinsic() != c.in || f.HasWrongSignature(c.dialect) {
			t.Errorf("got %q, which is %v; want %q", got, f.Intrinsic(), c.want)
		}
	}
	f := &ir.Function{Symbol: ir.Symbol{ValueType: ir.FuncOf(ir.I32, false, ir.I32)}}
	for name, want := range map[string]ir.Intrinsic{
		"llvm.ctpop.i32": ir.IntrCtpop, "llvm.bswap": ir.IntrBSwap, "ctpop": ir.NotIntrinsic,
		"llvm.smax.i32": ir.UnknownIntrinsic, "llvm.ctlz.i32": ir.UnknownIntrinsic, "llvm.scmp": ir.UnknownIntrinsic,
	} {
		f.Name = name
		if f.Intrinsic() != want || f.HasWrongSignature(typed) != (name == "llvm.smax.i32") {
			t.Errorf("%s is %v; wrong signature: %v", name, f.Intrinsic(), f.HasWrongSignature(typed))
		}
	}
}

func TestHashFollowsIdentical(t *testing.T) {
	values := func() []ir.Value {
		pair := ir.VectorOf(2, ir.I1)
		return []ir.Value{
			ir.NewInt(ir.I8, 1), ir.NewInt(ir.I32, 1), ir.NewInt(ir.I128, 1), ir.NewInt(ir.I128, 2), ir.Zero(ir.Float),
			ir.Zero(pair), ir.Undef(pair), ir.Poison(pair), ir.NewSplat(pair, ir.True), ir.NewString("a"),
			ir.NewAggregate(pair, ir.True, ir.False), ir.NewAggregate(pair, ir.False, ir.True), ir.MDString("b"),
		}
	}
	first := values()
	for i, v := range values() {
		if at := slices.IndexFunc(first, func(w ir.Value) bool { return ir.Hash(w) == ir.Hash(v) }); at != i {
			t.Errorf("value %d has the hash of value %d", i, at)
		}
	}
}

func BenchmarkEffects(b *testing.B) {
	for name, text := range map[string]string{
		"add": "add i32 1, 2", "call": "call i32 @peek(ptr %p)", "intrinsic": "call i32 @llvm.smax.i32(i32 0, i32 1)",
	} {
		b.Run(name, func(b *testing.B) {
			inst := firstInst(b, text)
			for b.Loop() {
				inst.Effects()
			}
		})
	}
}
