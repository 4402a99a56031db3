package eval

import (
	"math/rand/v2"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// intrinsicCaller makes and folds calls in an empty module.
type intrinsicCaller struct {
	Evaluator
	caller *ir.Function
}

func newIntrinsicCaller(t *testing.T) intrinsicCaller {
	t.Helper()
	m, err := irtext.ParseString("caller.ll", "define void @f() {\n  ret void\n}\n")
	if err != nil {
		t.Fatal(err)
	}
	layout, err := irutil.ParseLayout(m.DataLayout)
	if err != nil {
		t.Fatal(err)
	}
	return intrinsicCaller{New(m, layout).In(m.Funcs[0]), m.Funcs[0]}
}

func (c intrinsicCaller) newCall(name string, result *ir.Type, args ...ir.Value) *ir.Inst {
	types := make([]*ir.Type, len(args))
	for i, arg := range args {
		types[i] = arg.Type()
	}
	return c.caller.NewCall(c.module.NewFunction(name, ir.FuncOf(result, false, types...)), args...)
}

func (c intrinsicCaller) fold(inst *ir.Inst) ir.Constant {
	args := make([]ir.Constant, len(inst.Args))
	for i, arg := range inst.Args {
		args[i], _ = arg.(ir.Constant)
	}
	return c.Inst(inst, args)
}

func TestIntrinsicNames(t *testing.T) {
	c, one := newIntrinsicCaller(t), ir.NewInt(ir.I32, 1)
	for name, want := range map[string]ir.Intrinsic{
		"llvm.smax.i32": ir.IntrSMax, "llvm.smax": ir.IntrSMax, "llvm.uadd.sat.i32": ir.IntrUAddSat,
		"llvm.smax.fancy.i32": 0, "llvm.uadd.i32": 0, "llvm.ctpop.i32": 0, "smax": 0, "llvm.": 0, "llvm.expect.i32": 0,
	} {
		inst := c.newCall(name, ir.I32, one, one)
		if got := Intrinsic(inst); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		if n := testing.AllocsPerRun(10, func() { Intrinsic(inst) }); n != 0 {
			t.Errorf("%s: the look-up allocates %v times", name, n)
		}
		if inst.Flags |= ir.MustTail; c.fold(inst) != nil || inst.Effects().IsRemovable() {
			t.Errorf("%s: a musttail call must stay", name)
		}
	}
}

func TestStrictExceptionsAreAnEffect(t *testing.T) {
	c, x := newIntrinsicCaller(t), ir.Zero(ir.Float)
	for behavior, want := range map[ir.MDString]bool{
		"fpexcept.ignore": true, "fpexcept.maytrap": true, "fpexcept.strict": false, "unknown": false,
	} {
		inst := c.newCall("llvm.experimental.constrained.ceil.f32", ir.Float, x, behavior)
		if got := inst.Effects().IsRemovable(); got != want {
			t.Errorf("%s: got purity %v", behavior, got)
		}
	}
}

// A signature leaves much open, such as widths and lengths, so the evaluator must cope with odd ones.
func TestIntrinsicsKeepTheirTypeWithAnyOverloads(t *testing.T) {
	c, random := newIntrinsicCaller(t), rand.New(rand.NewPCG(1, 2))
	for _, entry := range intrinsics() {
		if entry.fold == nil {
			continue
		}
		calls := 0
		for try := 0; try < 3000 && calls < 200; try++ {
			dialect := ir.Dialect{Version: ir.NewestLLVM - try%2}
			name, signature, err := entry.id.Signature(dialect, someTypes(random, entry.id.NumOverloads(dialect))...)
			if err != nil {
				continue
			}
			calls++
			var args []ir.Value
			for _, param := range signature.Params() {
				args = append(args, someOperand(random, param))
			}
			if got := c.fold(c.newCall(name, signature.Result(), args...)); got != nil && got.Type() != signature.Result() {
				t.Fatalf("%s of type %v gives a %v", name, signature, got.Type())
			}
		}
		if calls == 0 {
			t.Errorf("no types fit %v", entry.id)
		}
	}
}

// someTypes returns n types, which often have the same length.
func someTypes(random *rand.Rand, n int) []*ir.Type {
	among := func(types ...*ir.Type) *ir.Type { return types[random.IntN(len(types))] }
	shape := func() *ir.Type {
		return among(ir.I1, ir.I1, ir.VectorOf(1, ir.I1), ir.VectorOf(2, ir.I1), ir.VectorOf(4, ir.I1),
			ir.VectorOf(840, ir.I1), ir.VectorOf(1<<31, ir.I1), ir.ScalableVectorOf(2, ir.I1))
	}
	types, usual := make([]*ir.Type, n), shape()
	for i := range types {
		types[i] = among(usual, shape()).WithScalar(among(ir.I1, ir.I8, ir.I32, ir.I128, ir.IntType(ir.MaxIntWidth),
			ir.Half, ir.BFloat, ir.Float, ir.X86FP80, ir.FP128, ir.PPCFP128, ir.Ptr))
	}
	return types
}

func someOperand(random *rand.Rand, t *ir.Type) ir.Value {
	if t == ir.MetadataType {
		return []ir.MDString{"", "oeq", "round.upward", "fpexcept.ignore"}[random.IntN(4)]
	}
	choices := []ir.Constant{ir.Undef(t), ir.Poison(t), ir.Zero(t)}
	if t.Scalar().IsInt() {
		var number ir.Constant = ir.NewInt(t.Scalar(), random.Int64N(8)-3)
		if t.IsVector() {
			number = ir.NewSplat(t, number)
		}
		choices = append(choices, number, number)
	}
	return choices[random.IntN(len(choices))]
}
