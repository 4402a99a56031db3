package intfact

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func smallConstant(v int) *ir.ConstInt { return ir.NewInt(ir.IntType(smallWidth), int64(v)) }

func TestQueriesDescribeTheSet(t *testing.T) {
	d := domains()[smallWidth]
	if len(d.sets) != len(d.all) {
		t.Fatalf("%d sets share %d facts", len(d.all), len(d.sets))
	}
	for _, s := range d.all[1:] {
		f, values := d.facts[s], s.list()
		var signed []int
		some, every := 0, 15
		for _, v := range values {
			signed, some, every = append(signed, signedValue(v, smallWidth)), some|v, every&v
		}
		lo, hi, ok := f.Int64Bounds()
		_, isSingle := f.Single()
		for query, right := range map[string]bool{
			"Contains":      setOf(smallWidth, func(v int) bool { return f.Contains(smallConstant(v)) }) == s,
			"UMin":          int(f.UMin().Low64()) == slices.Min(values),
			"UMax":          int(f.UMax().Low64()) == slices.Max(values),
			"SMin":          int(f.SMin().Signed().Int64()) == slices.Min(signed),
			"SMax":          int(f.SMax().Signed().Int64()) == slices.Max(signed),
			"Int64Bounds":   ok && int(lo) == slices.Min(signed) && int(hi) == slices.Max(signed),
			"KnownZero":     int(f.KnownZero().Low64()) == 15&^some,
			"KnownOne":      int(f.KnownOne().Low64()) == every,
			"TrailingZeros": f.TrailingZeros() == bits.TrailingZeros(uint(some|16)),
			"Count":         int(f.Count()) >= len(values),
			"IsEmpty":       !f.IsEmpty(),
			"IsFull":        f.IsFull() == (len(values) == 16),
			"Single":        isSingle == (len(values) == 1) && f.IsSingle() == isSingle,
			"IsZero":        f.IsZero() == (some == 0),
			"IsNonZero":     f.IsNonZero() == (values[0] != 0),
			"IsNegative":    f.IsNegative() == (every >= 8),
			"IsNonNegative": f.IsNonNegative() == (some < 8),
		} {
			if !right {
				t.Fatalf("%s is wrong for %v", query, values)
			}
		}
	}
}

func TestEmptyPromisesNothing(t *testing.T) {
	f := Empty(8)
	_, _, bounded := f.Int64Bounds()
	if !f.IsEmpty() || f.IsFull() || f.IsSingle() || f.IsZero() || f.IsNonZero() || f.IsNegative() ||
		f.IsNonNegative() || bounded || f.Count() != 0 || f.Contains(ir.NewInt(ir.IntType(8), 0)) {
		t.Errorf("%#v claims to have a value", f)
	}
}

func TestCount(t *testing.T) {
	d := domains()[smallWidth]
	for _, s := range d.basic {
		if got := d.facts[s].Count(); int(got) != len(s.list()) {
			t.Errorf("%v counts %d", s.list(), got)
		}
	}
	for f, want := range map[Fact]uint64{
		Full(63): 1 << 63, Full(64): math.MaxUint64, Full(128): math.MaxUint64, Aligned(128, 125): 8,
	} {
		if got := f.Count(); got != want {
			t.Errorf("i%d %v counts %d, want %d", f.Width(), f, got, want)
		}
	}
}

func TestConstructorsAreOptimal(t *testing.T) {
	d := domains()[smallWidth]
	check := func(name string, x, y int, got Fact, has func(v int) bool) {
		if want := d.facts[d.least[setOf(smallWidth, has)]]; got != want {
			t.Errorf("%s(%d, %d) is %v, want %v", name, x, y, got, want)
		}
	}
	for x := range 20 { // past the largest value
		check("Aligned", smallWidth, x, Aligned(smallWidth, x), func(v int) bool { return v%(1<<x) == 0 })
		for y := range 20 {
			check("Unsigned", x, y, Unsigned(smallWidth, uint64(x), uint64(y)),
				func(v int) bool { return x <= v && v <= y })
			check("Signed", x-10, y-10, Signed(smallWidth, int64(x-10), int64(y-10)), func(v int) bool {
				return x-10 <= signedValue(v, smallWidth) && signedValue(v, smallWidth) <= y-10
			})
			lo, hi := apint.New(smallWidth, uint64(x&15)), apint.New(smallWidth, uint64(y&15))
			check("HalfOpen", x, y, HalfOpen(lo, hi), func(v int) bool { return (v-x)&15 <= (y-1-x)&15 })
		}
	}
	if !Bool(false).IsZero() || Bool(true) != Unsigned(1, 1, 1) {
		t.Errorf("Bool gives %v and %v", Bool(false), Bool(true))
	}
}

func TestJoinAndWithoutAreOptimal(t *testing.T) {
	d := domains()[smallWidth]
	for _, a := range d.all {
		for _, b := range d.basic {
			got := Join(d.facts[a], d.facts[b])
			if got != d.facts[d.least[a|b]] || got != Join(d.facts[b], d.facts[a]) {
				t.Fatalf("Join of %v and %v is %v", a.list(), b.list(), got)
			}
		}
		for v := range 16 {
			if got := d.facts[a].Without(smallConstant(v)); got != d.facts[d.least[a&^(1<<v)]] {
				t.Fatalf("%v without %d is %v", a.list(), v, got)
			}
		}
	}
}

func TestWidenCoversBoth(t *testing.T) {
	d, random := domains()[smallWidth], rand.New(rand.NewPCG(6, 7))
	for range 20 * samples {
		old, next, limit := d.sample(random), d.sample(random), d.sample(random)
		got, isNormal := d.sets[Widen(d.facts[old], d.facts[next], d.facts[limit])]
		if !isNormal || (old|next)&^got != 0 || next&^old == 0 && got != old {
			t.Fatalf("%v widened by %v up to %v is %v", old.list(), next.list(), limit.list(), got.list())
		}
	}
}

func TestWidenSettlesAtTheLimit(t *testing.T) {
	for _, width := range []int{16, 64, 128} {
		for _, test := range []struct {
			pred        ir.Predicate
			step, limit int64
			want        Fact
		}{
			{ir.SLT, 1, 1000, Signed(width, 0, 1000)},
			{ir.SGT, -1, -1000, Signed(width, -1000, 0)},
			{ir.ULT, 4, 1000, Meet(Signed(width, 0, 1000), Aligned(width, 2))},
			{ir.NE, 2, 1001, Aligned(width, 1)},
		} {
			step, limit := Signed(width, test.step, test.step), Signed(width, test.limit, test.limit)
			counter := Signed(width, 0, 0)
			for range 8 {
				counter = Widen(counter, Binary(ir.OpAdd, 0, Satisfying(test.pred, counter, limit), step), limit)
			}
			if counter != test.want {
				t.Errorf("i%d by %d while %v %d is %v, want %v",
					width, test.step, test.pred, test.limit, counter, test.want)
			}
		}
	}
}

func TestOrders(t *testing.T) {
	for o := range AnyOrder + 1 {
		var swapped Order
		seen := map[ir.Predicate][2]bool{} // whether it fails and whether it holds
		for pair := range 256 {
			x, y := number(pair>>4), number(pair&15)
			if concreteOrder(x, y, smallWidth)&o == 0 {
				continue
			}
			swapped |= concreteOrder(y, x, smallWidth)
			for _, pred := range predicates {
				result := holds(pred, x, y, smallWidth)
				seen[pred] = [2]bool{seen[pred][0] || !result, seen[pred][1] || result}
			}
		}
		if o.Swapped() != swapped {
			t.Errorf("%05b swaps to %05b, want %05b", o, o.Swapped(), swapped)
		}
		for _, pred := range predicates {
			result, known := o.Decides(pred)
			if known != (seen[pred][0] != seen[pred][1]) || known && result != seen[pred][1] {
				t.Errorf("%05b decides %v as %t, %t", o, pred, result, known)
			}
		}
	}
}

func TestIntrinsicRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, args := range map[string][]Fact{"sqrt": {Full(8)}, "smax": {Full(8)}, "umin": {Full(8), {}}} {
		if f, ok := Intrinsic(ir.IntrinsicNamed("llvm."+name), 8, args); ok {
			t.Errorf("%s gives %v", name, f)
		}
	}
}

func TestOtherOperatorsTellNothing(t *testing.T) {
	one := Unsigned(8, 1, 1)
	if !Binary(ir.OpFAdd, 0, one, one).IsFull() || !Cast(ir.OpBitCast, 0, one, 8).IsFull() ||
		!Operand(ir.OpFAdd, 0, 0, one, Full(8), one).IsFull() || Provable(ir.OpICmp, 0, one, one) != 0 {
		t.Error("an operator without a rule gives a fact or a flag")
	}
}

func TestNNegOnUIToFP(t *testing.T) {
	for f, want := range map[Fact]ir.Flags{Unsigned(8, 0, 127): ir.NNeg, Unsigned(8, 0, 128): 0} {
		if got := ProvableCast(ir.OpUIToFP, 0, f, 0); got != want {
			t.Errorf("uitofp of %v gains %q, want %q", f, got, want)
		}
	}
}

func TestString(t *testing.T) {
	for want, f := range map[string]Fact{
		"impossible":                 Empty(8),
		"unknown":                    Full(8),
		"true":                       Bool(true),
		"-3":                         Signed(8, -3, -3),
		"in [-3, 9]":                 Signed(8, -3, 9),
		"not 0":                      Unsigned(8, 1, 255),
		"in [-128, -56] or [5, 127]": Unsigned(8, 5, 200),
		"a multiple of 8":            Aligned(8, 3),
		"in [1, 9], 1 modulo 4":      Join(Unsigned(8, 1, 1), Join(Unsigned(8, 5, 5), Unsigned(8, 9, 9))),
	} {
		if got := f.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
