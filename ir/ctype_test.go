package ir_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func TestBuilderSpellsComplexAndUnion(t *testing.T) {
	layout, err := irutil.ParseLayout("e-i64:64")
	if err != nil {
		t.Fatal(err)
	}
	b := newBuilder(14)
	z := b.Complex(ir.Float)
	if b.Complex(ir.Float) != z {
		t.Error("a second _Complex float is another type")
	}
	u := b.Union("value", layout, ir.I64, z, ir.ArrayOf(9, ir.I8))
	b.Define("f", ir.FuncOf(z, false))
	b.Ret(b.Load(z, b.UnionAddr(u, b.Local(u), 1)))
	if err := b.Module.Err(); err != nil {
		t.Fatal(err)
	}
	text := irtext.FormatModule(b.Module)
	for _, want := range []string{
		"%gopt.complex.float = type { float, float }",
		"%gopt.union.value = type { [0 x i64], [0 x %gopt.complex.float], [0 x [9 x i8]], [9 x i8] }",
		"i32 0, i32 1, i32 0",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}

	for want, misuse := range map[string]func(b ir.Builder){
		"a _Complex can't have parts of the type i1": func(b ir.Builder) { b.Complex(ir.I1) },
		"a union needs a data layout":                func(b ir.Builder) { b.Union("u", nil, ir.I8) },
		"the size of member 1, %s, is not known":     func(b ir.Builder) { b.Union("u", layout, ir.I8, b.OpaqueStruct("s")) },
		"is not a union with a member 3":             func(b ir.Builder) { b.UnionAddr(u, ir.Zero(b.PointerTo(u)), 3) },
	} {
		b := newBuilder(14)
		misuse(b)
		if err := b.Module.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
