package expand

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// Needed reports whether the module's release, although it has the intrinsic that a call names, fails to compile it
// for these types or for the module's target. [Call] then replaces it. It is cheap, and false for other instructions.
func Needed(call *ir.Inst) bool {
	if expansionOf(call.Intrinsic()) == nil || len(call.CallArgs()) == 0 || isScalable(call) {
		return false
	}
	lowering, ok := loweringOf(call)
	return ok && lacks(call, lowering)
}

func lacks(call *ir.Inst, lowering feature.Lowering) bool {
	return !lowering.Row().In(call.Parent.Parent.Module.Dialect.Release())
}

// loweringOf returns what the back end must be able to do for a call, unless it could from the start.
func loweringOf(call *ir.Inst) (feature.Lowering, bool) {
	t := call.Args[0].Type()
	bits := t.Scalar().Bits()
	isX86 := func() bool { return targetOf(call).IsArch("x86_64", "i386") }
	switch call.Intrinsic() {
	case ir.IntrFShl, ir.IntrFShr:
		return feature.OddFunnelShifts, !isPowerOfTwo(bits)
	case ir.IntrSMulWithOverflow:
		if bits > 32 && has32BitRegisters(call) || bits > 64 && isX86() {
			return feature.WideSignedOverflow, true
		}
		if bits > 64 {
			return feature.WideSignedOverflowElsewhere, true
		}
		return feature.VectorOverflow, t.IsVector()
	case ir.IntrUMulWithOverflow:
		return choose(t.IsVector(), feature.VectorOverflow, feature.WideUnsignedOverflow), t.IsVector() || bits > 64
	case ir.IntrSAddWithOverflow, ir.IntrUAddWithOverflow, ir.IntrSSubWithOverflow, ir.IntrUSubWithOverflow:
		return feature.VectorOverflow, t.IsVector()
	case ir.IntrSMulFix, ir.IntrUMulFix, ir.IntrSMulFixSat, ir.IntrUMulFixSat:
		return feature.OddFixedPoint, bits != 32 && bits != 64
	case ir.IntrMinimum, ir.IntrMaximum, ir.IntrReduceFMinimum, ir.IntrReduceFMaximum:
		isNative := (bits == 32 || bits == 64) && targetOf(call).IsArch("aarch64", "wasm")
		return choose(isX86(), feature.MinimumX86, feature.Minimum), !isNative
	case ir.IntrMinimumNum, ir.IntrMaximumNum:
		return feature.MinimumNum, true
	case ir.IntrRound:
		return feature.RoundNVPTX, isNVPTX(call)
	case ir.IntrRoundEven:
		return feature.RoundEven, bits == 16 || isNVPTX(call)
	case ir.IntrLround, ir.IntrLlround, ir.IntrLrint, ir.IntrLlrint:
		return feature.RoundToInteger, t.IsVector() || bits == 16 || isNVPTX(call)
	case ir.IntrLdexp, ir.IntrFrexp:
		return feature.Exponents, t.Scalar() != ir.PPCFP128 && (t.IsVector() || bits == 16 || isNVPTX(call))
	case ir.IntrCanonicalize:
		if isX86() || targetOf(call).IsArch("aarch64") {
			return feature.CanonicalizeX86, true
		}
		return choose(isNVPTX(call), feature.CanonicalizeNVPTX, feature.Canonicalize), !targetOf(call).IsArch("amdgcn", "r600")
	case ir.IntrGetActiveLaneMask:
		return feature.LaneMaskBound, true
	case ir.IntrVectorInsert, ir.IntrVectorExtract:
		return feature.FixedSubvectors, true
	case ir.IntrExtractLastActive:
		return feature.LastActiveLane, true
	}
	return 0, false
}

func has32BitRegisters(call *ir.Inst) bool {
	target := targetOf(call)
	return target.IsArch("i386", "arm", "thumb", "riscv32") || target.Arch == "mips" || target.Arch == "mipsel" ||
		target.Arch == "powerpc"
}

// roundsWrongly reports whether llvm.round would round halves to even.
func roundsWrongly(call *ir.Inst) bool { return isNVPTX(call) && lacks(call, feature.RoundNVPTX) }

func isNVPTX(call *ir.Inst) bool { return targetOf(call).IsArch("nvptx") }
