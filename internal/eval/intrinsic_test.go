package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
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
	for name, want := range map[string]string{
		"llvm.smax.i32": "smax", "llvm.smax": "smax", "llvm.uadd.sat.i32": "uadd.sat",
		"llvm.smax.fancy.i32": "", "llvm.uadd.i32": "", "llvm.ctpop.i32": "", "smax": "", "llvm.": "",
	} {
		inst := c.newCall(name, ir.I32, one, one)
		if got := IntrinsicName(inst); got != want || IsPureIntrinsic(inst) != (want != "") {
			t.Errorf("%s: got name %q and purity %v, want name %q", name, got, IsPureIntrinsic(inst), want)
		}
		if n := testing.AllocsPerRun(10, func() { IntrinsicName(inst) }); n != 0 {
			t.Errorf("%s: the look-up allocates %v times", name, n)
		}
		if inst.Flags |= ir.MustTail; c.fold(inst) != nil || IsPureIntrinsic(inst) {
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
		if got := IsPureIntrinsic(inst); got != want {
			t.Errorf("%s: got purity %v", behavior, got)
		}
	}
}

// The verifier doesn't check the signatures of intrinsics, so the evaluator meets any.
func TestIntrinsicsKeepTheirTypeWithAnySignature(t *testing.T) {
	c, random := newIntrinsicCaller(t), rand.New(rand.NewPCG(1, 2))
	var names []string
	for name := range intrinsics() {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		alternative, _, _ := strings.Cut(string(intrinsics()[name].signature), "|")
		results, params, _ := strings.Cut(alternative, ":")
		for range 300 {
			typeOf := nearlyMatchingTypes(random)
			var args []ir.Value
			for _, letter := range params {
				args = append(args, someOperand(random, typeOf(letter)))
			}
			var fields []*ir.Type
			for _, letter := range results {
				fields = append(fields, typeOf(letter))
			}
			result := fields[0]
			if len(fields) > 1 {
				result = ir.StructOf(false, fields...)
			}
			inst := c.newCall("llvm."+name, result, args...)
			if got := c.fold(inst); got != nil && got.Type() != result {
				t.Fatalf("%s of type %v gives a %v", name, inst.Elem, got.Type())
			}
		}
	}
}

// nearlyMatchingTypes chooses types for the letters of a signature, and now and then a wrong one.
func nearlyMatchingTypes(random *rand.Rand) func(letter rune) *ir.Type {
	among := func(types ...*ir.Type) *ir.Type { return types[random.IntN(len(types))] }
	shape := func() *ir.Type {
		return among(ir.I1, ir.I1, ir.VectorOf(1, ir.I1), ir.VectorOf(2, ir.I1), ir.VectorOf(4, ir.I1),
			ir.VectorOf(1<<31, ir.I1), ir.ScalableVectorOf(2, ir.I1))
	}
	integer := func() *ir.Type { return among(ir.I1, ir.I8, ir.I32, ir.I128, ir.IntType(ir.MaxIntWidth)) }
	b, i, f := shape(), integer(), among(ir.Half, ir.BFloat, ir.Float, ir.X86FP80, ir.FP128, ir.PPCFP128)
	element := among(i, f, ir.Ptr)
	types := map[rune]*ir.Type{
		'I': b.WithScalar(i), 'J': b.WithScalar(integer()), 'F': b.WithScalar(f), 'B': b, 'V': b.WithScalar(element),
		'U': shape().WithScalar(element), 'e': element, 'i': i, 'f': f, 'p': ir.Ptr, 't': element,
		'b': ir.I1, 'h': ir.I16, 'w': ir.I32, 'q': ir.I64, 's': ir.Float, 'm': ir.MetadataType,
	}
	return func(letter rune) *ir.Type {
		if random.IntN(12) == 0 {
			return among(shape().WithScalar(among(i, f, ir.Ptr)), ir.StructOf(false, i, f))
		}
		return types[letter]
	}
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
