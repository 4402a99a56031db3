package flags

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// traits says how an operation that works lane by lane treats special operands.
type traits uint8

const (
	keepsNaN      traits = 1 << iota // a NaN operand gives a NaN
	keepsInf                         // an infinite operand gives an infinity
	keepsInfOrNaN                    // an infinite operand gives an infinity or a NaN
	keepsZeroSign                    // the sign of a zero operand shows, at most, as the sign of a zero result

	transparent = keepsNaN | keepsInf | keepsZeroSign
	polynomial  = keepsNaN | keepsInfOrNaN | keepsZeroSign
)

var traitsOfIntrinsic = map[ir.Intrinsic]traits{
	ir.IntrFAbs:         transparent,
	ir.IntrCanonicalize: transparent,
	ir.IntrCeil:         transparent,
	ir.IntrFloor:        transparent,
	ir.IntrTrunc:        transparent,
	ir.IntrRound:        transparent,
	ir.IntrRoundEven:    transparent,
	ir.IntrRint:         transparent,
	ir.IntrNearbyInt:    transparent,
	ir.IntrFMA:          polynomial,
	ir.IntrFMulAdd:      polynomial,
	ir.IntrSqrt:         polynomial,
	ir.IntrSin:          polynomial,
	ir.IntrCos:          polynomial,
	ir.IntrLog:          polynomial,
	ir.IntrLog2:         polynomial,
	ir.IntrLog10:        polynomial,
	ir.IntrExp:          keepsNaN | keepsZeroSign,
	ir.IntrExp2:         keepsNaN | keepsZeroSign,
	ir.IntrExp10:        keepsNaN | keepsZeroSign,
	ir.IntrAtan:         keepsNaN | keepsZeroSign,
	ir.IntrTanh:         keepsNaN | keepsZeroSign,
	ir.IntrMinimum:      keepsNaN | keepsZeroSign,
	ir.IntrMaximum:      keepsNaN | keepsZeroSign,
	ir.IntrMinNum:       keepsZeroSign,
	ir.IntrMaxNum:       keepsZeroSign,
	ir.IntrMinimumNum:   keepsZeroSign,
	ir.IntrMaximumNum:   keepsZeroSign,
	ir.IntrCopySign:     0,
	ir.IntrPow:          0,
	ir.IntrAtan2:        0,
}

// traitsOf returns false for anything but a floating-point operation that works lane by lane.
func traitsOf(inst *ir.Inst) (traits, bool) {
	if !takesFastMath(inst) {
		return 0, false
	}
	switch inst.Op {
	case ir.OpFNeg, ir.OpFPExt, ir.OpFPTrunc, ir.OpPhi:
		return transparent, true
	case ir.OpSelect:
		return keepsZeroSign, true // the LangRef lets nnan and ninf apply to the arm that isn't chosen
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul:
		return polynomial, true
	case ir.OpFDiv, ir.OpFRem:
		return keepsNaN | keepsZeroSign, true // apart from fdiv's divisor
	case ir.OpCall:
		t, ok := traitsOfIntrinsic[eval.Intrinsic(inst)]
		return t, ok
	}
	return 0, true
}

// floatOperands returns the range of Args that an operation computes with.
func floatOperands(inst *ir.Inst) (first, end int) {
	switch inst.Op {
	case ir.OpSelect:
		return 1, 3
	case ir.OpCall:
		return 0, len(inst.CallArgs())
	}
	return 0, len(inst.Args)
}

// floatProver adds fast-math flags to one function.
type floatProver struct {
	*prover
	uses       *irutil.Uses
	operations []*ir.Inst // that can run, definitions first
	// holds has, by ID, the nnan and ninf that an operation has or could have, even if the dialect can't write them.
	holds []ir.Flags
}

func (p *prover) proveFloats() {
	f := floatProver{prover: p, uses: irutil.NewUses(p.fn), holds: make([]ir.Flags, p.fn.NumIDs())}
	for _, b := range p.known.CFG.Order() {
		for _, inst := range b.Insts {
			if _, ok := traitsOf(inst); ok && p.known.Reaches(b) && f.isTracked(inst) {
				f.operations, f.holds[inst.ID] = append(f.operations, inst), inst.Flags
			}
		}
	}
	for _, inst := range slices.Backward(f.operations) {
		// What holds for IEEE's result need not hold for one that is computed in another way.
		if !propagate.IsInexact(inst) {
			absent, harmless := f.specialValues(inst)
			f.holds[inst.ID] |= absent | harmless
			f.add(inst, absent, byFacts)
			f.add(inst, harmless, byUses)
		}
	}
	f.proveSignedZeros()
}

func (f *floatProver) isTracked(inst *ir.Inst) bool {
	first, _ := floatOperands(inst)
	return f.known.TracksFloat(inst.Args[first].Type()) && (inst.Op == ir.OpFCmp || f.known.TracksFloat(inst.Typ))
}

// absentFrom returns the flags that a value with this fact can't break.
func absentFrom(fact floatfact.Fact) ir.Flags {
	return flagsIf(!fact.MayBeNaN(), ir.NNaN) | flagsIf(!fact.MayBeInf(), ir.NInf)
}

// specialValues returns nnan and ninf, where such a value can't occur, and where it leads only to poison.
func (f *floatProver) specialValues(inst *ir.Inst) (absent, harmless ir.Flags) {
	inOperands := ir.NNaN | ir.NInf
	for i, end := floatOperands(inst); i < end; i++ {
		if inst.Op != ir.OpPhi || f.known.Reaches(inst.Blocks[i]) {
			inOperands &= absentFrom(f.known.OperandFloat(inst, i))
		}
	}
	if inst.Op == ir.OpFCmp {
		return inOperands, 0
	}
	poisonAnyway := f.poisonedByAllUses(inst) | inst.Flags&(ir.NNaN|ir.NInf)
	absent, harmless = inOperands&absentFrom(f.known.Float(inst)), inOperands&poisonAnyway
	t, _ := traitsOf(inst)
	if t&keepsNaN != 0 {
		harmless |= poisonAnyway & ir.NNaN
	}
	if t&keepsInf != 0 || t&keepsInfOrNaN != 0 && (absent|poisonAnyway).Has(ir.NNaN) {
		harmless |= poisonAnyway & ir.NInf
	}
	return absent, harmless
}

// poisonedByAllUses returns nnan or ninf if every use of inst turns such a value into poison.
func (f *floatProver) poisonedByAllUses(inst *ir.Inst) ir.Flags {
	if inst.Call != nil && inst.Call.ResultAttrs.Is(ir.NoUndef) {
		return 0 // poison would be undefined behaviour
	}
	uses := f.uses.Of(inst)
	flags := flagsIf(len(uses) > 0, ir.NNaN|ir.NInf)
	for _, use := range uses {
		switch user := use.Inst; {
		case user.Op == ir.OpFPToSI, user.Op == ir.OpFPToUI:
		case user.Op == ir.OpRet:
			flags &= ruledOutBy(f.fn.ResultAttrs)
		case user.Call != nil && use.Index < len(user.CallArgs()):
			attrs := user.Call.ArgAttrs[use.Index]
			flags &= ruledOutBy(attrs) | flagsIf(!attrs.Is(ir.NoUndef), f.holds[user.ID])
		default:
			flags &= f.holds[user.ID]
		}
	}
	return flags
}

func ruledOutBy(attrs *ir.AttrSet) ir.Flags {
	return absentFrom(floatfact.OfClasses(softfloat.Double, ^annotation.NoFloatClasses(attrs)))
}
