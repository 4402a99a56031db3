package instructions

import (
	"math/big"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// lowerFNeg writes -0.0 - x, as LLVM 7's front ends did. That may give a NaN of any sign and payload, so where a
// program could tell, it flips the sign bit instead.
func lowerFNeg(e *irutil.Editor, neg *ir.Inst) {
	b, x, t := e.Builder(ir.Before(neg)), neg.Args[0], neg.Typ
	bits := ir.IntType(t.Scalar().Bits())
	sign := signBits(t.Scalar())
	if neg.Flags.Has(ir.NNaN) || hidesNaN(x) || onlyFeedsArithmetic(e, neg) {
		hi := new(big.Int).Rsh(sign, 64).Uint64()
		lo := new(big.Int).And(sign, new(big.Int).SetUint64(1<<64-1)).Uint64()
		difference := b.FSub(uniform(t, ir.NewFloatBits(t.Scalar(), hi, lo)), x)
		difference.Flags = neg.Flags
		replace(e, neg, difference)
		return
	}
	word := t.WithScalar(bits)
	replace(e, neg, b.BitCast(b.Xor(b.BitCast(x, word), uniform(word, ir.NewBigInt(bits, sign))), t))
}

// signBits returns the bits of -0.0. ppc_fp128 is two doubles, each with a sign.
func signBits(t *ir.Type) *big.Int {
	sign := new(big.Int).SetBit(new(big.Int), t.Bits()-1, 1)
	if t == ir.PPCFP128 {
		sign.SetBit(sign, 63, 1)
	}
	return sign
}

// hidesNaN reports whether v is arithmetic, which neither keeps nor sets the bits of a NaN.
func hidesNaN(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	if !ok {
		return false
	}
	switch inst.Intrinsic() {
	case ir.IntrFMA, ir.IntrFMulAdd, ir.IntrSqrt:
		return true
	}
	return inst.Op.IsBinary() || inst.Op == ir.OpFCmp || inst.Op == ir.OpFPExt || inst.Op == ir.OpFPTrunc
}

func onlyFeedsArithmetic(e *irutil.Editor, v ir.Value) bool {
	for use := range e.Users(v) {
		if !hidesNaN(use.Inst) {
			return false
		}
	}
	return true
}
