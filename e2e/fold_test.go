package e2e

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

var (
	foldSeed  = flag.Uint64("fold.seed", 1, "seed of the generated constant instructions")
	foldCount = flag.Int("fold.count", 2000, "number of generated constant instructions")
)

// TestFoldingAgreesWithOptAndExecution folds generated instructions, and checks each lane of each result.
func TestFoldingAgreesWithOptAndExecution(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the instructions are run as x86-64 code, with glibc's libm")
	}
	testtool.Require(t, "opt-22", "lli-22")
	g := &generator{Rand: rand.New(rand.NewPCG(*foldSeed, 0))}
	cases := make([]foldCase, *foldCount)
	var source strings.Builder
	for i := range cases {
		c := g.next()
		cases[i] = c
		fmt.Fprintf(&source, "define %v @f%d() {\n%v  ret %[1]v %%r\n}\n", c.valueType(), i, c)
	}
	// opt adds the declarations, and turns the operands' bitcasts into literals.
	module := testtool.Run(t, source.String()+declarations(cases), "opt-22", "-S")
	ours := returnedLanes(t, runGopt(t, module, "-passes=constfold", "-data-layout=e"))
	theirs := returnedLanes(t, testtool.Run(t, module, "opt-22", "-S", "-passes=instsimplify"))
	executed := execute(t, cases, ours)
	for i, c := range cases {
		if problem := judge(c, ours[i], theirs[i], executed[i]); problem != "" {
			t.Errorf("%s:\n%v  gopt %v, opt %v, execution %v", problem, c, ours[i], theirs[i], executed[i])
		}
	}
}

// lane is the bits of a number, or else undef or poison.
type lane struct {
	bits     *big.Int
	isPoison bool
}

func (l lane) String() string {
	switch {
	case l.isPoison:
		return "poison"
	case l.bits == nil:
		return "undef"
	}
	return fmt.Sprintf("%#x", l.bits)
}

// returnedLanes gives what each function returns, or nil where that is not a literal.
func returnedLanes(t *testing.T, text string) (results [][]lane) {
	t.Helper()
	m, err := irtext.ParseString("folded.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range m.Funcs {
		if !f.IsDeclaration() {
			results = append(results, lanesOf(f.Blocks[0].Terminator().Args[0]))
		}
	}
	return results
}

func lanesOf(v ir.Value) (lanes []lane) {
	if c, isConstant := v.(ir.Constant); isConstant && v.Type().IsVector() {
		for i := range v.Type().Len() {
			member := ir.Member(c, i)
			if member == nil || lanesOf(member) == nil {
				return nil
			}
			lanes = append(lanes, lanesOf(member)...)
		}
		return lanes
	}
	switch v := v.(type) {
	case *ir.ConstInt:
		return []lane{{bits: new(big.Int).Mod(v.Big(), new(big.Int).Lsh(big.NewInt(1), uint(v.Type().Bits())))}}
	case *ir.ConstFloat:
		hi, lo := v.Bits()
		bits := new(big.Int).SetUint64(hi)
		return []lane{{bits: bits.Lsh(bits, 64).Or(bits, new(big.Int).SetUint64(lo))}}
	case *ir.ConstUndef:
		return []lane{{}}
	case *ir.ConstPoison:
		return []lane{{isPoison: true}}
	}
	return nil
}

const showBits = `
@format = constant [12 x i8] c"%lx%016lx\0A\00\00"
declare i32 @printf(ptr, ...)
define void @show(i128 %bits) {
  %shifted = lshr i128 %bits, 64
  %high = trunc i128 %shifted to i64
  %low = trunc i128 %bits to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %high, i64 %low)
  ret void
}
`

// execute runs the folded cases that can run, on operands that the code generator can't see.
func execute(t *testing.T, cases []foldCase, folded [][]lane) [][]lane {
	t.Helper()
	var functions, calls strings.Builder
	results := make([][]lane, len(cases))
	for i, c := range cases {
		if folded[i] != nil && canRun(c, folded[i]) {
			results[i] = make([]lane, len(folded[i]))
			fmt.Fprintf(&functions, "define void @f%d() noinline optnone {\n%s  ret void\n}\n", i, runningBody(c))
			fmt.Fprintf(&calls, "  call void @f%d()\n", i)
		}
	}
	program := showBits + declarations(cases) + functions.String() +
		"define i32 @main() {\n" + calls.String() + "  ret i32 0\n}\n"
	output := strings.NewReader(testtool.Run(t, program, "lli-22", "-O0", "-mcpu=x86-64"))
	for _, lanes := range results {
		for i := range lanes {
			lanes[i].bits = new(big.Int)
			if _, err := fmt.Fscanf(output, "%x\n", lanes[i].bits); err != nil {
				t.Fatal(err)
			}
		}
	}
	return results
}

func runningBody(c foldCase) string {
	var body strings.Builder
	operation := c.instructions(func(i int, o operand) string {
		fmt.Fprintf(&body, "  %%p%d = alloca %v\n  store volatile %[2]v %s, ptr %%p%[1]d\n", i, o.typ, o.witness)
		fmt.Fprintf(&body, "  %%x%d = load volatile %v, ptr %%p%[1]d\n", i, o.typ)
		return fmt.Sprintf("%%x%d", i)
	})
	body.WriteString(operation)
	t := c.valueType()
	count, width := uint64(1), t.Scalar().Bits()
	if t.IsVector() {
		count = t.Len()
	}
	bits, wide := ir.VectorOf(count, ir.IntType(width)), ir.VectorOf(count, ir.I128)
	widen := "zext"
	if bits == wide {
		widen = "bitcast"
	}
	fmt.Fprintf(&body, "  %%bits = bitcast %v %%r to %v\n  %%wide = %s %[2]v %%bits to %[4]v\n", t, bits, widen, wide)
	for i := range count {
		fmt.Fprintf(&body, "  %%l%d = extractelement %v %%wide, i32 %[1]d\n  call void @show(i128 %%l%[1]d)\n", i, wide)
	}
	return body.String()
}

func (c foldCase) isOneOf(prefixes string) bool {
	return slices.ContainsFunc(strings.Fields(prefixes), func(p string) bool { return strings.HasPrefix(c.name, p) })
}

func (c foldCase) involves(t *ir.Type) bool {
	return c.valueType().Scalar() == t || c.operands[0].typ.Scalar() == t
}

func (c foldCase) hasDefinedOperands() bool {
	return !slices.ContainsFunc(c.operands, func(o operand) bool { return !o.isDefined() })
}

func canRun(c foldCase, folded []lane) bool {
	if c.isOneOf("udiv sdiv urem srem") { // they trap
		return c.hasDefinedOperands() && !slices.ContainsFunc(folded, func(l lane) bool { return l.isPoison })
	}
	switch {
	case c.involves(ir.BFloat): // older run-time libraries can't round to it
		return false
	case c.valueType().Scalar().Bits() > 64 && (c.name == "minimum" || c.name == "maximum"),
		c.valueType().IsVector() && c.name == "canonicalize",
		c.involves(ir.Half) && c.name == "modf": // LLVM 22's code generator crashes
		return false
	case c.valueType().IsVector() && c.isOneOf("ldexp frexp"): // LLVM 22's code generator gets them wrong
		return false
	}
	return !c.isOneOf("experimental amdgcn wasm x86")
}

// judge returns what is wrong with gopt's result, if anything.
func judge(c foldCase, ours, theirs, executed []lane) string {
	if ours == nil {
		if theirs != nil && c.hasDefinedOperands() && !isOptsZeroOfUnknownSign(c, theirs[0]) &&
			!mayReportError(c, theirs[0]) {
			return "only opt folds"
		}
		return ""
	}
	for i, got := range ours {
		likeOpt := theirs != nil && refines(c, got, theirs[i])
		likeRun := executed != nil && got.bits != nil && refines(c, got, executed[i])
		switch {
		case !c.hasDefinedOperands() && (likeOpt || likeRun || isAnotherLegalChoice(c, i, got)):
			// Each of these shows that the value is a possible one.
		case got.isPoison && c.involves(ir.I1) && c.isOneOf("sdiv srem") && c.operands[0].lane(i) == "1":
			// -1 is the lowest i1, so this overflows; opt makes no use of that.
		case theirs != nil && !likeOpt:
			return "differs from opt"
		case executed != nil && got.bits != nil && !likeRun:
			return "differs from execution"
		}
	}
	return ""
}

// isOptsZeroOfUnknownSign recognizes a fault in opt: it folds x - x to +0 though the rounding may be downward.
func isOptsZeroOfUnknownSign(c foldCase, theirs lane) bool {
	return strings.Contains(c.text, "round.dynamic") && theirs.bits != nil && theirs.bits.Sign() == 0 &&
		c.isOneOf("experimental.constrained.fadd experimental.constrained.fsub experimental.constrained.fma "+
			"experimental.constrained.fmuladd")
}

// mayReportError recognizes the library calls that only opt drops, though they may set errno or raise invalid:
// with a signaling NaN, at the edge of underflow, and out of range for float but not for double.
func mayReportError(c foldCase, theirs lane) bool {
	t := c.result
	if c.declares == "" || !t.IsFloat() || theirs.bits == nil {
		return false
	}
	fractionWidth := t.Bits() - 1 - int(exponentWidth[t])
	magnitude := new(big.Int).SetBit(theirs.bits, t.Bits()-1, 0)
	switch fromNormal := magnitude.Cmp(new(big.Int).Lsh(big.NewInt(1), uint(fractionWidth))); {
	case isNaN(t, magnitude):
		return slices.ContainsFunc(c.operands, operand.isSignalingNaN)
	case c.ulps == 0:
		return false
	default:
		const floatInfinity = 0x7f800000
		return fromNormal == 0 || t == ir.Float && (fromNormal < 0 || magnitude.Uint64() == floatInfinity)
	}
}

func (o operand) isSignalingNaN() bool {
	bits, width := new(big.Int), 0
	if _, err := fmt.Sscanf(o.constant, "bitcast (i%d %d", &width, bits); err != nil {
		return false
	}
	quietBit := width - 2 - int(exponentWidth[o.typ])
	if o.typ == ir.X86FP80 {
		quietBit--
	}
	return isNaN(o.typ, bits) && bits.Bit(quietBit) == 0
}

// isAnotherLegalChoice lists where gopt makes something else of undef or poison than opt does.
func isAnotherLegalChoice(c foldCase, i int, got lane) bool {
	has := func(word string) bool {
		return slices.ContainsFunc(c.operands, func(o operand) bool { return o.lane(i) == word })
	}
	switch t := c.valueType().Scalar(); {
	case c.isOneOf("vector.reduce.fm") && !c.isOneOf("vector.reduce.fmul"): // undef may equal another lane
		return got.bits != nil && strings.Contains(c.operands[0].constant, " "+got.bits.String()+" ")
	case got.isPoison && c.isOneOf("shl lshr ashr"):
		count, isNumber := new(big.Int).SetString(c.operands[1].lane(i), 10)
		return !isNumber || count.Cmp(big.NewInt(int64(t.Bits()))) >= 0
	case got.isPoison:
		return has("poison") && !c.isOneOf("select shufflevector insertelement extractelement bitcast vector")
	case strings.HasSuffix(c.name, ".with.overflow"): // as opt does for scalars
		return has("undef") && got.bits != nil && slices.Contains([]int{0, t.Bits()}, onesIn(got.bits))
	case got.bits != nil && t.IsFloat():
		return has("undef") && c.isOneOf("cos fabs copysign") && isNaN(t, got.bits)
	}
	return false
}

func onesIn(n *big.Int) int { return strings.Count(n.Text(2), "1") }

func refines(c foldCase, got, want lane) bool {
	t := c.valueType().Scalar()
	switch {
	case want.bits == nil:
		return want.isPoison || !got.isPoison
	case got.bits == nil:
		return false
	case t.IsFloat() && (isNaN(t, got.bits) || isNaN(t, want.bits)) && !c.isOneOf("fneg fabs copysign bitcast"):
		return isNaN(t, got.bits) && isNaN(t, want.bits) // the LangRef leaves the sign and payload open
	}
	return new(big.Int).Sub(got.bits, want.bits).CmpAbs(big.NewInt(c.ulps)) <= 0
}

func isNaN(t *ir.Type, bits *big.Int) bool {
	infinity := big.NewInt(1<<exponentWidth[t] - 1)
	infinity.Lsh(infinity, uint(t.Bits())-1-exponentWidth[t])
	if t == ir.X86FP80 {
		infinity.SetBit(infinity, 63, 1)
	}
	return new(big.Int).SetBit(bits, t.Bits()-1, 0).Cmp(infinity) > 0
}
