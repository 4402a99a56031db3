package expand_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

// A snippet computes %r from %x, %y and %z. In it, T is the type under test, E its element, and T.i8 has its shape.
type snippet struct {
	types  string // separated by commas
	params string
	body   string
}

const (
	integers = "i1,i8,i24,i64,i128,<4 x i32>,<3 x i7>"
	fixed    = "i8,i24,i32,<4 x i16>"
	floats   = "float,double,x86_fp80,<3 x float>"
	vectors  = "<1 x i64>,<2 x i8>,<7 x i16>,<8 x i32>,<16 x i1>"
)

// each makes a snippet for each name, which replaces NAME.
func each(names string, s snippet) (all []snippet) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, snippet{s.types, s.params, strings.ReplaceAll(s.body, "NAME", name)})
	}
	return all
}

func integerSnippets() [][]snippet {
	return [][]snippet{
		each("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat",
			snippet{integers, "T,T", "%r = call T @llvm.NAME(T %x, T %y)"}),
		each("clmul", snippet{"i8,i24,<4 x i32>", "T,T", "%r = call T @llvm.NAME(T %x, T %y)"}),
		each("abs", snippet{integers, "T", "%r = call T @llvm.NAME(T %x, i1 false)"}),
		each("scmp ucmp", snippet{"i8,i128,<4 x i32>", "T,T", "%r = call T.i8 @llvm.NAME(T %x, T %y)"}),
		each("fshl fshr", snippet{integers, "T,T,T", "%r = call T @llvm.NAME(T %x, T %y, T %z)"}),
		each("sadd uadd ssub usub smul umul", snippet{"i24,i64,i128,<4 x i32>", "T,T",
			"%r = call {T, T.i1} @llvm.NAME.with.overflow(T %x, T %y)"}),
		each("sshl ushl", snippet{"i8,i24,i128", "T,T", "%n = and T %y, 7  %r = call T @llvm.NAME.sat(T %x, T %n)"}),
		each("smul umul", snippet{fixed + ",i64", "T,T", "%r = call T @llvm.NAME.fix.sat(T %x, T %y, i32 5)"}),
		each("sdiv udiv", snippet{"i8,i24,i32", "T,T",
			"%d = or T %y, 2  %r = call T @llvm.NAME.fix.sat(T %x, T %d, i32 5)"}),
		each("smul umul sdiv udiv", snippet{"i32", "T,T",
			"%a = srem T %x, 999  %b = urem T %y, 999  %d = or T %b, 1  %c = call T @llvm.abs(T %a, i1 false)" +
				"  %r = call T @llvm.NAME.fix(T %c, T %d, i32 5)"}),
	}
}

func floatSnippets() [][]snippet {
	var masks string
	for class := range 10 {
		masks += fmt.Sprint(1<<class, " ", 1023-1<<class, " ")
	}
	return [][]snippet{
		each("minimum maximum minimumnum maximumnum",
			snippet{"float,double,<3 x float>", "T,T", "%r = call T @llvm.NAME(T %x, T %y)"}),
		each("roundeven round tan asin acos atan sinh cosh tanh exp10 arithmetic.fence",
			snippet{floats, "T", "%r = call T @llvm.NAME(T %x)"}),
		each("canonicalize", snippet{"float,double", "T", "%r = call T @llvm.NAME(T %x)"}),
		each("atan2", snippet{floats, "T,T", "%r = call T @llvm.NAME(T %x, T %y)"}),
		each("sincos modf", snippet{floats, "T", "%r = call {T, T} @llvm.NAME(T %x)"}),
		each("i1 i8 i32 i64 i128", snippet{"float,double,x86_fp80,fp128", "T",
			"%s = call NAME @llvm.fptosi.sat(T %x)  %u = call NAME @llvm.fptoui.sat(T %x)  %r = xor NAME %s, %u"}),
		each("fptosi fptoui", snippet{"<4 x float>", "T", "%r = call T.i32 @llvm.NAME.sat(T %x)"}),
		each("lround llround lrint llrint", snippet{"float,double", "T",
			"%a = fmul T %x, %x  %c = fcmp olt T %a, 0x47B0000000000000  %v = select i1 %c, T %x, T 2.5" +
				"  %r = call i64 @llvm.NAME(T %v)"}),
		each("ldexp", snippet{floats + ",fp128", "T,T.i32", "%r = call T @llvm.NAME(T %x, T.i32 %y)"}),
		each("300 2200 33000", snippet{"float,double,x86_fp80", "T,i32",
			"%n = srem i32 %y, NAME  %r = call T @llvm.ldexp(T %x, i32 %n)"}),
		each("frexp", snippet{floats + ",fp128", "T", "%r = call {T, T.i32} @llvm.NAME(T %x)"}),
		each(masks+"0 3 96 144 264 504 516 519 1020 1023",
			snippet{"float,x86_fp80", "T", "%r = call T.i1 @llvm.is.fpclass(T %x, i32 NAME)"}),
		each("3 264 612 960", snippet{"double,fp128,<3 x float>", "T",
			"%r = call T.i1 @llvm.is.fpclass(T %x, i32 NAME)"}),
	}
}

func vectorSnippets() [][]snippet {
	return [][]snippet{
		each("add mul and or xor smin smax umin umax", snippet{vectors, "T", "%r = call E @llvm.vector.reduce.NAME(T %x)"}),
		each("fadd fmul", snippet{"<5 x double>", "T,E", "%r = call E @llvm.vector.reduce.NAME(E %y, T %x)"}),
		each("fadd fmul", snippet{"<7 x double>", "T.i4,i4", "%v = sitofp T.i4 %x to T  %s = sitofp i4 %y to E" +
			"  %r = call reassoc E @llvm.vector.reduce.NAME(E %s, T %v)"}),
		each("fminimum fmaximum", snippet{"<2 x double>,<4 x float>", "T", "%r = call E @llvm.vector.reduce.NAME(T %x)"}),
		// LLVM 22 leaves the sign of a zero, and signaling NaNs, to the processor.
		each("fmin fmax", snippet{"<2 x double>,<4 x float>", "T",
			"%v = fadd T %x, zeroinitializer  %r = call E @llvm.vector.reduce.NAME(T %v)"}),
		each("reverse", snippet{vectors, "T", "%r = call T @llvm.vector.NAME(T %x)"}),
		each("left right", snippet{"<4 x i8>", "T,T", "%r = call T @llvm.vector.splice.NAME(T %x, T %y, i32 1)"}),
		each("0 4", snippet{"<8 x i8>", "T", "%r = call <2 x i8> @llvm.vector.extract(T %x, i64 NAME)"}),
		each("0 4", snippet{"<8 x i8>", "T,<2 x i8>", "%r = call T @llvm.vector.insert(T %x, <2 x i8> %y, i64 NAME)"}),
		{
			{"<4 x i8>", "T,T", "%r = call <8 x i8> @llvm.vector.interleave2(T %x, T %y)"},
			{"<8 x i8>", "T", "%r = call {<4 x i8>, <4 x i8>} @llvm.vector.deinterleave2(T %x)"},
			{"<4 x i32>", "T,<8 x i32>", "%p = call T @llvm.vector.partial.reduce.add(T %x, <8 x i32> %y)" +
				"  %r = call E @llvm.vector.reduce.add(T %p)"},
			{"<4 x i8>", "T", "%r = call T @llvm.stepvector()"},
			{"i8,i64", "T,T", "%r = call <8 x i1> @llvm.get.active.lane.mask(T %x, T %y)"},
			{"<4 x i1>", "T", "%r = call i32 @llvm.experimental.cttz.elts(T %x, i1 false)"},
			{"<4 x i32>", "T,T.i1,E", "%r = call E @llvm.experimental.vector.extract.last.active(T %x, T.i1 %y, E %z)"},
			{"<4 x i32>", "T,T.i1,T", "%r = call T @llvm.experimental.vector.compress(T %x, T.i1 %y, T %z)"},
			{"i64", "T,T", "%p = inttoptr T %x to ptr  %q = call ptr @llvm.ptrmask(ptr %p, T %y)  %r = ptrtoint ptr %q to T"},
		},
	}
}

const host = "x86_64-unknown-linux-gnu"

// LLVM 22 runs the intrinsics and LLVM 7 their expansions, on all pairs of some edge and random values.
func TestRunsAsLLVMDoes(t *testing.T) {
	testtool.Require(t, "lli-22", "lli-7")
	if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		t.Skip("the programs are for " + host)
	}
	for name, snippets := range map[string][][]snippet{
		"integers": integerSnippets(), "floats": floatSnippets(), "vectors": vectorSnippets(),
		"halves": {each("smul umul", snippet{"i40,i64", "T,T", "%r = call {T, i1} @llvm.NAME.with.overflow(T %x, T %y)"})},
	} {
		t.Run(name, func(t *testing.T) {
			m, titles := program(t, snippets)
			want := strings.Fields(testtool.Run(t, text(t, m), "lli-22", "-O1"))
			m.Dialect.Version = 7
			if name == "halves" {
				m.Triple = "armv7-unknown-linux-gnueabihf"
			}
			if !expandAll(t, m) {
				t.Fatal("a call was not expanded")
			}
			m.Triple = host
			if _, err := convert.To(m, 7); err != nil {
				t.Fatal(err)
			}
			got := strings.Fields(testtool.Run(t, text(t, m), "lli-7", "-mattr=+mmx")) // or fp128 has another ABI
			if len(got) != len(titles) || len(want) != len(titles) {
				t.Fatalf("%d and %d results for %d snippets", len(got), len(want), len(titles))
			}
			for i, title := range titles {
				if got[i] != want[i] {
					t.Errorf("the results differ for %s", title)
				}
			}
		})
	}
}

var placeholder = regexp.MustCompile(`\b(T(\.i\d+)?|E)\b`)

// instantiate replaces the placeholders in a part of a snippet.
func instantiate(text, typ string) string {
	count, elem, isVector := strings.Cut(strings.Trim(typ, "<>"), " x ")
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		switch scalar, isReshaped := strings.CutPrefix(name, "T."); {
		case name == "E":
			return elem
		case !isReshaped:
			return typ
		case isVector:
			return "<" + count + " x " + scalar + ">"
		default:
			return scalar
		}
	})
}

// program returns a module that prints a hash of the results of each snippet.
func program(t *testing.T, snippets [][]snippet) (m *ir.Module, titles []string) {
	t.Helper()
	source := fmt.Sprintf("target triple = %q\n", host)
	for _, group := range snippets {
		for _, s := range group {
			for typ := range strings.SplitSeq(s.types, ",") {
				params := strings.Split(instantiate(s.params, typ), ",")
				for i := range params {
					params[i] += " %" + "xyz"[i:i+1]
				}
				body := instantiate(s.body, typ)
				source += fmt.Sprintf("define i64 @f%d(%s) noinline {\n%s\nunreachable\n}\n",
					len(titles), strings.Join(params, ", "), body)
				titles = append(titles, body)
			}
		}
	}
	m = parse(t, source)
	d := driver{Builder: ir.Builder{Module: m}, samplers: map[*ir.Type]*ir.Function{}}
	var runs []*ir.Function
	for i := range titles {
		runs = append(runs, d.run(m.Func("f"+strconv.Itoa(i))))
	}
	d.Define("main", ir.FuncOf(ir.I32, false))
	putchar := d.Declare("putchar", ir.FuncOf(ir.I32, false, ir.I32))
	for _, run := range runs {
		hash := d.Call(run)
		for at := 0; at < 32; at += 4 {
			d.Call(putchar, d.Add(d.And(d.LShr(hash, number(at)), number(15)), number('a')))
		}
		d.Call(putchar, number('\n'))
	}
	d.Ret(number(0))
	if err := m.Err(); err != nil {
		t.Fatal(err)
	}
	return m, titles
}

func number(n int) *ir.ConstInt { return ir.NewInt(ir.I32, int64(n)) }

// driver writes the code around the snippets.
type driver struct {
	ir.Builder
	samplers map[*ir.Type]*ir.Function
}

const numSamples = 64

// run makes a snippet return a hash of its result, and returns a function that hashes those of all samples.
func (d *driver) run(f *ir.Function) *ir.Function {
	block := f.Blocks[0]
	block.Insts = block.Insts[:len(block.Insts)-1]
	d.At = ir.AtEnd(block)
	d.Ret(d.hash(ir.NewInt(ir.I64, 1), block.Insts[len(block.Insts)-1]))

	run := d.Define(f.Name+".run", ir.FuncOf(ir.I32, false))
	entry, loop, done := d.At.Block, d.NewBlock("loop"), d.NewBlock("done")
	d.Br(loop)
	d.At = ir.AtEnd(loop)
	i, sum := d.Phi(ir.I32), d.Phi(ir.I64)
	row := d.UDiv(i, number(numSamples))
	indexes := []ir.Value{i, row, d.Add(d.Mul(i, number(5)), row)}
	var args []ir.Value
	for n, param := range f.Params {
		args = append(args, d.argument(param.Type(), indexes[n], d.Or(indexes[(n+1)%len(indexes)], number(1))))
	}
	nextSum, next := d.hash(sum, d.Call(f, args...)), d.Add(i, number(1))
	d.CondBr(d.ICmp(ir.EQ, next, number(numSamples*numSamples)), done, loop)
	d.AddIncoming(i, number(0), entry)
	d.AddIncoming(i, next, loop)
	d.AddIncoming(sum, ir.Zero(ir.I64), entry)
	d.AddIncoming(sum, nextSum, loop)
	d.At = ir.AtEnd(done)
	d.Ret(d.Trunc(nextSum, ir.I32))
	return run
}

// argument returns the sample at an index, and in further lanes those that follow at a stride.
func (d *driver) argument(t *ir.Type, index, stride ir.Value) ir.Value {
	if !t.IsVector() {
		return d.BitCast(d.Call(d.sampler(t), d.URem(index, number(numSamples))), t)
	}
	var v ir.Value = ir.Zero(t)
	for lane := range int(t.Len()) {
		v = d.InsertElement(v, d.argument(t.Elem(), d.Add(index, d.Mul(stride, number(lane))), nil), number(lane))
	}
	return v
}

// hash mixes a value into a sum. All NaNs are alike.
func (d *driver) hash(sum, v ir.Value) ir.Value {
	switch t := v.Type(); {
	case t.IsVector():
		for i := range int(t.Len()) {
			sum = d.hash(sum, d.ExtractElement(v, number(i)))
		}
		return sum
	case t.IsAggregate():
		return d.hash(d.hash(sum, d.ExtractValue(v, 0)), d.ExtractValue(v, 1))
	case t.IsFloat():
		bits := ir.IntType(t.Bits())
		return d.hash(sum, d.Select(d.FCmp(ir.FloatUNO, v, v), ir.NewInt(bits, -1), d.BitCast(v, bits)))
	case t.Bits() > 64:
		return d.hash(d.hash(sum, d.Trunc(v, ir.I64)), d.Trunc(d.LShr(v, ir.NewInt(t, 64)), ir.I64))
	case t.Bits() < 64:
		v = d.ZExt(v, ir.I64)
	}
	mixed := d.Mul(d.Xor(sum, v), ir.NewInt(ir.I64, 0x5851f42d4c957f2d))
	return d.Xor(mixed, d.LShr(mixed, ir.NewInt(ir.I64, 32)))
}

// sampler returns a function from an index to the bits of a sample of a scalar type.
func (d *driver) sampler(t *ir.Type) *ir.Function {
	if d.samplers[t] == nil {
		b, bits := d.Builder, ir.IntType(t.Bits())
		f := b.Define("sample."+t.String(), ir.FuncOf(bits, false, ir.I32))
		var result ir.Value = ir.Zero(bits)
		for i, sample := range samples(t) {
			result = b.Select(b.ICmp(ir.EQ, f.Params[0], number(i)), ir.NewBigInt(bits, sample), result)
		}
		b.Ret(result)
		d.samplers[t] = f
	}
	return d.samplers[t]
}

func samples(t *ir.Type) (all []*big.Int) {
	random := rand.New(rand.NewPCG(1, uint64(t.Bits())))
	format, isFloat := eval.Format(t)
	if !isFloat {
		for _, bit := range []int{0, 1, 7, 10, t.Bits() / 2, t.Bits() - 1} {
			for _, sign := range []int64{1, -1} {
				power := new(big.Int).Lsh(big.NewInt(sign), uint(bit))
				all = append(all, power, new(big.Int).Sub(power, big.NewInt(1)))
			}
		}
		for len(all) < numSamples {
			wide := new(big.Int).Mul(big.NewInt(int64(random.Uint64())), big.NewInt(random.Int64()))
			all = append(all, wide.Rsh(wide, uint(128-random.IntN(t.Bits())-4)))
		}
		return all
	}
	add := func(x softfloat.Float) {
		all = append(all, eval.IntConstant(x.Bits()).Big(), eval.IntConstant(x.Neg().Bits()).Big())
	}
	addScaled := func(x float64, exponent int) {
		rounded, _ := softfloat.Round(format, new(big.Float).SetMantExp(big.NewFloat(x), exponent), softfloat.TowardZero)
		add(rounded)
	}
	signaling := softfloat.Inf(format, false)
	signaling.Lo++
	for _, x := range []softfloat.Float{
		softfloat.NaN(format), signaling, softfloat.Inf(format, false),
		softfloat.Largest(format, false), softfloat.SmallestNormal(format, false),
	} {
		add(x)
	}
	for _, x := range []float64{
		0, 0.49999999999999994, 0.5, 1, 1.5, 2.5, 127.5, 128, 129, 255.5, 256,
		0x1p31 - 1, 0x1p31, 0x1p32, 0x1p63, 0x1p64, 0x1p127,
	} {
		addScaled(x, 0)
	}
	addScaled(1, format.MinExp()-format.Precision()+1)
	addScaled(0.999, format.MinExp())
	for len(all) < numSamples {
		addScaled(random.Float64(), random.IntN(80)-20)
	}
	return all
}
