package ir_test

import (
	"runtime"
	"testing"

	"github.com/gopt/gopt/ir"
)

func typesBySpelling() map[string]*ir.Type {
	return map[string]*ir.Type{
		"i8":                 ir.IntType(8),
		"i7":                 ir.IntType(7),
		"ptr":                ir.PointerType(0),
		"ptr addrspace(7)":   ir.PointerType(7),
		"i8*":                ir.TypedPointer(ir.I8, 0),
		"i8 addrspace(7)*":   ir.TypedPointer(ir.I8, 7),
		"[7 x i8]":           ir.ArrayOf(7, ir.I8),
		"<7 x i8>":           ir.VectorOf(7, ir.I8),
		"<vscale x 7 x i8>":  ir.ScalableVectorOf(7, ir.I8),
		"<vscale x 7 x i1>":  ir.ScalableVectorOf(7, ir.I8).WithScalar(ir.I1),
		"{}":                 ir.StructOf(false),
		"{ i8, i7 }":         ir.StructOf(false, ir.I8, ir.IntType(7)),
		"<{ i8, i7 }>":       ir.StructOf(true, ir.I8, ir.IntType(7)),
		"void (...)":         ir.FuncOf(ir.Void, true),
		"void (i8)":          ir.FuncOf(ir.Void, false, ir.I8),
		"void (i8, ...)":     ir.FuncOf(ir.Void, true, ir.I8),
		`target("t", i8, 1)`: ir.TargetType("t", []*ir.Type{ir.I8}, []uint32{1}),
		`target("t", i8, 2)`: ir.TargetType("t", []*ir.Type{ir.I8}, []uint32{2}),
	}
}

func TestTypesAreInterned(t *testing.T) {
	first := typesBySpelling()
	runtime.GC()
	for spelling, again := range typesBySpelling() {
		if again != first[spelling] || again.String() != spelling {
			t.Errorf("%s: got %s, the same as before: %t", spelling, again, again == first[spelling])
		}
	}
	if ours, theirs := ir.NamedStruct("s"), ir.NamedStruct("s"); ir.ArrayOf(1, ours) == ir.ArrayOf(1, theirs) {
		t.Error("two modules' structs of one name are confused")
	}
}

func TestIndexed(t *testing.T) {
	pair := ir.StructOf(false, ir.I8, ir.Float)
	for i, c := range []struct {
		within *ir.Type
		index  ir.Value
		want   *ir.Type
	}{
		{pair, ir.NewInt(ir.I32, 1), ir.Float},
		{pair, ir.Zero(ir.VectorOf(2, ir.I32)), ir.I8},
		{pair, ir.NewInt(ir.I32, 2), nil},
		{pair, ir.NewInt(ir.I64, 1), nil},
		{ir.ArrayOf(1, pair), ir.NewInt(ir.I64, 9), pair},
		{ir.I8, ir.NewInt(ir.I32, 0), nil},
	} {
		if got := c.within.Indexed(c.index); got != c.want {
			t.Errorf("case %d: got %v, want %v", i, got, c.want)
		}
	}
}
