package eval

import (
	"math"
	"math/bits"
	"testing"

	"github.com/gopt/gopt/ir"
)

// The definitions below work on nibbles, given as unsigned numbers.
const (
	nibbleBits, nibbles = 4, 16
	poisonMark          = math.MinInt
)

var i4 = ir.IntType(nibbleBits)

func asSigned(x int) int  { return x - x/(nibbles/2)*nibbles }
func saturated(x int) int { return max(-nibbles/2, min(x, nibbles/2-1)) }

func poisonIf(condition bool, otherwise int) int {
	if condition {
		return poisonMark
	}
	return otherwise
}

func literal(t *ir.Type, x int) ir.Constant {
	if x == poisonMark {
		return ir.Poison(t)
	}
	return ir.NewInt(t, int64(x))
}

// checkEveryInput calls an intrinsic with all values of the parameters. An i32 is a scale, below the width.
func checkEveryInput(t *testing.T, name string, result *ir.Type, params []*ir.Type, want func(x [3]int) ir.Constant) {
	t.Helper()
	c := newIntrinsicCaller(t)
	counts := map[*ir.Type]int{i4: nibbles, ir.I1: 2, ir.I32: nibbleBits}
	for n := 0; ; n++ {
		var x [3]int
		args, rest := make([]ir.Value, len(params)), n
		for i, param := range params {
			x[i], rest = rest%counts[param], rest/counts[param]
			args[i] = literal(param, x[i])
		}
		if rest > 0 {
			return
		}
		if got := c.fold(c.newCall("llvm."+name, result, args...)); got == nil || !ir.Identical(got, want(x)) {
			t.Fatalf("%s%v is %#v, want %#v", name, x[:len(params)], got, want(x))
		}
	}
}

func TestIntegerIntrinsicsOnEveryInput(t *testing.T) {
	one, two, three := []*ir.Type{i4}, []*ir.Type{i4, i4}, []*ir.Type{i4, i4, i4}
	flagged, scaled := []*ir.Type{i4, ir.I1}, []*ir.Type{i4, i4, ir.I32}
	for _, test := range []struct {
		name   string
		params []*ir.Type
		want   func(x, y, z int) int
	}{
		{"ctpop", one, func(x, _, _ int) int { return bits.OnesCount(uint(x)) }},
		{"bitreverse", one, func(x, _, _ int) int { return int(bits.Reverse8(uint8(x)) >> nibbleBits) }},
		{"ctlz", flagged, func(x, y, _ int) int { return poisonIf(x == 0 && y == 1, nibbleBits-bits.Len(uint(x))) }},
		{"cttz", flagged, func(x, y, _ int) int {
			return poisonIf(x == 0 && y == 1, bits.TrailingZeros(uint(x+nibbles)))
		}},
		{"abs", flagged, func(x, y, _ int) int {
			return poisonIf(x == nibbles/2 && y == 1, max(asSigned(x), -asSigned(x)))
		}},
		{"smax", two, func(x, y, _ int) int { return max(asSigned(x), asSigned(y)) }},
		{"smin", two, func(x, y, _ int) int { return min(asSigned(x), asSigned(y)) }},
		{"umax", two, func(x, y, _ int) int { return max(x, y) }},
		{"umin", two, func(x, y, _ int) int { return min(x, y) }},
		{"scmp", two, func(x, y, _ int) int { return max(-1, min(asSigned(x)-asSigned(y), 1)) }},
		{"ucmp", two, func(x, y, _ int) int { return max(-1, min(x-y, 1)) }},
		{"sadd.sat", two, func(x, y, _ int) int { return saturated(asSigned(x) + asSigned(y)) }},
		{"ssub.sat", two, func(x, y, _ int) int { return saturated(asSigned(x) - asSigned(y)) }},
		{"uadd.sat", two, func(x, y, _ int) int { return min(x+y, nibbles-1) }},
		{"usub.sat", two, func(x, y, _ int) int { return max(x-y, 0) }},
		{"sshl.sat", two, func(x, y, _ int) int { return poisonIf(y >= nibbleBits, saturated(asSigned(x)<<y)) }},
		{"ushl.sat", two, func(x, y, _ int) int { return poisonIf(y >= nibbleBits, min(x<<y, nibbles-1)) }},
		{"smul.fix", scaled, func(x, y, z int) int { return asSigned(x) * asSigned(y) >> z }},
		{"umul.fix", scaled, func(x, y, z int) int { return x * y >> z }},
		{"smul.fix.sat", scaled, func(x, y, z int) int { return saturated(asSigned(x) * asSigned(y) >> z) }},
		{"umul.fix.sat", scaled, func(x, y, z int) int { return min(x*y>>z, nibbles-1) }},
		{"fshl", three, func(x, y, z int) int { return (x*nibbles + y) << (z % nibbleBits) / nibbles }},
		{"fshr", three, func(x, y, z int) int { return (x*nibbles + y) >> (z % nibbleBits) }},
	} {
		checkEveryInput(t, test.name, i4, test.params, func(x [3]int) ir.Constant {
			return literal(i4, test.want(x[0], x[1], x[2]))
		})
	}
}

func TestOverflowOnEveryInput(t *testing.T) {
	e, pair := evaluatorFor(t, "e"), ir.StructOf(false, i4, ir.I1)
	for name, op := range map[string]func(x, y int) int{
		"add": func(x, y int) int { return x + y },
		"sub": func(x, y int) int { return x - y },
		"mul": func(x, y int) int { return x * y },
	} {
		for sign, read := range map[string]func(int) int{"s": asSigned, "u": func(x int) int { return x }} {
			checkEveryInput(t, sign+name+".with.overflow", pair, []*ir.Type{i4, i4}, func(x [3]int) ir.Constant {
				exact := op(read(x[0]), read(x[1]))
				return e.aggregate(pair, []ir.Constant{literal(i4, exact), ir.Bool(read(exact&(nibbles-1)) != exact)})
			})
		}
	}
}

func TestIntegerCastsOnEveryInput(t *testing.T) {
	e := evaluatorFor(t, "e")
	for x := range nibbles {
		for op, want := range map[ir.Opcode]ir.Constant{
			ir.OpTrunc:  literal(ir.IntType(3), x%8),
			ir.OpZExt:   literal(ir.I128, x),
			ir.OpSExt:   literal(ir.I128, asSigned(x)),
			ir.OpUIToFP: ir.NewFloatBits(ir.Double, 0, math.Float64bits(float64(x))),
			ir.OpSIToFP: ir.NewFloatBits(ir.Double, 0, math.Float64bits(float64(asSigned(x)))),
		} {
			got := e.Inst(&ir.Inst{Operation: ir.Operation{Op: op, Typ: want.Type()}}, []ir.Constant{literal(i4, x)})
			if got == nil || !ir.Identical(got, want) {
				t.Errorf("%s of %d is %#v, want %#v", op, x, got, want)
			}
		}
	}
}
