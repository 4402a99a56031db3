package flags_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

const floatSeeds = 700

func TestRefinesRandomFloatFunctions(t *testing.T) {
	testtool.Slow(t)
	pass, added := transform(t, "flags"), map[ir.Flags]int{}
	counting := func(m *ir.Module) error {
		before := flagsIn(m)
		err := pass(m)
		for inst, flags := range flagsIn(m) {
			for _, flag := range []ir.Flags{ir.NNaN, ir.NInf, ir.NSZ} {
				added[flag&flags&^before[inst]]++
			}
		}
		return err
	}
	for seed := range uint64(floatSeeds) {
		if fault := floatFault(t, seed, counting); fault != "" {
			t.Fatal(fault)
		}
	}
	if min(added[ir.NNaN], added[ir.NInf], added[ir.NSZ]) < floatSeeds/2 {
		t.Errorf("too few flags were put to the test: %v", added)
	}
}

func TestRandomFloatFunctionsCatchWrongRules(t *testing.T) {
	for op, flag := range map[ir.Opcode]ir.Flags{ir.OpFSub: ir.NNaN, ir.OpFMul: ir.NInf, ir.OpFDiv: ir.NSZ} {
		wrong := func(m *ir.Module) error {
			for inst := range m.Funcs[0].Insts() {
				if inst.Op == op {
					inst.Flags |= flag
				}
			}
			return nil
		}
		for seed := uint64(0); floatFault(t, seed, wrong) == ""; seed++ {
			if seed == floatSeeds {
				t.Fatalf("%v on every %v goes unnoticed", flag, op)
			}
		}
	}
}

var halfEdges = []float64{
	0, math.Copysign(0, -1), 0x1p-24, -0x1p-24, 0x1p-14, 0.5, 1 - 0x1p-11, 1, -1, 1 + 0x1p-10, -2, 16, 255.875, 256,
	0x1p15, 65504, -65504, math.Inf(1), math.Inf(-1), math.NaN(),
}

// floatFault describes an input on which the changed function does what the original can't.
func floatFault(t *testing.T, seed uint64, change irtest.Transform) string {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	text := (&floatGenerator{Rand: random}).module()
	parse := func() *ir.Module {
		m, err := irtext.ParseString("random.ll", text)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		return m
	}
	before, after := parse(), parse()
	if err := change(after); err != nil {
		t.Fatal(err)
	}
	for range 40 {
		args := []float64{pick(random, halfEdges...), pick(random, halfEdges...), pick(random, 0.0, 1, -1, 127, -128)}
		allowed, isComplete := outcomes(before.Funcs[0], args)
		if !isComplete || allowed["undefined"] {
			continue
		}
		got, _ := outcomes(after.Funcs[0], args)
		for outcome := range got {
			if !allowed[outcome] && (outcome == "undefined" || !allowed["poison"]) {
				for inst := range after.Funcs[0].Insts() {
					text += fmt.Sprintf("; %%%s: %v\n", inst.Name, inst.Flags)
				}
				return fmt.Sprintf("seed %d: %v gives %s, not one of %v\n%s", seed, args, outcome, allowed, text)
			}
		}
	}
	return ""
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// floatGenerator writes a function of halves, with a branch or a loop in it.
type floatGenerator struct {
	*rand.Rand
	strings.Builder
	values []string
	names  int
}

var halfIntrinsics = [][]string{
	{"fabs", "sqrt", "floor", "ceil", "exp", "log", "sin"}, {"copysign", "minnum", "maximum"}, {"fma", "fmuladd"},
}

func (g *floatGenerator) rarely(words ...string) string {
	if g.IntN(4) == 0 {
		return pick(g.Rand, words...)
	}
	return ""
}

func (g *floatGenerator) flags() string {
	return g.rarely("nnan", "ninf", "nnan ninf", "nsz", "contract")
}

func (g *floatGenerator) attrs() string {
	return g.rarely("noundef", "nofpclass(nan)", "nofpclass(inf)", "nofpclass(nan inf)", "nofpclass(nzero)",
		"nofpclass(zero)", "noundef nofpclass(nan ninf nnorm nsub)")
}

func (g *floatGenerator) operand() string {
	if g.IntN(4) == 0 {
		return fmt.Sprintf("0x%016X", math.Float64bits(pick(g.Rand, halfEdges...))&^1)
	}
	return g.values[len(g.values)-1-min(g.IntN(len(g.values)), g.IntN(3))]
}

func (g *floatGenerator) emit(format string, args ...string) string {
	g.names++
	for _, arg := range args {
		format = strings.Replace(format, "_", arg, 1)
	}
	fmt.Fprintf(g, "  %%v%d = %s\n", g.names, format)
	return fmt.Sprintf("%%v%d", g.names)
}

func (g *floatGenerator) condition() string {
	x := g.operand()
	switch g.IntN(5) {
	case 0:
		return g.emit("call i1 @llvm.is.fpclass.f16(half _, i32 _)", x, fmt.Sprint(g.IntN(1024)))
	case 1:
		x = g.emit("call half @llvm.fabs.f16(half _)", x)
	}
	return g.emit("fcmp _ _ half _, _", g.flags(), ir.Predicate(g.IntN(16)).String(), x, g.operand())
}

func (g *floatGenerator) operation() string {
	switch g.IntN(10) {
	case 0:
		return g.emit("_ i8 %n to half", pick(g.Rand, "sitofp", "uitofp"))
	case 1:
		return g.emit("select _ i1 _, half _, half _", g.flags(), g.condition(), g.operand(), g.operand())
	case 2:
		return g.emit("fneg _ half _", g.flags(), g.operand())
	case 3, 4, 5:
		args := make([]string, pick(g.Rand, 1, 1, 1, 2, 2, 3))
		for i := range args {
			args[i] = "half " + g.attrs() + " " + g.operand()
		}
		return g.emit("call _ _ half @llvm._.f16(_)", g.flags(), g.attrs(),
			pick(g.Rand, halfIntrinsics[len(args)-1]...),
			strings.Join(args, ", "))
	}
	return g.emit("_ _ half _, _", pick(g.Rand, "fadd", "fsub", "fmul", "fmul", "fdiv", "frem"), g.flags(),
		g.operand(), g.operand())
}

func (g *floatGenerator) operations() string {
	for range g.IntN(4) {
		g.values = append(g.values, g.operation())
	}
	return g.values[len(g.values)-1]
}

func (g *floatGenerator) module() string {
	g.values = []string{"%x", "%y"}
	fmt.Fprintf(g, "define %s half @f(half %s %%x, half %s %%y, i8 noundef %%n) %s {\nentry:\n", g.attrs(), g.attrs(),
		g.attrs(), g.rarely(`"denormal-fp-math"="preserve-sign"`, `"denormal-fp-math"="positive-zero"`))
	start := g.operations()
	outer, other := len(g.values), g.operand()
	fmt.Fprintf(g, "  br i1 %s, label %%body, label %%exit\nbody:\n", g.condition())
	if g.IntN(2) == 0 {
		fmt.Fprintf(g, "  %%p = phi %s half [ %s, %%entry ], [ %%next, %%body ]\n", g.flags(), start)
		g.values = append(g.values, "%p")
		last := g.operations()
		fmt.Fprintf(g, "  %%next = fadd half %s, %s\n", last, g.operand())
		fmt.Fprintf(g, "  br i1 %s, label %%body, label %%exit\n", g.condition())
	} else {
		g.operations()
		g.WriteString("  br label %exit\n")
	}
	fmt.Fprintf(g, "exit:\n  %%r = phi %s half [ %s, %%entry ], [ %s, %%body ]\n", g.flags(), other, g.operand())
	g.values = append(g.values[:outer], "%r")
	result := g.operations()
	switch g.IntN(4) {
	case 0:
		result = g.emit("uitofp i1 _ to half", g.condition())
	case 1:
		result = g.emit("sitofp i8 _ to half", g.emit("fptosi half _ to i8", result))
	}
	fmt.Fprintf(g, "  ret half %s\n}\ndeclare i1 @llvm.is.fpclass.f16(half, i32)\n", result)
	for i, names := range halfIntrinsics {
		for _, name := range names {
			fmt.Fprintf(g, "declare half @llvm.%s.f16(half%s)\n", name, strings.Repeat(", half", i))
		}
	}
	return g.String()
}

// number is a half or an integer. A product that may be fused also has its exact value.
type number struct {
	value, exact        float64
	isPoison, isFusible bool
}

// floatRun interprets a function once. Where the LangRef leaves a choice, it follows a script.
type floatRun struct {
	values      map[ir.Value]number
	script      []bool
	chosen      int
	denormals   string
	isUndefined bool
}

// outcomes runs f with every script, and reports whether there were few enough.
func outcomes(f *ir.Function, args []float64) (map[string]bool, bool) {
	found, run := map[string]bool{}, floatRun{values: map[ir.Value]number{}}
	mode, _ := f.FuncAttrs.Get(`"denormal-fp-math"`)
	for range 64 {
		run.chosen, run.isUndefined, run.denormals = 0, false, mode.Value
		outcome := run.function(f, args)
		if run.isUndefined {
			outcome = "undefined"
		}
		found[outcome] = true
		for len(run.script) > 0 && run.script[len(run.script)-1] {
			run.script = run.script[:len(run.script)-1]
		}
		if len(run.script) == 0 {
			return found, true
		}
		run.script[len(run.script)-1] = true
	}
	return found, false
}

func (r *floatRun) choose() bool {
	if r.chosen++; r.chosen > len(r.script) {
		r.script = append(r.script, false)
	}
	return r.script[r.chosen-1]
}

func (r *floatRun) function(f *ir.Function, args []float64) string {
	for i, param := range f.Params {
		r.values[param] = r.underAttrs(param.Attrs, number{value: args[i]})
	}
	var from *ir.Block
	block := f.Blocks[0]
	for range 8 {
		for _, inst := range block.Insts {
			switch inst.Op {
			case ir.OpRet:
				if result := r.underAttrs(f.ResultAttrs, r.get(inst.Args[0])); !result.isPoison {
					return fmt.Sprint(result.value)
				}
				return "poison"
			case ir.OpBr:
				from, block = block, inst.Blocks[0]
				if len(inst.Args) > 0 {
					condition := r.get(inst.Args[0])
					r.isUndefined = r.isUndefined || condition.isPoison
					block = inst.Blocks[1-int(condition.value)]
				}
			case ir.OpPhi:
				r.values[inst] = r.underFlags(inst, r.get(inst.Args[slices.Index(inst.Blocks, from)]))
			default:
				r.values[inst] = r.instruction(inst)
			}
		}
	}
	return "still running"
}

func (r *floatRun) get(v ir.Value) number {
	if n, ok := eval.Int(v); ok {
		return number{value: float64(n.Low64())}
	}
	x, ok := eval.Float(v)
	switch {
	case !ok:
		return r.values[v]
	case x.IsNaN():
		return number{value: math.NaN()}
	}
	value, _ := x.Big().Float64()
	return number{value: value}
}

func classOf(x float64) softfloat.Class {
	if math.IsNaN(x) {
		return softfloat.ClassQuietNaN
	}
	rank, _ := slices.BinarySearch([]float64{0, 0x1p-14 - 0x1p-24, 65504}, math.Abs(x))
	if math.Signbit(x) {
		return softfloat.ClassNegZero >> rank
	}
	return softfloat.ClassPosZero << rank
}

func (r *floatRun) underAttrs(attrs *ir.AttrSet, x number) number {
	x.isPoison = x.isPoison || annotation.NoFloatClasses(attrs)&classOf(x.value) != 0
	r.isUndefined = r.isUndefined || x.isPoison && attrs.Is(ir.NoUndef)
	return x
}

func (r *floatRun) underFlags(inst *ir.Inst, x number) number {
	x.isPoison = x.isPoison || inst.Flags.Has(ir.NNaN) && math.IsNaN(x.value) ||
		inst.Flags.Has(ir.NInf) && math.IsInf(x.value, 0)
	if inst.Flags.Has(ir.NSZ) && x.value == 0 && r.choose() {
		x.value = -x.value
	}
	return x
}

func (r *floatRun) flushed(x float64) float64 {
	switch {
	case r.denormals == "" || x == 0 || math.IsNaN(x) || math.Abs(x) >= 0x1p-14 || r.choose():
		return x
	case r.denormals == "positive-zero":
		return 0
	}
	return math.Copysign(0, x)
}

func toHalf(x float64) float64 {
	_, exp := math.Frexp(x)
	last := max(exp-11, -24)
	if x = math.Ldexp(math.RoundToEven(math.Ldexp(x, -last)), last); math.Abs(x) > 65504 {
		return x * math.Inf(1)
	}
	return x
}

func (r *floatRun) instruction(inst *ir.Inst) number {
	name, args := inst.Op.String(), inst.Args
	switch inst.Op {
	case ir.OpCall:
		name, args = strings.TrimPrefix(inst.Intrinsic().String(), "llvm."), inst.CallArgs()
	case ir.OpSelect:
		condition := r.get(args[0])
		arm := r.underFlags(inst, r.get(args[2-int(condition.value)]))
		arm.isPoison = arm.isPoison || condition.isPoison
		return arm
	}
	onlyBits := slices.Contains([]string{"fneg", "fabs", "copysign", "is.fpclass"}, name)
	var x [3]float64
	var result number
	for i, arg := range args {
		operand := r.get(arg)
		if inst.Call != nil {
			operand = r.underAttrs(inst.Call.ArgAttrs[i], operand)
		}
		operand = r.underFlags(inst, operand)
		x[i], result.isPoison = operand.value, result.isPoison || operand.isPoison
		if operand.isFusible && inst.Flags.Has(ir.Contract) && (name == "fadd" || name == "fsub") && r.choose() {
			x[i] = operand.exact
		} else if !onlyBits {
			x[i] = r.flushed(x[i])
		}
	}
	result.exact = r.compute(inst, name, x[0], x[1], x[2])
	result.isFusible = name == "fmul" && inst.Flags.Has(ir.Contract)
	if result.value = toHalf(result.exact); !onlyBits {
		result.value = r.flushed(result.value)
	}
	switch {
	case name == "fptosi":
		result.isPoison = result.isPoison || math.IsNaN(x[0]) || result.value < -128 || result.value > 127
	case name == "uitofp":
		result.isPoison = result.isPoison || inst.Flags.Has(ir.NNeg) && x[0] < 0
	case inst.Typ.IsFloat():
		result = r.underFlags(inst, result)
	}
	if inst.Call != nil {
		return r.underAttrs(inst.Call.ResultAttrs, result)
	}
	return result
}

var unaryFloats = map[string]func(float64) float64{
	"fabs": math.Abs, "sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "exp": math.Exp, "log": math.Log,
	"sin": math.Sin, "fptosi": math.Trunc, "fneg": func(x float64) float64 { return -x },
	"sitofp": func(x float64) float64 { return float64(int8(x)) },
	"uitofp": func(x float64) float64 { return float64(uint8(int8(x))) },
}

func (r *floatRun) compute(inst *ir.Inst, name string, x, y, z float64) float64 {
	truth := map[bool]float64{true: 1}
	switch name {
	case "fadd":
		return x + y
	case "fsub":
		return x - y
	case "fmul":
		return x * y
	case "fdiv":
		return x / y
	case "frem":
		return math.Mod(x, y)
	case "fma", "fmuladd":
		if name == "fmuladd" && toHalf(x*y) != x*y && r.choose() {
			return r.flushed(toHalf(x*y)) + z
		}
		return math.FMA(x, y, z)
	case "copysign":
		if math.IsNaN(y) && r.choose() {
			y = -y
		}
		return math.Copysign(x, y)
	case "maximum":
		return max(x, y)
	case "minnum":
		if math.IsNaN(x) {
			x = y
		} else if math.IsNaN(y) {
			y = x
		}
		return min(x, y)
	case "is.fpclass":
		return truth[softfloat.Class(y)&classOf(x) != 0]
	case "fcmp":
		has := func(pred ir.Predicate) bool { return inst.Pred&pred != 0 }
		return truth[has(ir.FloatOLT) && x < y || has(ir.FloatOGT) && x > y || has(ir.FloatOEQ) && x == y ||
			has(ir.FloatUNO) && (math.IsNaN(x) || math.IsNaN(y))]
	}
	return unaryFloats[name](x)
}
