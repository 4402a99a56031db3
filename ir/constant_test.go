package ir_test

import (
	"math/big"
	"testing"

	"github.com/gopt/gopt/ir"
)

func distinctConstants() []ir.Constant {
	one, two, vector := ir.NewInt(ir.I8, 1), ir.NewInt(ir.I8, 2), ir.VectorOf(2, ir.I8)
	sum := func(flags ir.Flags, y ir.Constant) ir.Constant {
		add := ir.Operation{Op: ir.OpAdd, Typ: ir.I8, Flags: flags}
		return &ir.ConstExpr{Operation: add, Args: []ir.Constant{one, y}}
	}
	return []ir.Constant{
		one, two, ir.NewInt(ir.I16, 1), ir.NewInt(ir.I128, 1), ir.NewInt(ir.I128, -1),
		ir.Undef(ir.I8), ir.Poison(ir.I8),
		ir.Zero(ir.Double), ir.NewFloatBits(ir.Double, 0, 1<<63), ir.NewFloatBits(ir.Double, 0, 0x7FF8<<48),
		ir.Zero(ir.Ptr), ir.NewString("a"), ir.NewString("b"), ir.NewSplat(vector, one), ir.NewSplat(vector, two),
		ir.NewAggregate(vector, one, two), ir.NewAggregate(vector, two, one),
		sum(0, one), sum(0, two), sum(ir.NSW, one),
		ir.NewWrapper("no_cfi", ir.Zero(ir.Ptr)), ir.NewWrapper("dso_local_equivalent", ir.Zero(ir.Ptr)),
	}
}

func TestIdentical(t *testing.T) {
	for i, a := range distinctConstants() {
		for j, b := range distinctConstants() {
			if got := ir.Identical(a, b); got != (i == j) {
				t.Errorf("constants %d and %d: got %t", i, j, got)
			}
		}
	}
}

func TestIntegersWrap(t *testing.T) {
	for _, bits := range []int{1, 7, 64, 65, 200} {
		typ, modulus := ir.IntType(bits), new(big.Int).Lsh(big.NewInt(1), uint(bits))
		if !ir.NewBigInt(typ, modulus).IsZero() {
			t.Errorf("2^%d is not zero in %s", bits, typ)
		}
		ones := ir.NewBigInt(typ, new(big.Int).Sub(modulus, big.NewInt(1)))
		if !ir.Identical(ones, ir.NewInt(typ, -1)) {
			t.Errorf("all ones in %s is %s, want -1", typ, ones.Big())
		}
	}
}

func holds(p ir.Predicate, x, y int8) bool {
	ux, uy := uint8(x), uint8(y)
	return map[string]bool{
		"eq": x == y, "ne": x != y, "sgt": x > y, "sge": x >= y, "slt": x < y, "sle": x <= y,
		"ugt": ux > uy, "uge": ux >= uy, "ult": ux < uy, "ule": ux <= uy,
	}[p.String()]
}

func TestPredicates(t *testing.T) {
	for p := ir.EQ; p <= ir.SLE; p++ {
		for _, pair := range [][2]int8{{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}} {
			x, y := pair[0], pair[1]
			if holds(p.Inverse(), x, y) == holds(p, x, y) || holds(p.Swapped(), y, x) != holds(p, x, y) {
				t.Errorf("%s on %v: inverse %s, swapped %s", p, pair, p.Inverse(), p.Swapped())
			}
		}
	}
	mirror := map[ir.Predicate]ir.Predicate{
		ir.FloatOEQ: ir.FloatOEQ, ir.FloatOGT: ir.FloatOLT, ir.FloatOLT: ir.FloatOGT, ir.FloatUNO: ir.FloatUNO,
	}
	for p := ir.FloatFalse; p <= ir.FloatTrue; p++ {
		for outcome, mirrored := range mirror {
			if p.Inverse()&outcome == p&outcome || (p.Swapped()&mirrored == 0) != (p&outcome == 0) {
				t.Errorf("%s on %s: inverse %s, swapped %s", p, outcome, p.Inverse(), p.Swapped())
			}
		}
	}
}
