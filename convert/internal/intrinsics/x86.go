package intrinsics

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// x86Rule returns the rule for an intrinsic of x86 that is younger than its instruction. LLVM upgrades the old ones.
func x86Rule(name string) rule {
	has := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	switch {
	case has("addcarry.", "subborrow."):
		return addWithCarry
	case has("rdtscp"):
		return readTimeStamp
	case has("sse2.pavg.", "avx2.pavg.", "avx512.pavg."):
		return average
	case has("fma.vfmaddsub."):
		return multiplyAddSubtract
	case has("avx512.kadd.", "avx512.ktest"):
		return onMaskBits
	case has("avx512.mask.cmp.p"):
		return compareUnderMask
	case has("avx512.conflict.", "avx512.pmultishift.", "avx512.vpshufbitqmb."):
		return func(r *rewriter) bool {
			return r.withFullMask("mask."+strings.TrimPrefix(name, "avx512."), len(r.args))
		}
	case has("avx512.sitofp.round", "avx512.uitofp.round"):
		return convertWithRounding
	case has("avx512.mask.gather", "avx512.mask.scatter"):
		return func(r *rewriter) bool { return r.withIntegerMask(strings.TrimPrefix(name, "avx512.mask.")) }
	case name == "avx512.mask.compress", name == "avx512.mask.expand":
		return func(r *rewriter) bool {
			return r.withIntegerMask(fmt.Sprintf("%s.%s.%d", strings.TrimPrefix(name, "avx512."), laneSuffix(r.call.Typ), vectorBits(r.call.Typ)))
		}
	}
	return nil
}

const avx512 = "llvm.x86.avx512."

func vectorBits(t *ir.Type) int { return int(t.Lanes()) * t.Scalar().Bits() }

// laneSuffix returns the letters that x86's instructions have for the lanes of a vector.
func laneSuffix(t *ir.Type) string {
	return map[*ir.Type]string{ir.I8: "b", ir.I16: "w", ir.I32: "d", ir.I64: "q", ir.Float: "ps", ir.Double: "pd"}[t.Scalar()]
}

func addWithCarry(r *rewriter) bool {
	if len(r.args) != 3 {
		return false
	}
	t, op := r.args[1].Type(), ir.OpAdd
	if strings.Contains(r.name, "subborrow") {
		op = ir.OpSub
	}
	wide := ir.IntType(2 * t.Bits())
	carry := r.ZExt(r.ICmp(ir.NE, r.args[0], ir.NewInt(ir.I8, 0)), wide)
	total := r.Binary(op, r.Binary(op, r.ZExt(r.args[1], wide), r.ZExt(r.args[2], wide)), carry)
	carry = r.Trunc(r.LShr(total, ir.NewInt(wide, int64(t.Bits()))), ir.I1)
	return r.replace(r.pair(r.ZExt(carry, ir.I8), r.Trunc(total, t)))
}

// readTimeStamp gets the processor's number through memory.
func readTimeStamp(r *rewriter) bool {
	if len(r.args) != 0 {
		return false
	}
	slot := r.Local(ir.I32)
	return r.replaceByCall(func(time ir.Value) ir.Value { return r.pair(time, r.Load(ir.I32, slot)) },
		r.name, ir.I64, r.PointerCast(slot, ir.I8))
}

// average rounds up, in the way that the back end knows as the instruction.
func average(r *rewriter) bool {
	wide := r.call.Typ.WithScalar(ir.I32)
	one := ir.NewSplat(wide, ir.NewInt(ir.I32, 1))
	sum := r.Add(r.Add(r.ZExt(r.args[0], wide), r.ZExt(r.args[1], wide)), one)
	return r.replace(r.Trunc(r.LShr(sum, one), r.call.Typ))
}

// multiplyAddSubtract subtracts in the even lanes, and adds in the odd ones.
func multiplyAddSubtract(r *rewriter) bool {
	t := r.call.Typ
	fma := r.Intrinsic(ir.IntrFMA, t)
	even, odd := r.Call(fma, r.args[0], r.args[1], r.FNeg(r.args[2])), r.Call(fma, r.args...)
	lanes := make([]ir.Constant, t.Len())
	for i := range lanes {
		lanes[i] = ir.NewInt(ir.I32, int64(i+i%2*len(lanes)))
	}
	return r.replace(r.ShuffleVector(even, odd, ir.NewAggregate(t.WithScalar(ir.I32), lanes...)))
}

func onMaskBits(r *rewriter) bool {
	t := ir.IntType(vectorBits(r.args[0].Type()))
	x, y := r.BitCast(r.args[0], t), r.BitCast(r.args[1], t)
	if strings.Contains(r.name, "kadd") {
		return r.replace(r.BitCast(r.Add(x, y), r.call.Typ))
	}
	if strings.Contains(r.name, "ktestc") {
		x = r.Xor(x, ir.NewInt(t, -1))
	}
	return r.replace(r.ZExt(r.ICmp(ir.EQ, r.And(x, y), ir.NewInt(t, 0)), ir.I32))
}

func compareUnderMask(r *rewriter) bool {
	const mask = 3 // after the operands and the predicate
	return r.call.Typ.IsVector() && r.replaceByCall(func(v ir.Value) ir.Value { return r.And(v, r.args[mask]) },
		strings.Replace(r.name, ".mask.", ".", 1), r.call.Typ, slices.Delete(slices.Clone(r.args), mask, mask+1)...)
}

func convertWithRounding(r *rewriter) bool {
	from, to, sign := r.args[0].Type(), r.call.Typ, ""
	if strings.Contains(r.name, "uitofp") {
		sign = "u"
	}
	return r.withFullMask(fmt.Sprintf("mask.cvt%s%sq2%s.%d", sign, laneSuffix(from), laneSuffix(to), max(vectorBits(from), vectorBits(to))), 1)
}

// withFullMask calls the masked form, which takes the lanes to keep and a mask after so many arguments.
func (r *rewriter) withFullMask(name string, operands int) bool {
	results, params, ok := r.fixedSignature(avx512 + name)
	if !ok {
		return false
	}
	args := slices.Clone(r.args[:operands])
	if results[0].IsVector() {
		args = append(args, ir.Zero(results[0]))
	}
	args = append(args, ir.NewInt(params[len(args)], -1))
	if len(args) < len(params) {
		args = append(args, r.args[operands:]...)
	} else if rounding := r.args[operands:]; len(rounding) > 0 && !ir.Identical(rounding[0], ir.NewInt(ir.I32, currentRounding)) {
		return false
	}
	return r.replaceByCall(r.castResult, avx512+name, results[0], args...)
}

// currentRounding is _MM_FROUND_CUR_DIRECTION.
const currentRounding = 4

// withIntegerMask calls the form that takes an integer of at least 8 bits in place of a vector of i1.
func (r *rewriter) withIntegerMask(name string) bool {
	args := slices.Clone(r.args)
	for i, arg := range args {
		if t := arg.Type(); t.IsVector() && t.Elem() == ir.I1 {
			bits := vectorBits(t)
			args[i] = transform.ZExtOrTrunc(r.Builder, r.BitCast(arg, ir.IntType(bits)), ir.IntType(max(bits, 8)))
		}
	}
	return r.become(avx512+name, args...)
}
