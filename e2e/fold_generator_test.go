package e2e

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// foldCase is one instruction on constants.
type foldCase struct {
	name     string // of the opcode or intrinsic
	text     string // the instruction, with a %s for each operand, its type included
	result   *ir.Type
	field    int // which field of a struct result is looked at
	operands []operand
	ulps     int64  // how far an approximation may be from the correctly rounded result
	declares string // the library function that it calls
}

// operand is a typed constant, and a value that it may take at run time.
type operand struct {
	typ               *ir.Type
	constant, witness string
}

func (o operand) isDefined() bool { return o.constant == o.witness }

// lane returns the text of a lane without its type, or that of a scalar.
func (o operand) lane(i int) string {
	if !o.typ.IsVector() {
		return o.constant
	}
	lanes := strings.Split(strings.Trim(o.constant, "<>"), ", ")
	_, text, _ := strings.Cut(lanes[i%len(lanes)], " ")
	return text
}

func (c foldCase) valueType() *ir.Type {
	if c.result.IsAggregate() {
		return c.result.Fields()[c.field]
	}
	return c.result
}

// instructions returns text that leaves the value in %r.
func (c foldCase) instructions(spell func(int, operand) string) string {
	text := c.text
	for i, o := range c.operands {
		value := spell(i, o)
		text = strings.Replace(text, "%s", o.typ.String()+" "+value, 1)
		text = strings.Replace(text, "%v", value, min(i, 1)) // a binary operator's second operand has no type
	}
	if c.result.IsAggregate() {
		return fmt.Sprintf("  %%all = %s\n  %%r = extractvalue %v %%all, %d\n", text, c.result, c.field)
	}
	return "  %r = " + text + "\n"
}

func (c foldCase) String() string {
	return c.instructions(func(_ int, o operand) string { return o.constant })
}

var (
	intTypes = []*ir.Type{
		ir.I1, ir.IntType(3), ir.I8, ir.I16, ir.IntType(17), ir.I32, ir.I64, ir.IntType(65), ir.I128,
	}
	floatTypes    = []*ir.Type{ir.Half, ir.BFloat, ir.Float, ir.Double, ir.X86FP80, ir.FP128}
	exponentWidth = map[*ir.Type]uint{
		ir.Half: 5, ir.BFloat: 8, ir.Float: 8, ir.Double: 11, ir.X86FP80: 15, ir.FP128: 15,
	}
)

type generator struct {
	*rand.Rand
	lanes uint64 // of the case being made; 0 for scalars
}

func pick[T any](g *generator, list []T) T { return list[g.IntN(len(list))] }

func (g *generator) word(words string) string { return pick(g, strings.Fields(words)) }

func (g *generator) shaped(t *ir.Type) *ir.Type {
	if g.lanes == 0 {
		return t
	}
	return ir.VectorOf(g.lanes, t)
}

func (g *generator) intType() *ir.Type   { return g.shaped(pick(g, intTypes)) }
func (g *generator) floatType() *ir.Type { return g.shaped(pick(g, floatTypes)) }

// bits favours the edges: small numbers, all ones, and what is next to a power of two.
func (g *generator) bits(width uint) *big.Int {
	n := big.NewInt(g.Int64N(3) - 1)
	switch g.IntN(6) {
	case 0:
	case 1:
		n.SetInt64(g.Int64N(int64(width) + 2))
	case 2:
		n.Add(n, new(big.Int).Lsh(big.NewInt(1), pick(g, []uint{width - 1, g.UintN(width)})))
	default:
		n.SetUint64(g.Uint64()).Lsh(n, 64).Or(n, new(big.Int).SetUint64(g.Uint64()))
	}
	return n.Mod(n, new(big.Int).Lsh(big.NewInt(1), width))
}

func (g *generator) floatBits(t *ir.Type) *big.Int {
	width := exponentWidth[t]
	exponent := int64(1)<<(width-1) + g.Int64N(12) - 5
	if g.IntN(3) == 0 {
		exponent = g.bits(width).Int64()
	}
	n, fractionWidth := big.NewInt(g.Int64N(2)<<width|exponent), uint(t.Bits())-1-width
	if t == ir.X86FP80 { // its leading bit is explicit
		n.Lsh(n, 1).Or(n, big.NewInt(min(exponent, 1)))
		fractionWidth--
	}
	n.Lsh(n, fractionWidth)
	if g.IntN(5) > 0 {
		n.Or(n, g.bits(fractionWidth))
	}
	return n
}

func (g *generator) operand(t *ir.Type) operand {
	if t.IsVector() {
		var constants, witnesses []string
		for range t.Len() {
			lane := g.operand(t.Elem())
			constants = append(constants, fmt.Sprint(lane.typ, " ", lane.constant))
			witnesses = append(witnesses, fmt.Sprint(lane.typ, " ", lane.witness))
		}
		return operand{t, "<" + strings.Join(constants, ", ") + ">", "<" + strings.Join(witnesses, ", ") + ">"}
	}
	value, witness := g.bits(uint(t.Bits())).String(), "0"
	if t.IsFloat() {
		value = fmt.Sprintf("bitcast (i%d %v to %v)", t.Bits(), g.floatBits(t), t)
		nan := new(big.Int).Lsh(big.NewInt(1), uint(t.Bits()-1))
		witness = fmt.Sprintf("bitcast (i%d %v to %v)", t.Bits(), nan.Sub(nan, big.NewInt(1)), t)
	}
	if g.IntN(30) == 0 {
		return operand{t, g.word("undef poison"), witness}
	}
	return operand{t, value, value}
}

func (g *generator) instruction(name, rest string, result *ir.Type, types ...*ir.Type) foldCase {
	c := foldCase{name: name, text: name + " " + rest, result: result}
	for _, t := range types {
		c.operands = append(c.operands, g.operand(t))
	}
	return c
}

// call calls an intrinsic without type suffixes or a declaration, as LLVM 22 allows.
func (g *generator) call(name, immediates string, result *ir.Type, types ...*ir.Type) foldCase {
	c := g.instruction(name, "", result, types...)
	args := commaList("%s", len(types))
	c.text, c.field = fmt.Sprintf("call %v @llvm.%s(%s%s)", result, name, args, immediates), g.IntN(2)
	return c
}

func (g *generator) next() foldCase {
	g.lanes = pick(g, []uint64{0, 0, 0, 2})
	return pick(g, []func() foldCase{
		g.operator, g.operator, g.cast, g.intCall, g.intCall, g.floatCall, g.floatCall, g.approximateCall,
		g.vectorOperation, g.constrainedCall, g.targetCall, g.libraryCall,
	})()
}

func (g *generator) operator() foldCase {
	i, f, b := g.intType(), g.floatType(), g.shaped(ir.I1)
	switch g.IntN(9) {
	case 0:
		return g.instruction("icmp", g.word("eq ne ugt uge ult ule sgt sge slt sle")+" %s, %v", b, i, i)
	case 1:
		predicate := g.word("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno")
		return g.instruction("fcmp", predicate+" %s, %v", b, f, f)
	case 2:
		return pick(g, []foldCase{g.instruction("select", "%s, %s, %s", i, b, i, i), g.instruction("fneg", "%s", f, f)})
	case 3, 4, 5:
		return g.instruction(g.word("fadd fsub fmul fdiv frem"), "%s, %v", f, f, f)
	}
	return g.instruction(g.word("add sub mul udiv sdiv urem srem shl lshr ashr and or xor"), "%s, %v", i, i, i)
}

func (g *generator) cast() foldCase {
	from, to := pick(g, []*ir.Type{g.intType(), g.floatType()}), pick(g, []*ir.Type{g.intType(), g.floatType()})
	a, b := from.Scalar(), to.Scalar()
	names := map[[2]bool][3]string{ // by whether the types are floats, then for narrowing, keeping and widening
		{false, false}: {"trunc", "bitcast", "zext sext"},
		{false, true}:  {"sitofp uitofp", "bitcast sitofp uitofp", "sitofp uitofp"},
		{true, false}:  {"fptosi fptoui", "bitcast fptosi fptoui", "fptosi fptoui"},
		{true, true}:   {"fptrunc", "bitcast", "fpext"},
	}[[2]bool{a.IsFloat(), b.IsFloat()}][1+max(-1, min(1, b.Bits()-a.Bits()))]
	return g.instruction(g.word(names), "%s to "+to.String(), to, from)
}

func (g *generator) intCall() foldCase {
	i := g.intType()
	switch g.IntN(9) {
	case 0:
		even := g.shaped(pick(g, []*ir.Type{ir.I16, ir.IntType(48), ir.I128}))
		return pick(g, []foldCase{g.call("bswap", "", even, even), g.call(g.word("bitreverse ctpop"), "", i, i)})
	case 1:
		return g.call(g.word("ctlz cttz abs"), ", i1 "+g.word("true false"), i, i)
	case 2:
		return g.call(g.word("fshl fshr"), "", i, i, i, i)
	case 3:
		return g.call(g.word("scmp ucmp"), "", g.shaped(ir.I8), i, i)
	case 4, 5:
		name := g.word("sadd uadd ssub usub smul umul") + ".with.overflow"
		return g.call(name, "", ir.StructOf(false, i, g.shaped(ir.I1)), i, i)
	case 6:
		i = g.shaped(pick(g, []*ir.Type{ir.I8, ir.I16, ir.I32, ir.I64}))
		scale := fmt.Sprint(", i32 ", g.IntN(i.Scalar().Bits()))
		return g.call(g.word("smul.fix umul.fix smul.fix.sat umul.fix.sat"), scale, i, i, i)
	}
	return g.call(g.word("smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat"), "", i, i, i)
}

func (g *generator) floatCall() foldCase {
	f, exponent := g.floatType(), g.shaped(ir.I32)
	switch g.IntN(10) {
	case 0, 1:
		return g.call(g.word("copysign minnum maxnum minimum maximum minimumnum maximumnum"), "", f, f, f)
	case 2:
		return g.call("fma", "", f, f, f, f)
	case 3:
		return g.call("is.fpclass", fmt.Sprint(", i32 ", g.IntN(1024)), g.shaped(ir.I1), f)
	case 4:
		return g.call(g.word("fptosi.sat fptoui.sat"), "", g.intType(), f)
	case 5:
		return g.call("ldexp", "", f, f, exponent)
	case 6:
		return pick(g, []foldCase{
			g.call("frexp", "", ir.StructOf(false, f, exponent), f), g.call("modf", "", ir.StructOf(false, f, f), f),
		})
	}
	return g.call(g.word("fabs canonicalize ceil floor trunc round roundeven rint nearbyint sqrt"), "", f, f)
}

func (g *generator) approximateCall() foldCase {
	f := g.floatType()
	c := pick(g, []foldCase{
		g.call(g.word("sin cos tan asin acos atan"), "", f, f),
		g.call(g.word("sinh cosh tanh exp exp2 exp10 log log2 log10"), "", f, f),
		g.call(g.word("pow atan2"), "", f, f, f),
	})
	c.ulps = 4
	return c
}

func (g *generator) libraryCall() foldCase {
	const (
		exactOfTwo = "fmod remainder fmin fmax fdim copysign nextafter"
		exact      = exactOfTwo + " ceil floor trunc round roundeven rint nearbyint fabs sqrt logb ilogb"
		ofTwo      = exactOfTwo + " atan2 pow hypot"
	)
	name := g.word(exact + " sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh " +
		"exp exp2 expm1 log log2 log10 log1p pow cbrt hypot erf")
	f := pick(g, []*ir.Type{ir.Float, ir.Double, ir.X86FP80})
	result, params := f, []*ir.Type{f}
	if name == "ilogb" {
		result = ir.I32
	}
	if slices.Contains(strings.Fields(ofTwo), name) {
		params = append(params, f)
	}
	c := g.instruction(name, "", result, params...)
	callee := fmt.Sprintf("%v @%s%s", result, name, map[*ir.Type]string{ir.Float: "f", ir.X86FP80: "l"}[f])
	c.text = fmt.Sprintf("call %s(%s)", callee, commaList("%s", len(params)))
	c.declares = fmt.Sprintf("declare %s(%s)\n", callee, commaList(f.String(), len(params)))
	if !slices.Contains(strings.Fields(exact), name) {
		c.ulps = 4
	}
	return c
}

func commaList(item string, count int) string {
	return strings.Join(slices.Repeat([]string{item}, count), ", ")
}

// declarations declares each library function that the cases call.
func declarations(cases []foldCase) string {
	lines := make([]string, len(cases))
	for i, c := range cases {
		lines[i] = c.declares
	}
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "")
}

func (g *generator) vectorOperation() foldCase {
	g.lanes = 4
	i, f := g.shaped(pick(g, []*ir.Type{ir.I8, ir.I32, ir.I64})), g.shaped(pick(g, []*ir.Type{ir.Float, ir.Double}))
	half, index := ir.VectorOf(2, i.Elem()), fmt.Sprint(", i64 ", 2*g.IntN(2))
	merged := ir.VectorOf(2, ir.IntType(2*i.Elem().Bits()))
	mask := fmt.Sprintf("<2 x i32> <i32 %d, i32 %d>", g.IntN(8), g.IntN(8))
	return pick(g, []foldCase{
		g.call("vector.reduce."+g.word("add mul and or xor smax smin umax umin"), "", i.Elem(), i),
		g.call("vector.reduce."+g.word("fadd fmul"), "", f.Elem(), f.Elem(), f),
		g.call("vector.reduce."+g.word("fmaximum fminimum"), "", f.Elem(), f),
		g.call("vector.extract", index, half, i),
		g.call("vector.insert", index, i, i, half),
		g.call("vector.interleave2", "", i, half, half),
		g.call("vector.deinterleave2", "", ir.StructOf(false, half, half), i),
		g.instruction("extractelement", "%s, %s", i.Elem(), i, ir.IntType(2)),
		g.instruction("insertelement", "%s, %s, %s", i, i, i.Elem(), ir.IntType(2)),
		g.instruction("shufflevector", "%s, %s, "+mask, half, i, i),
		g.instruction("bitcast", "%s to "+merged.String(), merged, i),
	})
}

func (g *generator) constrainedCall() foldCase {
	g.lanes = 0
	const prefix = "experimental.constrained."
	metadata := func(words string) string { return `, metadata !"` + g.word(words) + `"` }
	f, exceptions := g.floatType(), metadata("fpexcept.ignore fpexcept.maytrap fpexcept.strict")
	both := metadata("round.dynamic round.tonearest round.upward round.downward round.towardzero") + exceptions
	return pick(g, []foldCase{
		g.call(prefix+g.word("fadd fsub"), both, f, f, f),
		g.call(prefix+g.word("fmul fdiv frem"), both, f, f, f),
		g.call(prefix+g.word("fma fmuladd"), both, f, f, f, f),
		g.call(prefix+g.word("rint nearbyint"), both, f, f),
		g.call(prefix+g.word("ceil floor trunc round"), exceptions, f, f),
		g.call(prefix+g.word("fcmp fcmps"), metadata("oeq olt ord ugt une")+exceptions, ir.I1, f, f),
	})
}

func (g *generator) targetCall() foldCase {
	f, singles := ir.Float, ir.VectorOf(4, ir.Float)
	return pick(g, []foldCase{
		g.call("amdgcn."+g.word("cubeid cubema cubesc cubetc fma.legacy"), "", f, f, f, f),
		g.call("amdgcn.fmul.legacy", "", f, f, f),
		g.call("amdgcn."+g.word("fract sin cos"), "", f, f),
		g.call("amdgcn.perm", "", ir.I32, ir.I32, ir.I32, ir.I32),
		g.call("wasm.trunc."+g.word("signed unsigned"), "", ir.I32, f),
		g.call("x86.sse."+g.word("cvtss2si cvttss2si"), "", ir.I32, singles),
		g.call("x86.avx512."+g.word("vcvtss2usi64 cvttss2usi64 cvttss2si64"), ", i32 4", ir.I64, singles),
	})
}
