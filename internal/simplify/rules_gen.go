// Code generated from rules.txt by go generate. DO NOT EDIT.

package simplify

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func (s *Simplifier) applyIdentities(root *ir.Inst) (v ir.Value) {
	switch root.Op {
	case ir.OpFNeg:
		has := outlineOf(root)
		if has.covers(1 << ir.OpFNeg) {
			if v = s.ruleFnegFneg(root); v != nil {
				s.Rule = "fneg-fneg"
				return v
			}
		}
	case ir.OpAdd:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleAddZero(root); v != nil {
				s.Rule = "add-zero"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleAddUndef(root); v != nil {
				s.Rule = "add-undef"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleAddUndoes(root); v != nil {
				s.Rule = "add-undoes"
				return v
			}
		}
	case ir.OpSub:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleSubZero(root); v != nil {
				s.Rule = "sub-zero"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleSubUndef(root); v != nil {
				s.Rule = "sub-undef"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleSubSelf(root); v != nil {
				s.Rule = "sub-self"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleSubUndoes(root); v != nil {
				s.Rule = "sub-undoes"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleSubOfDifference(root); v != nil {
				s.Rule = "sub-of-difference"
				return v
			}
		}
	case ir.OpMul:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleMulOne(root); v != nil {
				s.Rule = "mul-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleMulZero(root); v != nil {
				s.Rule = "mul-zero"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleMulUndef(root); v != nil {
				s.Rule = "mul-undef"
				return v
			}
		}
		if has.covers(1 << ir.OpUDiv) {
			if v = s.ruleMulUndoesUdiv(root); v != nil {
				s.Rule = "mul-undoes-udiv"
				return v
			}
		}
		if has.covers(1 << ir.OpSDiv) {
			if v = s.ruleMulUndoesSdiv(root); v != nil {
				s.Rule = "mul-undoes-sdiv"
				return v
			}
		}
	case ir.OpUDiv:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleUdivOne(root); v != nil {
				s.Rule = "udiv-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroUdiv(root); v != nil {
				s.Rule = "zero-udiv"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleUdivSelf(root); v != nil {
				s.Rule = "udiv-self"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleUdivUndoesMul(root); v != nil {
				s.Rule = "udiv-undoes-mul"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleUdivOfLess(root); v != nil {
				s.Rule = "udiv-of-less"
				return v
			}
		}
	case ir.OpSDiv:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleSdivOne(root); v != nil {
				s.Rule = "sdiv-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroSdiv(root); v != nil {
				s.Rule = "zero-sdiv"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleSdivSelf(root); v != nil {
				s.Rule = "sdiv-self"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleSdivUndoesMul(root); v != nil {
				s.Rule = "sdiv-undoes-mul"
				return v
			}
		}
	case ir.OpURem:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleUremOne(root); v != nil {
				s.Rule = "urem-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroUrem(root); v != nil {
				s.Rule = "zero-urem"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleUremSelf(root); v != nil {
				s.Rule = "urem-self"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleUremOfMultiple(root); v != nil {
				s.Rule = "urem-of-multiple"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleUremOfLess(root); v != nil {
				s.Rule = "urem-of-less"
				return v
			}
		}
	case ir.OpSRem:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleSremOne(root); v != nil {
				s.Rule = "srem-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroSrem(root); v != nil {
				s.Rule = "zero-srem"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleSremSelf(root); v != nil {
				s.Rule = "srem-self"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleSremOfMultiple(root); v != nil {
				s.Rule = "srem-of-multiple"
				return v
			}
		}
	case ir.OpShl:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleShlZero(root); v != nil {
				s.Rule = "shl-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroShl(root); v != nil {
				s.Rule = "zero-shl"
				return v
			}
		}
		if has.covers(1 << ir.OpLShr) {
			if v = s.ruleShlUndoesLshr(root); v != nil {
				s.Rule = "shl-undoes-lshr"
				return v
			}
		}
		if has.covers(1 << ir.OpAShr) {
			if v = s.ruleShlUndoesAshr(root); v != nil {
				s.Rule = "shl-undoes-ashr"
				return v
			}
		}
	case ir.OpLShr:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleLshrZero(root); v != nil {
				s.Rule = "lshr-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroLshr(root); v != nil {
				s.Rule = "zero-lshr"
				return v
			}
		}
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleLshrUndoesShl(root); v != nil {
				s.Rule = "lshr-undoes-shl"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleLshrKeepsNone(root); v != nil {
				s.Rule = "lshr-keeps-none"
				return v
			}
		}
	case ir.OpAShr:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleAshrZero(root); v != nil {
				s.Rule = "ashr-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleZeroAshr(root); v != nil {
				s.Rule = "zero-ashr"
				return v
			}
		}
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleAshrUndoesShl(root); v != nil {
				s.Rule = "ashr-undoes-shl"
				return v
			}
		}
	case ir.OpAnd:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleAndZero(root); v != nil {
				s.Rule = "and-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleAndOnes(root); v != nil {
				s.Rule = "and-ones"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleAndUndef(root); v != nil {
				s.Rule = "and-undef"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleAndSelf(root); v != nil {
				s.Rule = "and-self"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleAndComplement(root); v != nil {
				s.Rule = "and-complement"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleAndAbsorbs(root); v != nil {
				s.Rule = "and-absorbs"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleAndAgain(root); v != nil {
				s.Rule = "and-again"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleAndKeepsAll(root); v != nil {
				s.Rule = "and-keeps-all"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleAndKeepsNone(root); v != nil {
				s.Rule = "and-keeps-none"
				return v
			}
		}
		if has.covers(1<<ir.OpOr | constantOperand) {
			if v = s.ruleAndOfSetBits(root); v != nil {
				s.Rule = "and-of-set-bits"
				return v
			}
		}
	case ir.OpOr:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleOrZero(root); v != nil {
				s.Rule = "or-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleOrOnes(root); v != nil {
				s.Rule = "or-ones"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleOrUndef(root); v != nil {
				s.Rule = "or-undef"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleOrSelf(root); v != nil {
				s.Rule = "or-self"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleOrComplement(root); v != nil {
				s.Rule = "or-complement"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleOrAbsorbs(root); v != nil {
				s.Rule = "or-absorbs"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleOrAgain(root); v != nil {
				s.Rule = "or-again"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleOrAddsNone(root); v != nil {
				s.Rule = "or-adds-none"
				return v
			}
		}
	case ir.OpXor:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleXorZero(root); v != nil {
				s.Rule = "xor-zero"
				return v
			}
		}
		if has.covers(undefOperand) {
			if v = s.ruleXorUndef(root); v != nil {
				s.Rule = "xor-undef"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleXorSelf(root); v != nil {
				s.Rule = "xor-self"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleXorComplement(root); v != nil {
				s.Rule = "xor-complement"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleXorUndoes(root); v != nil {
				s.Rule = "xor-undoes"
				return v
			}
		}
	case ir.OpFAdd:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFaddZero(root); v != nil {
				s.Rule = "fadd-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleFaddZeroNsz(root); v != nil {
				s.Rule = "fadd-zero-nsz"
				return v
			}
		}
	case ir.OpFSub:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFsubZero(root); v != nil {
				s.Rule = "fsub-zero"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleFsubZeroNsz(root); v != nil {
				s.Rule = "fsub-zero-nsz"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleFsubSelf(root); v != nil {
				s.Rule = "fsub-self"
				return v
			}
		}
	case ir.OpFMul:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFmulOne(root); v != nil {
				s.Rule = "fmul-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleFmulZero(root); v != nil {
				s.Rule = "fmul-zero"
				return v
			}
		}
	case ir.OpFDiv:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFdivOne(root); v != nil {
				s.Rule = "fdiv-one"
				return v
			}
		}
	case ir.OpTrunc:
		has := outlineOf(root)
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleTruncShl(root); v != nil {
				s.Rule = "trunc-shl"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleTruncUndoesZext(root); v != nil {
				s.Rule = "trunc-undoes-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpSExt) {
			if v = s.ruleTruncUndoesSext(root); v != nil {
				s.Rule = "trunc-undoes-sext"
				return v
			}
		}
	case ir.OpZExt:
		has := outlineOf(root)
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleZextUndoesTrunc(root); v != nil {
				s.Rule = "zext-undoes-trunc"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleZextUndoesLosslessTrunc(root); v != nil {
				s.Rule = "zext-undoes-lossless-trunc"
				return v
			}
		}
	case ir.OpSExt:
		has := outlineOf(root)
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleSextUndoesTrunc(root); v != nil {
				s.Rule = "sext-undoes-trunc"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleSextUndoesLosslessTrunc(root); v != nil {
				s.Rule = "sext-undoes-lossless-trunc"
				return v
			}
		}
	case ir.OpICmp:
		has := outlineOf(root)
		if has.covers(repeatedOperand) {
			if v = s.ruleCompareSelf(root); v != nil {
				s.Rule = "compare-self"
				return v
			}
		}
		if has.covers(0) {
			if v = s.ruleCompareKnownTrue(root); v != nil {
				s.Rule = "compare-known-true"
				return v
			}
		}
		if has.covers(0) {
			if v = s.ruleCompareKnownFalse(root); v != nil {
				s.Rule = "compare-known-false"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | constantOperand) {
			if v = s.ruleBoolIsTrue(root); v != nil {
				s.Rule = "bool-is-true"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | constantOperand) {
			if v = s.ruleBoolIsNotFalse(root); v != nil {
				s.Rule = "bool-is-not-false"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpZExt | constantOperand) {
			if v = s.ruleWidenedBoolNe(root); v != nil {
				s.Rule = "widened-bool-ne"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpZExt | constantOperand) {
			if v = s.ruleWidenedBoolEq(root); v != nil {
				s.Rule = "widened-bool-eq"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | 1<<ir.OpZExt | constantOperand) {
			if v = s.ruleWidenedBoolUgt(root); v != nil {
				s.Rule = "widened-bool-ugt"
				return v
			}
		}
		if has.covers(1<<(ir.SGT-predicateBias) | 1<<ir.OpZExt | constantOperand) {
			if v = s.ruleWidenedBoolSgt(root); v != nil {
				s.Rule = "widened-bool-sgt"
				return v
			}
		}
		if has.covers(1<<(ir.UGE-predicateBias) | 1<<ir.OpAdd) {
			if v = s.ruleSumUgeAddend(root); v != nil {
				s.Rule = "sum-uge-addend"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | 1<<ir.OpAdd) {
			if v = s.ruleSumUltAddend(root); v != nil {
				s.Rule = "sum-ult-addend"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | 1<<ir.OpURem) {
			if v = s.ruleUremUltDivisor(root); v != nil {
				s.Rule = "urem-ult-divisor"
				return v
			}
		}
		if has.covers(1<<(ir.UGE-predicateBias) | 1<<ir.OpURem) {
			if v = s.ruleUremUgeDivisor(root); v != nil {
				s.Rule = "urem-uge-divisor"
				return v
			}
		}
		if has.covers(1<<(ir.ULE-predicateBias) | 1<<ir.OpAnd) {
			if v = s.ruleAndAtMost(root); v != nil {
				s.Rule = "and-at-most"
				return v
			}
		}
		if has.covers(1<<(ir.ULE-predicateBias) | 1<<ir.OpLShr) {
			if v = s.ruleLshrAtMost(root); v != nil {
				s.Rule = "lshr-at-most"
				return v
			}
		}
		if has.covers(1<<(ir.ULE-predicateBias) | 1<<ir.OpCall) {
			if v = s.ruleUminAtMost(root); v != nil {
				s.Rule = "umin-at-most"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | 1<<ir.OpAnd) {
			if v = s.ruleAndNotAbove(root); v != nil {
				s.Rule = "and-not-above"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | 1<<ir.OpLShr) {
			if v = s.ruleLshrNotAbove(root); v != nil {
				s.Rule = "lshr-not-above"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | 1<<ir.OpCall) {
			if v = s.ruleUminNotAbove(root); v != nil {
				s.Rule = "umin-not-above"
				return v
			}
		}
		if has.covers(1<<(ir.UGE-predicateBias) | 1<<ir.OpOr) {
			if v = s.ruleOrAtLeast(root); v != nil {
				s.Rule = "or-at-least"
				return v
			}
		}
		if has.covers(1<<(ir.UGE-predicateBias) | 1<<ir.OpCall) {
			if v = s.ruleUmaxAtLeast(root); v != nil {
				s.Rule = "umax-at-least"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | 1<<ir.OpOr) {
			if v = s.ruleOrNotBelow(root); v != nil {
				s.Rule = "or-not-below"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | 1<<ir.OpCall) {
			if v = s.ruleUmaxNotBelow(root); v != nil {
				s.Rule = "umax-not-below"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleCompareSelectKnownFirst(root); v != nil {
				s.Rule = "compare-select-known-first"
				return v
			}
		}
	case ir.OpSelect:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleSelectItself(root); v != nil {
				s.Rule = "select-itself"
				return v
			}
		}
		if has.covers(repeatedOperand | constantOperand) {
			if v = s.ruleSelectOrSelf(root); v != nil {
				s.Rule = "select-or-self"
				return v
			}
		}
		if has.covers(constantOperand | repeatedOperand) {
			if v = s.ruleSelectAndSelf(root); v != nil {
				s.Rule = "select-and-self"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectEqOperand(root); v != nil {
				s.Rule = "select-eq-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectNeOperand(root); v != nil {
				s.Rule = "select-ne-operand"
				return v
			}
		}
	case ir.OpCall:
		called := eval.Intrinsic(root)
		if called == ir.NotIntrinsic {
			return nil
		}
		has := outlineOf(root)
		if called == ir.IntrSMin && has.covers(repeatedOperand) {
			if v = s.ruleSminSelf(root); v != nil {
				s.Rule = "smin-self"
				return v
			}
		}
		if called == ir.IntrSMax && has.covers(repeatedOperand) {
			if v = s.ruleSmaxSelf(root); v != nil {
				s.Rule = "smax-self"
				return v
			}
		}
		if called == ir.IntrUMin && has.covers(repeatedOperand) {
			if v = s.ruleUminSelf(root); v != nil {
				s.Rule = "umin-self"
				return v
			}
		}
		if called == ir.IntrUMax && has.covers(repeatedOperand) {
			if v = s.ruleUmaxSelf(root); v != nil {
				s.Rule = "umax-self"
				return v
			}
		}
		if called == ir.IntrSMin && has.covers(0) {
			if v = s.ruleSminKnown(root); v != nil {
				s.Rule = "smin-known"
				return v
			}
		}
		if called == ir.IntrSMax && has.covers(0) {
			if v = s.ruleSmaxKnown(root); v != nil {
				s.Rule = "smax-known"
				return v
			}
		}
		if called == ir.IntrUMin && has.covers(0) {
			if v = s.ruleUminKnown(root); v != nil {
				s.Rule = "umin-known"
				return v
			}
		}
		if called == ir.IntrUMax && has.covers(0) {
			if v = s.ruleUmaxKnown(root); v != nil {
				s.Rule = "umax-known"
				return v
			}
		}
		if called == ir.IntrSMin && has.covers(1<<ir.OpCall) {
			if v = s.ruleSminAgain(root); v != nil {
				s.Rule = "smin-again"
				return v
			}
		}
		if called == ir.IntrSMax && has.covers(1<<ir.OpCall) {
			if v = s.ruleSmaxAgain(root); v != nil {
				s.Rule = "smax-again"
				return v
			}
		}
		if called == ir.IntrUMin && has.covers(1<<ir.OpCall) {
			if v = s.ruleUminAgain(root); v != nil {
				s.Rule = "umin-again"
				return v
			}
		}
		if called == ir.IntrUMax && has.covers(1<<ir.OpCall) {
			if v = s.ruleUmaxAgain(root); v != nil {
				s.Rule = "umax-again"
				return v
			}
		}
		if called == ir.IntrAbs && has.covers(0) {
			if v = s.ruleAbsNotNegative(root); v != nil {
				s.Rule = "abs-not-negative"
				return v
			}
		}
		if called == ir.IntrFAbs && has.covers(1<<ir.OpCall) {
			if v = s.ruleFabsFabs(root); v != nil {
				s.Rule = "fabs-fabs"
				return v
			}
		}
	}
	return nil
}

func (s *Simplifier) applyRewrites(root *ir.Inst) (v ir.Value) {
	switch root.Op {
	case ir.OpAdd:
		has := outlineOf(root)
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleAddChainedDifferences(root); v != nil {
				s.Rule = "add-chained-differences"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleAddSelf(root); v != nil {
				s.Rule = "add-self"
				return v
			}
		}
		if has.covers(0) {
			if v = s.ruleAddBools(root); v != nil {
				s.Rule = "add-bools"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleAddAddNsw(root); v != nil {
				s.Rule = "add-add-nsw"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleAddAdd(root); v != nil {
				s.Rule = "add-add"
				return v
			}
		}
		if has.covers(1<<ir.OpOr | constantOperand) {
			if v = s.ruleAddDisjoint(root); v != nil {
				s.Rule = "add-disjoint"
				return v
			}
		}
		if has.covers(1<<ir.OpSub | constantOperand) {
			if v = s.ruleAddToDifference(root); v != nil {
				s.Rule = "add-to-difference"
				return v
			}
		}
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleAddToNot(root); v != nil {
				s.Rule = "add-to-not"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleAddNeg(root); v != nil {
				s.Rule = "add-neg"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleAddTwoConstants(root); v != nil {
				s.Rule = "add-two-constants"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleAddWidenedNuw(root); v != nil {
				s.Rule = "add-widened-nuw"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleAddMulSelf(root); v != nil {
				s.Rule = "add-mul-self"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleAddMulMul(root); v != nil {
				s.Rule = "add-mul-mul"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleAddSelect(root); v != nil {
				s.Rule = "add-select"
				return v
			}
		}
	case ir.OpSub:
		has := outlineOf(root)
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleSubOfSum(root); v != nil {
				s.Rule = "sub-of-sum"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleSubFromDifference(root); v != nil {
				s.Rule = "sub-from-difference"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleSubCommonAddend(root); v != nil {
				s.Rule = "sub-common-addend"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleSubCommonSubtrahend(root); v != nil {
				s.Rule = "sub-common-subtrahend"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleSubCommonMinuend(root); v != nil {
				s.Rule = "sub-common-minuend"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSubConstantNsw(root); v != nil {
				s.Rule = "sub-constant-nsw"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSubConstant(root); v != nil {
				s.Rule = "sub-constant"
				return v
			}
		}
		if has.covers(0) {
			if v = s.ruleSubBools(root); v != nil {
				s.Rule = "sub-bools"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpAdd) {
			if v = s.ruleSubSumFromConstant(root); v != nil {
				s.Rule = "sub-sum-from-constant"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpSub) {
			if v = s.ruleSubDifferenceFromConstant(root); v != nil {
				s.Rule = "sub-difference-from-constant"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpXor) {
			if v = s.ruleSubNotFromConstant(root); v != nil {
				s.Rule = "sub-not-from-constant"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSubFromOnes(root); v != nil {
				s.Rule = "sub-from-ones"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpSub) {
			if v = s.ruleNegDifference(root); v != nil {
				s.Rule = "neg-difference"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpZExt) {
			if v = s.ruleNegZextBool(root); v != nil {
				s.Rule = "neg-zext-bool"
				return v
			}
		}
		if has.covers(constantOperand | 1<<ir.OpSExt) {
			if v = s.ruleNegSextBool(root); v != nil {
				s.Rule = "neg-sext-bool"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleSubNeg(root); v != nil {
				s.Rule = "sub-neg"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleSubTwoConstants(root); v != nil {
				s.Rule = "sub-two-constants"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleSubMasked(root); v != nil {
				s.Rule = "sub-masked"
				return v
			}
		}
	case ir.OpMul:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleMulMinusOne(root); v != nil {
				s.Rule = "mul-minus-one"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleMulPowerNsw(root); v != nil {
				s.Rule = "mul-power-nsw"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleMulPower(root); v != nil {
				s.Rule = "mul-power"
				return v
			}
		}
		if has.covers(1<<ir.OpMul | constantOperand) {
			if v = s.ruleMulMul(root); v != nil {
				s.Rule = "mul-mul"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleMulShl(root); v != nil {
				s.Rule = "mul-shl"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleMulExactAshr(root); v != nil {
				s.Rule = "mul-exact-ashr"
				return v
			}
		}
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleMulExactLshr(root); v != nil {
				s.Rule = "mul-exact-lshr"
				return v
			}
		}
		if has.covers(1<<ir.OpSDiv | constantOperand) {
			if v = s.ruleMulExactSdiv(root); v != nil {
				s.Rule = "mul-exact-sdiv"
				return v
			}
		}
		if has.covers(1<<ir.OpUDiv | constantOperand) {
			if v = s.ruleMulExactUdiv(root); v != nil {
				s.Rule = "mul-exact-udiv"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleMulBool(root); v != nil {
				s.Rule = "mul-bool"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleMulSelect(root); v != nil {
				s.Rule = "mul-select"
				return v
			}
		}
	case ir.OpUDiv:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleUdivPower(root); v != nil {
				s.Rule = "udiv-power"
				return v
			}
		}
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleUdivShiftedOne(root); v != nil {
				s.Rule = "udiv-shifted-one"
				return v
			}
		}
		if has.covers(1<<ir.OpUDiv | constantOperand) {
			if v = s.ruleUdivUdiv(root); v != nil {
				s.Rule = "udiv-udiv"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleUdivNarrow(root); v != nil {
				s.Rule = "udiv-narrow"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleUdivNarrowBoth(root); v != nil {
				s.Rule = "udiv-narrow-both"
				return v
			}
		}
	case ir.OpSDiv:
		has := outlineOf(root)
		if has.covers(0) {
			if v = s.ruleSdivNotNegative(root); v != nil {
				s.Rule = "sdiv-not-negative"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSdivExactPower(root); v != nil {
				s.Rule = "sdiv-exact-power"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSdivMinusOne(root); v != nil {
				s.Rule = "sdiv-minus-one"
				return v
			}
		}
	case ir.OpURem:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleUremPower(root); v != nil {
				s.Rule = "urem-power"
				return v
			}
		}
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleUremShiftedOne(root); v != nil {
				s.Rule = "urem-shifted-one"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleUremNarrow(root); v != nil {
				s.Rule = "urem-narrow"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleUremNarrowBoth(root); v != nil {
				s.Rule = "urem-narrow-both"
				return v
			}
		}
	case ir.OpSRem:
		has := outlineOf(root)
		if has.covers(0) {
			if v = s.ruleSremNotNegative(root); v != nil {
				s.Rule = "srem-not-negative"
				return v
			}
		}
	case ir.OpShl:
		has := outlineOf(root)
		if has.covers(1<<ir.OpMul | constantOperand) {
			if v = s.ruleShlMul(root); v != nil {
				s.Rule = "shl-mul"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleShlShl(root); v != nil {
				s.Rule = "shl-shl"
				return v
			}
		}
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleShlLshrMask(root); v != nil {
				s.Rule = "shl-lshr-mask"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleShlAshrMask(root); v != nil {
				s.Rule = "shl-ashr-mask"
				return v
			}
		}
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleShlExactLshrMore(root); v != nil {
				s.Rule = "shl-exact-lshr-more"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleShlExactAshrMore(root); v != nil {
				s.Rule = "shl-exact-ashr-more"
				return v
			}
		}
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleShlExactLshrLess(root); v != nil {
				s.Rule = "shl-exact-lshr-less"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleShlExactAshrLess(root); v != nil {
				s.Rule = "shl-exact-ashr-less"
				return v
			}
		}
		if has.covers(1<<ir.OpAnd | constantOperand) {
			if v = s.ruleShlDropsAnd(root); v != nil {
				s.Rule = "shl-drops-and"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleShlSelect(root); v != nil {
				s.Rule = "shl-select"
				return v
			}
		}
	case ir.OpLShr:
		has := outlineOf(root)
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleLshrTwice(root); v != nil {
				s.Rule = "lshr-twice"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleLshrShlMask(root); v != nil {
				s.Rule = "lshr-shl-mask"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleLshrShlLess(root); v != nil {
				s.Rule = "lshr-shl-less"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleLshrShlMore(root); v != nil {
				s.Rule = "lshr-shl-more"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleLshrSign(root); v != nil {
				s.Rule = "lshr-sign"
				return v
			}
		}
		if has.covers(1<<ir.OpOr | constantOperand) {
			if v = s.ruleLshrDropsOr(root); v != nil {
				s.Rule = "lshr-drops-or"
				return v
			}
		}
		if has.covers(1<<ir.OpAnd | constantOperand) {
			if v = s.ruleLshrDropsAnd(root); v != nil {
				s.Rule = "lshr-drops-and"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleLshrSelect(root); v != nil {
				s.Rule = "lshr-select"
				return v
			}
		}
	case ir.OpAShr:
		has := outlineOf(root)
		if has.covers(0) {
			if v = s.ruleAshrNotNegative(root); v != nil {
				s.Rule = "ashr-not-negative"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleAshrTwice(root); v != nil {
				s.Rule = "ashr-twice"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleAshrShlLess(root); v != nil {
				s.Rule = "ashr-shl-less"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleAshrShlMore(root); v != nil {
				s.Rule = "ashr-shl-more"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleAshrShlZext(root); v != nil {
				s.Rule = "ashr-shl-zext"
				return v
			}
		}
	case ir.OpAnd:
		has := outlineOf(root)
		if has.covers(1<<ir.OpAnd | constantOperand) {
			if v = s.ruleAndConstants(root); v != nil {
				s.Rule = "and-constants"
				return v
			}
		}
		if has.covers(1<<ir.OpOr | constantOperand) {
			if v = s.ruleAndDropsOr(root); v != nil {
				s.Rule = "and-drops-or"
				return v
			}
		}
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleAndDropsXor(root); v != nil {
				s.Rule = "and-drops-xor"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleAndDropsAdd(root); v != nil {
				s.Rule = "and-drops-add"
				return v
			}
		}
		if has.covers(1<<ir.OpSExt | constantOperand) {
			if v = s.ruleAndSext(root); v != nil {
				s.Rule = "and-sext"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleAndAshr(root); v != nil {
				s.Rule = "and-ashr"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleDeMorganAnd(root); v != nil {
				s.Rule = "de-morgan-and"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleAndDropsNot(root); v != nil {
				s.Rule = "and-drops-not"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleNarrowAndBools(root); v != nil {
				s.Rule = "narrow-and-bools"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleNarrowAndBool(root); v != nil {
				s.Rule = "narrow-and-bool"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSRange(root); v != nil {
				s.Rule = "s-range"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleURange(root); v != nil {
				s.Rule = "u-range"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleAndNeighbours(root); v != nil {
				s.Rule = "and-neighbours"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleAndZeroTests(root); v != nil {
				s.Rule = "and-zero-tests"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleAndSelect(root); v != nil {
				s.Rule = "and-select"
				return v
			}
		}
	case ir.OpOr:
		has := outlineOf(root)
		if has.covers(1<<ir.OpShl | 1<<ir.OpLShr) {
			if v = s.ruleRotate(root); v != nil {
				s.Rule = "rotate"
				return v
			}
		}
		if has.covers(1<<ir.OpOr | constantOperand) {
			if v = s.ruleOrConstants(root); v != nil {
				s.Rule = "or-constants"
				return v
			}
		}
		if has.covers(1<<ir.OpAnd | constantOperand) {
			if v = s.ruleOrDropsAnd(root); v != nil {
				s.Rule = "or-drops-and"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleOrMasks(root); v != nil {
				s.Rule = "or-masks"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleDeMorganOr(root); v != nil {
				s.Rule = "de-morgan-or"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleOrDropsNot(root); v != nil {
				s.Rule = "or-drops-not"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleNarrowOrBools(root); v != nil {
				s.Rule = "narrow-or-bools"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleNarrowOrBool(root); v != nil {
				s.Rule = "narrow-or-bool"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSltOrEqual(root); v != nil {
				s.Rule = "slt-or-equal"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleUltOrEqual(root); v != nil {
				s.Rule = "ult-or-equal"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSOutsideRange(root); v != nil {
				s.Rule = "s-outside-range"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleUOutsideRange(root); v != nil {
				s.Rule = "u-outside-range"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleOrNeighbours(root); v != nil {
				s.Rule = "or-neighbours"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleOrZeroTests(root); v != nil {
				s.Rule = "or-zero-tests"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleOrSelect(root); v != nil {
				s.Rule = "or-select"
				return v
			}
		}
	case ir.OpXor:
		has := outlineOf(root)
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleXorConstants(root); v != nil {
				s.Rule = "xor-constants"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleNotCompare(root); v != nil {
				s.Rule = "not-compare"
				return v
			}
		}
		if has.covers(1<<ir.OpFCmp | constantOperand) {
			if v = s.ruleNotFloatCompare(root); v != nil {
				s.Rule = "not-float-compare"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleNotSum(root); v != nil {
				s.Rule = "not-sum"
				return v
			}
		}
		if has.covers(1<<ir.OpSub | constantOperand) {
			if v = s.ruleNotDifference(root); v != nil {
				s.Rule = "not-difference"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleNarrowXorBools(root); v != nil {
				s.Rule = "narrow-xor-bools"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleNarrowXorBool(root); v != nil {
				s.Rule = "narrow-xor-bool"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleXorSelect(root); v != nil {
				s.Rule = "xor-select"
				return v
			}
		}
	case ir.OpFAdd:
		has := outlineOf(root)
		if has.covers(1 << ir.OpFNeg) {
			if v = s.ruleFaddFneg(root); v != nil {
				s.Rule = "fadd-fneg"
				return v
			}
		}
	case ir.OpFSub:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFsubFromZero(root); v != nil {
				s.Rule = "fsub-from-zero"
				return v
			}
		}
		if has.covers(1 << ir.OpFNeg) {
			if v = s.ruleFsubFneg(root); v != nil {
				s.Rule = "fsub-fneg"
				return v
			}
		}
	case ir.OpFMul:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFmulMinusOne(root); v != nil {
				s.Rule = "fmul-minus-one"
				return v
			}
		}
		if has.covers(1 << ir.OpFNeg) {
			if v = s.ruleFmulFnegs(root); v != nil {
				s.Rule = "fmul-fnegs"
				return v
			}
		}
	case ir.OpFDiv:
		has := outlineOf(root)
		if has.covers(constantOperand) {
			if v = s.ruleFdivMinusOne(root); v != nil {
				s.Rule = "fdiv-minus-one"
				return v
			}
		}
		if has.covers(1 << ir.OpFNeg) {
			if v = s.ruleFdivFnegs(root); v != nil {
				s.Rule = "fdiv-fnegs"
				return v
			}
		}
	case ir.OpTrunc:
		has := outlineOf(root)
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleTruncDropsOr(root); v != nil {
				s.Rule = "trunc-drops-or"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleTruncDropsAnd(root); v != nil {
				s.Rule = "trunc-drops-and"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleTruncZextWider(root); v != nil {
				s.Rule = "trunc-zext-wider"
				return v
			}
		}
		if has.covers(1 << ir.OpSExt) {
			if v = s.ruleTruncSextWider(root); v != nil {
				s.Rule = "trunc-sext-wider"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleTruncZextNarrower(root); v != nil {
				s.Rule = "trunc-zext-narrower"
				return v
			}
		}
		if has.covers(1 << ir.OpSExt) {
			if v = s.ruleTruncSextNarrower(root); v != nil {
				s.Rule = "trunc-sext-narrower"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleTruncTrunc(root); v != nil {
				s.Rule = "trunc-trunc"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleNarrowAddZextConstant(root); v != nil {
				s.Rule = "narrow-add-zext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleNarrowMulZextConstant(root); v != nil {
				s.Rule = "narrow-mul-zext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleNarrowAndZextConstant(root); v != nil {
				s.Rule = "narrow-and-zext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleNarrowOrZextConstant(root); v != nil {
				s.Rule = "narrow-or-zext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleNarrowXorZextConstant(root); v != nil {
				s.Rule = "narrow-xor-zext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleNarrowAddSextConstant(root); v != nil {
				s.Rule = "narrow-add-sext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleNarrowMulSextConstant(root); v != nil {
				s.Rule = "narrow-mul-sext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleNarrowAndSextConstant(root); v != nil {
				s.Rule = "narrow-and-sext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleNarrowOrSextConstant(root); v != nil {
				s.Rule = "narrow-or-sext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleNarrowXorSextConstant(root); v != nil {
				s.Rule = "narrow-xor-sext-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleNarrowAddZext(root); v != nil {
				s.Rule = "narrow-add-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleNarrowSubZext(root); v != nil {
				s.Rule = "narrow-sub-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleNarrowMulZext(root); v != nil {
				s.Rule = "narrow-mul-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleNarrowAndZext(root); v != nil {
				s.Rule = "narrow-and-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleNarrowOrZext(root); v != nil {
				s.Rule = "narrow-or-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleNarrowXorZext(root); v != nil {
				s.Rule = "narrow-xor-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleNarrowAddSext(root); v != nil {
				s.Rule = "narrow-add-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleNarrowSubSext(root); v != nil {
				s.Rule = "narrow-sub-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpMul) {
			if v = s.ruleNarrowMulSext(root); v != nil {
				s.Rule = "narrow-mul-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleNarrowAndSext(root); v != nil {
				s.Rule = "narrow-and-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleNarrowOrSext(root); v != nil {
				s.Rule = "narrow-or-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleNarrowXorSext(root); v != nil {
				s.Rule = "narrow-xor-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpShl) {
			if v = s.ruleNarrowShl(root); v != nil {
				s.Rule = "narrow-shl"
				return v
			}
		}
		if has.covers(1 << ir.OpLShr) {
			if v = s.ruleNarrowLshr(root); v != nil {
				s.Rule = "narrow-lshr"
				return v
			}
		}
		if has.covers(1 << ir.OpAShr) {
			if v = s.ruleNarrowAshr(root); v != nil {
				s.Rule = "narrow-ashr"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleTruncSelect(root); v != nil {
				s.Rule = "trunc-select"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleTruncSelectFirst(root); v != nil {
				s.Rule = "trunc-select-first"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleTruncSelectSecond(root); v != nil {
				s.Rule = "trunc-select-second"
				return v
			}
		}
	case ir.OpZExt:
		has := outlineOf(root)
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleZextZext(root); v != nil {
				s.Rule = "zext-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleZextTruncWider(root); v != nil {
				s.Rule = "zext-trunc-wider"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleZextTruncNarrower(root); v != nil {
				s.Rule = "zext-trunc-narrower"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleZextTruncMask(root); v != nil {
				s.Rule = "zext-trunc-mask"
				return v
			}
		}
		if has.covers(1 << ir.OpAnd) {
			if v = s.ruleZextMaskedTrunc(root); v != nil {
				s.Rule = "zext-masked-trunc"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleZextSelect(root); v != nil {
				s.Rule = "zext-select"
				return v
			}
		}
	case ir.OpSExt:
		has := outlineOf(root)
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleSextZext(root); v != nil {
				s.Rule = "sext-zext"
				return v
			}
		}
		if has.covers(1 << ir.OpSExt) {
			if v = s.ruleSextSext(root); v != nil {
				s.Rule = "sext-sext"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleSextTruncWider(root); v != nil {
				s.Rule = "sext-trunc-wider"
				return v
			}
		}
		if has.covers(1 << ir.OpTrunc) {
			if v = s.ruleSextTruncNarrower(root); v != nil {
				s.Rule = "sext-trunc-narrower"
				return v
			}
		}
		if has.covers(0) {
			if v = s.ruleSextNotNegative(root); v != nil {
				s.Rule = "sext-not-negative"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleSextSelect(root); v != nil {
				s.Rule = "sext-select"
				return v
			}
		}
	case ir.OpICmp:
		has := outlineOf(root)
		if has.covers(1<<(ir.EQ-predicateBias) | constantOperand) {
			if v = s.ruleBoolEqNegates(root); v != nil {
				s.Rule = "bool-eq-negates"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | constantOperand) {
			if v = s.ruleBoolNeNegates(root); v != nil {
				s.Rule = "bool-ne-negates"
				return v
			}
		}
		if has.covers(1<<(ir.ULE-predicateBias) | constantOperand) {
			if v = s.ruleStrictUle(root); v != nil {
				s.Rule = "strict-ule"
				return v
			}
		}
		if has.covers(1<<(ir.SLE-predicateBias) | constantOperand) {
			if v = s.ruleStrictSle(root); v != nil {
				s.Rule = "strict-sle"
				return v
			}
		}
		if has.covers(1<<(ir.UGE-predicateBias) | constantOperand) {
			if v = s.ruleStrictUge(root); v != nil {
				s.Rule = "strict-uge"
				return v
			}
		}
		if has.covers(1<<(ir.SGE-predicateBias) | constantOperand) {
			if v = s.ruleStrictSge(root); v != nil {
				s.Rule = "strict-sge"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | constantOperand) {
			if v = s.ruleUltIsZeroTest(root); v != nil {
				s.Rule = "ult-is-zero-test"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | constantOperand) {
			if v = s.ruleUgtIsZeroTest(root); v != nil {
				s.Rule = "ugt-is-zero-test"
				return v
			}
		}
		if has.covers(1<<(ir.ULT-predicateBias) | constantOperand) {
			if v = s.ruleUltIsSignTest(root); v != nil {
				s.Rule = "ult-is-sign-test"
				return v
			}
		}
		if has.covers(1<<(ir.UGT-predicateBias) | constantOperand) {
			if v = s.ruleUgtIsSignTest(root); v != nil {
				s.Rule = "ugt-is-sign-test"
				return v
			}
		}
		if has.covers(1 << ir.OpZExt) {
			if v = s.ruleCompareZexts(root); v != nil {
				s.Rule = "compare-zexts"
				return v
			}
		}
		if has.covers(1 << ir.OpSExt) {
			if v = s.ruleCompareSexts(root); v != nil {
				s.Rule = "compare-sexts"
				return v
			}
		}
		if has.covers(1<<ir.OpZExt | constantOperand) {
			if v = s.ruleCompareZext(root); v != nil {
				s.Rule = "compare-zext"
				return v
			}
		}
		if has.covers(1<<ir.OpSExt | constantOperand) {
			if v = s.ruleCompareSext(root); v != nil {
				s.Rule = "compare-sext"
				return v
			}
		}
		if has.covers(1<<ir.OpTrunc | constantOperand) {
			if v = s.ruleCompareTruncNuw(root); v != nil {
				s.Rule = "compare-trunc-nuw"
				return v
			}
		}
		if has.covers(1<<ir.OpTrunc | constantOperand) {
			if v = s.ruleCompareTruncNsw(root); v != nil {
				s.Rule = "compare-trunc-nsw"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleEqualAddConstant(root); v != nil {
				s.Rule = "equal-add-constant"
				return v
			}
		}
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleEqualXorConstant(root); v != nil {
				s.Rule = "equal-xor-constant"
				return v
			}
		}
		if has.covers(1<<ir.OpSub | constantOperand) {
			if v = s.ruleEqualSubConstant(root); v != nil {
				s.Rule = "equal-sub-constant"
				return v
			}
		}
		if has.covers(1<<ir.OpSub | constantOperand) {
			if v = s.ruleEqualSubZero(root); v != nil {
				s.Rule = "equal-sub-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleEqualXorZero(root); v != nil {
				s.Rule = "equal-xor-zero"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleEqualAddOperand(root); v != nil {
				s.Rule = "equal-add-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleEqualXorOperand(root); v != nil {
				s.Rule = "equal-xor-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleEqualSubOperand(root); v != nil {
				s.Rule = "equal-sub-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleEqualAddCommon(root); v != nil {
				s.Rule = "equal-add-common"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleEqualXorCommon(root); v != nil {
				s.Rule = "equal-xor-common"
				return v
			}
		}
		if has.covers(1 << ir.OpSub) {
			if v = s.ruleEqualDifferences(root); v != nil {
				s.Rule = "equal-differences"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleOrderAddNswConstant(root); v != nil {
				s.Rule = "order-add-nsw-constant"
				return v
			}
		}
		if has.covers(1<<ir.OpAdd | constantOperand) {
			if v = s.ruleOrderAddNuwConstant(root); v != nil {
				s.Rule = "order-add-nuw-constant"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleOrderAddNswOperand(root); v != nil {
				s.Rule = "order-add-nsw-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleOrderAddNuwOperand(root); v != nil {
				s.Rule = "order-add-nuw-operand"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleOrderAddNswCommon(root); v != nil {
				s.Rule = "order-add-nsw-common"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleOrderAddNuwCommon(root); v != nil {
				s.Rule = "order-add-nuw-common"
				return v
			}
		}
		if has.covers(1<<ir.OpSub | constantOperand) {
			if v = s.ruleOrderSubNswZero(root); v != nil {
				s.Rule = "order-sub-nsw-zero"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleCompareNots(root); v != nil {
				s.Rule = "compare-nots"
				return v
			}
		}
		if has.covers(1<<ir.OpXor | constantOperand) {
			if v = s.ruleCompareNot(root); v != nil {
				s.Rule = "compare-not"
				return v
			}
		}
		if has.covers(1<<ir.OpAShr | constantOperand) {
			if v = s.ruleCompareExactAshr(root); v != nil {
				s.Rule = "compare-exact-ashr"
				return v
			}
		}
		if has.covers(1<<ir.OpLShr | constantOperand) {
			if v = s.ruleCompareExactLshr(root); v != nil {
				s.Rule = "compare-exact-lshr"
				return v
			}
		}
		if has.covers(1 << ir.OpAShr) {
			if v = s.ruleCompareExactAshrs(root); v != nil {
				s.Rule = "compare-exact-ashrs"
				return v
			}
		}
		if has.covers(1 << ir.OpSDiv) {
			if v = s.ruleCompareExactSdivs(root); v != nil {
				s.Rule = "compare-exact-sdivs"
				return v
			}
		}
		if has.covers(1<<ir.OpSDiv | constantOperand) {
			if v = s.ruleCompareExactSdiv(root); v != nil {
				s.Rule = "compare-exact-sdiv"
				return v
			}
		}
		if has.covers(1<<ir.OpUDiv | constantOperand) {
			if v = s.ruleEqualExactUdivZero(root); v != nil {
				s.Rule = "equal-exact-udiv-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleCompareShlNuw(root); v != nil {
				s.Rule = "compare-shl-nuw"
				return v
			}
		}
		if has.covers(1<<ir.OpShl | constantOperand) {
			if v = s.ruleCompareShlNsw(root); v != nil {
				s.Rule = "compare-shl-nsw"
				return v
			}
		}
		if has.covers(1<<ir.OpMul | constantOperand) {
			if v = s.ruleEqualMulNuwZero(root); v != nil {
				s.Rule = "equal-mul-nuw-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpMul | constantOperand) {
			if v = s.ruleEqualMulNswZero(root); v != nil {
				s.Rule = "equal-mul-nsw-zero"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpLShr | constantOperand) {
			if v = s.ruleLshrEqZero(root); v != nil {
				s.Rule = "lshr-eq-zero"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpLShr | constantOperand) {
			if v = s.ruleLshrNeZero(root); v != nil {
				s.Rule = "lshr-ne-zero"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpUDiv | constantOperand) {
			if v = s.ruleUdivEqZero(root); v != nil {
				s.Rule = "udiv-eq-zero"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpUDiv | constantOperand) {
			if v = s.ruleUdivNeZero(root); v != nil {
				s.Rule = "udiv-ne-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpSRem | constantOperand) {
			if v = s.ruleEqualSremPower(root); v != nil {
				s.Rule = "equal-srem-power"
				return v
			}
		}
		if has.covers(1<<ir.OpAnd | constantOperand) {
			if v = s.ruleEqualSingleBit(root); v != nil {
				s.Rule = "equal-single-bit"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpAnd | constantOperand) {
			if v = s.ruleSignBitEq(root); v != nil {
				s.Rule = "sign-bit-eq"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpAnd | constantOperand) {
			if v = s.ruleSignBitNe(root); v != nil {
				s.Rule = "sign-bit-ne"
				return v
			}
		}
		if has.covers(1<<ir.OpCall | constantOperand) {
			if v = s.ruleEqualCtpopZero(root); v != nil {
				s.Rule = "equal-ctpop-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpZero(root); v != nil {
				s.Rule = "scmp-zero"
				return v
			}
		}
		if has.covers(1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpZero(root); v != nil {
				s.Rule = "ucmp-zero"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpIsLess(root); v != nil {
				s.Rule = "scmp-is-less"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpIsGreater(root); v != nil {
				s.Rule = "scmp-is-greater"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpIsLess(root); v != nil {
				s.Rule = "ucmp-is-less"
				return v
			}
		}
		if has.covers(1<<(ir.EQ-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpIsGreater(root); v != nil {
				s.Rule = "ucmp-is-greater"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpIsNotLess(root); v != nil {
				s.Rule = "scmp-is-not-less"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpIsNotGreater(root); v != nil {
				s.Rule = "scmp-is-not-greater"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpIsNotLess(root); v != nil {
				s.Rule = "ucmp-is-not-less"
				return v
			}
		}
		if has.covers(1<<(ir.NE-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpIsNotGreater(root); v != nil {
				s.Rule = "ucmp-is-not-greater"
				return v
			}
		}
		if has.covers(1<<(ir.SLT-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpAtMost(root); v != nil {
				s.Rule = "scmp-at-most"
				return v
			}
		}
		if has.covers(1<<(ir.SLT-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpAtMost(root); v != nil {
				s.Rule = "ucmp-at-most"
				return v
			}
		}
		if has.covers(1<<(ir.SGT-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleScmpAtLeast(root); v != nil {
				s.Rule = "scmp-at-least"
				return v
			}
		}
		if has.covers(1<<(ir.SGT-predicateBias) | 1<<ir.OpCall | constantOperand) {
			if v = s.ruleUcmpAtLeast(root); v != nil {
				s.Rule = "ucmp-at-least"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleCompareSelectFirst(root); v != nil {
				s.Rule = "compare-select-first"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleCompareSelectSecond(root); v != nil {
				s.Rule = "compare-select-second"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleCompareSelectConstants(root); v != nil {
				s.Rule = "compare-select-constants"
				return v
			}
		}
		if has.covers(1<<ir.OpSelect | constantOperand) {
			if v = s.ruleCompareSelectKnownSecond(root); v != nil {
				s.Rule = "compare-select-known-second"
				return v
			}
		}
	case ir.OpSelect:
		has := outlineOf(root)
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSRangeSelect(root); v != nil {
				s.Rule = "s-range-select"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleURangeSelect(root); v != nil {
				s.Rule = "u-range-select"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand | 1<<ir.OpICmp) {
			if v = s.ruleSOutsideRangeSelect(root); v != nil {
				s.Rule = "s-outside-range-select"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand | 1<<ir.OpICmp) {
			if v = s.ruleUOutsideRangeSelect(root); v != nil {
				s.Rule = "u-outside-range-select"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleSelectNot(root); v != nil {
				s.Rule = "select-not"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectNegates(root); v != nil {
				s.Rule = "select-negates"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectZext(root); v != nil {
				s.Rule = "select-zext"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectSext(root); v != nil {
				s.Rule = "select-sext"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectZextNot(root); v != nil {
				s.Rule = "select-zext-not"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectSextNot(root); v != nil {
				s.Rule = "select-sext-not"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleSelectConditionFirst(root); v != nil {
				s.Rule = "select-condition-first"
				return v
			}
		}
		if has.covers(repeatedOperand) {
			if v = s.ruleSelectConditionSecond(root); v != nil {
				s.Rule = "select-condition-second"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectAnd(root); v != nil {
				s.Rule = "select-and"
				return v
			}
		}
		if has.covers(constantOperand) {
			if v = s.ruleSelectOr(root); v != nil {
				s.Rule = "select-or"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectFalseCompare(root); v != nil {
				s.Rule = "select-false-compare"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectTrueCompare(root); v != nil {
				s.Rule = "select-true-compare"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleSelectNestedFirst(root); v != nil {
				s.Rule = "select-nested-first"
				return v
			}
		}
		if has.covers(1 << ir.OpSelect) {
			if v = s.ruleSelectNestedSecond(root); v != nil {
				s.Rule = "select-nested-second"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectSmin(root); v != nil {
				s.Rule = "select-smin"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectSmax(root); v != nil {
				s.Rule = "select-smax"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectUmin(root); v != nil {
				s.Rule = "select-umin"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectUmax(root); v != nil {
				s.Rule = "select-umax"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectSminOrEqual(root); v != nil {
				s.Rule = "select-smin-or-equal"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectSmaxOrEqual(root); v != nil {
				s.Rule = "select-smax-or-equal"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectUminOrEqual(root); v != nil {
				s.Rule = "select-umin-or-equal"
				return v
			}
		}
		if has.covers(1 << ir.OpICmp) {
			if v = s.ruleSelectUmaxOrEqual(root); v != nil {
				s.Rule = "select-umax-or-equal"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSelect) {
			if v = s.ruleSelectClamp(root); v != nil {
				s.Rule = "select-clamp"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectSminAdjacent(root); v != nil {
				s.Rule = "select-smin-adjacent"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectSmaxAdjacent(root); v != nil {
				s.Rule = "select-smax-adjacent"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectUminAdjacent(root); v != nil {
				s.Rule = "select-umin-adjacent"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | constantOperand) {
			if v = s.ruleSelectUmaxAdjacent(root); v != nil {
				s.Rule = "select-umax-adjacent"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub) {
			if v = s.ruleSelectAbsNsw(root); v != nil {
				s.Rule = "select-abs-nsw"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub) {
			if v = s.ruleSelectAbs(root); v != nil {
				s.Rule = "select-abs"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub) {
			if v = s.ruleSelectAbsPositive(root); v != nil {
				s.Rule = "select-abs-positive"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub) {
			if v = s.ruleSelectAbsNotNegative(root); v != nil {
				s.Rule = "select-abs-not-negative"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub | constantOperand) {
			if v = s.ruleSelectUgtSaturates(root); v != nil {
				s.Rule = "select-ugt-saturates"
				return v
			}
		}
		if has.covers(1<<ir.OpICmp | 1<<ir.OpSub | constantOperand) {
			if v = s.ruleSelectUgeSaturates(root); v != nil {
				s.Rule = "select-uge-saturates"
				return v
			}
		}
		if has.covers(1 << ir.OpAdd) {
			if v = s.ruleSelectAddNothing(root); v != nil {
				s.Rule = "select-add-nothing"
				return v
			}
		}
		if has.covers(1 << ir.OpOr) {
			if v = s.ruleSelectOrNothing(root); v != nil {
				s.Rule = "select-or-nothing"
				return v
			}
		}
		if has.covers(1 << ir.OpXor) {
			if v = s.ruleSelectXorNothing(root); v != nil {
				s.Rule = "select-xor-nothing"
				return v
			}
		}
	case ir.OpCall:
		called := eval.Intrinsic(root)
		if called == ir.NotIntrinsic {
			return nil
		}
		has := outlineOf(root)
		if called == ir.IntrSMin && has.covers(1<<ir.OpCall|constantOperand) {
			if v = s.ruleSminConstants(root); v != nil {
				s.Rule = "smin-constants"
				return v
			}
		}
		if called == ir.IntrSMax && has.covers(1<<ir.OpCall|constantOperand) {
			if v = s.ruleSmaxConstants(root); v != nil {
				s.Rule = "smax-constants"
				return v
			}
		}
		if called == ir.IntrUMin && has.covers(1<<ir.OpCall|constantOperand) {
			if v = s.ruleUminConstants(root); v != nil {
				s.Rule = "umin-constants"
				return v
			}
		}
		if called == ir.IntrUMax && has.covers(1<<ir.OpCall|constantOperand) {
			if v = s.ruleUmaxConstants(root); v != nil {
				s.Rule = "umax-constants"
				return v
			}
		}
		if called == ir.IntrFAbs && has.covers(1<<ir.OpFNeg) {
			if v = s.ruleFabsFneg(root); v != nil {
				s.Rule = "fabs-fneg"
				return v
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleAddZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleSubZero(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 0) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleOrZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleXorZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleShlZero(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 0) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleLshrZero(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 0) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleAshrZero(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 0) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleMulOne(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleUdivOne(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 1) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSdivOne(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 1) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleMulZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleAndZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleUremOne(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 1) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleSremOne(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], 1) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleAndOnes(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleOrOnes(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1))
}

func (s *Simplifier) ruleZeroShl(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroLshr(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroAshr(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroUdiv(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroSdiv(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroUrem(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleZeroSrem(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleAddUndef(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !ir.IsUndef(root.Args[1-i1]) {
			continue
		}
		return ir.Undef(root.Type())
	}
	return nil
}

func (s *Simplifier) ruleSubUndef(root *ir.Inst) ir.Value {
	if !ir.IsUndef(root.Args[1]) {
		return nil
	}
	return ir.Undef(root.Type())
}

func (s *Simplifier) ruleXorUndef(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !ir.IsUndef(root.Args[1-i1]) {
			continue
		}
		return ir.Undef(root.Type())
	}
	return nil
}

func (s *Simplifier) ruleMulUndef(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !ir.IsUndef(root.Args[1-i1]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleAndUndef(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !ir.IsUndef(root.Args[1-i1]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleOrUndef(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !ir.IsUndef(root.Args[1-i1]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1))
	}
	return nil
}

func (s *Simplifier) ruleAndSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleOrSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSubSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleXorSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleUremSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleSremSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleUdivSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
}

func (s *Simplifier) ruleSdivSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
}

func (s *Simplifier) ruleAndComplement(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		i3 := variableFirst(n2)
		if !same(n2.Args[i3], root.Args[i1]) {
			continue
		}
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleOrComplement(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		i3 := variableFirst(n2)
		if !same(n2.Args[i3], root.Args[i1]) {
			continue
		}
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1))
	}
	return nil
}

func (s *Simplifier) ruleXorComplement(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		i3 := variableFirst(n2)
		if !same(n2.Args[i3], root.Args[i1]) {
			continue
		}
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1))
	}
	return nil
}

func (s *Simplifier) ruleAndAbsorbs(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpOr)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(n2.Args[i3], root.Args[i1]) {
				continue
			}
			return root.Args[i1]
		}
	}
	return nil
}

func (s *Simplifier) ruleOrAbsorbs(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(n2.Args[i3], root.Args[i1]) {
				continue
			}
			return root.Args[i1]
		}
	}
	return nil
}

func (s *Simplifier) ruleAndAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(n2.Args[i3], root.Args[i1]) {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleOrAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpOr)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(n2.Args[i3], root.Args[i1]) {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleSubUndoes(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if !same(root.Args[1], n1.Args[1-i2]) {
			continue
		}
		return n1.Args[i2]
	}
	return nil
}

func (s *Simplifier) ruleAddUndoes(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpSub)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[1]) {
			continue
		}
		return n2.Args[0]
	}
	return nil
}

func (s *Simplifier) ruleXorUndoes(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[1-i3]) {
				continue
			}
			return n2.Args[i3]
		}
	}
	return nil
}

func (s *Simplifier) ruleSubOfDifference(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !same(n1.Args[0], root.Args[0]) {
		return nil
	}
	return n1.Args[1]
}

func (s *Simplifier) ruleLshrUndoesShl(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleAshrUndoesShl(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleShlUndoesLshr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleShlUndoesAshr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleUdivUndoesMul(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	for i2 := range 2 {
		if !same(root.Args[1], n1.Args[1-i2]) {
			continue
		}
		return n1.Args[i2]
	}
	return nil
}

func (s *Simplifier) ruleSdivUndoesMul(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	for i2 := range 2 {
		if !same(root.Args[1], n1.Args[1-i2]) {
			continue
		}
		return n1.Args[i2]
	}
	return nil
}

func (s *Simplifier) ruleMulUndoesUdiv(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpUDiv)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.Exact) {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[1]) {
			continue
		}
		return n2.Args[0]
	}
	return nil
}

func (s *Simplifier) ruleMulUndoesSdiv(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpSDiv)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.Exact) {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[1]) {
			continue
		}
		return n2.Args[0]
	}
	return nil
}

func (s *Simplifier) ruleUremOfMultiple(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	for i2 := range 2 {
		if !same(root.Args[1], n1.Args[1-i2]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleSremOfMultiple(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	for i2 := range 2 {
		if !same(root.Args[1], n1.Args[1-i2]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleSubOfSum(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if !same(n1.Args[i2], root.Args[0]) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)), n1.Args[1-i2], nil)
	}
	return nil
}

func (s *Simplifier) ruleSubFromDifference(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !same(root.Args[1], n1.Args[0]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)), n1.Args[1], nil)
}

func (s *Simplifier) ruleSubCommonAddend(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(root.Args[1], ir.OpAdd)
		if n3 == nil {
			continue
		}
		for i4 := range 2 {
			if !same(n3.Args[i4], n1.Args[i2]) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n1.Args[1-i2], n3.Args[1-i4], nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleSubCommonSubtrahend(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSub)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(root.Args[1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	if !same(n2.Args[1], n1.Args[1]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n1.Args[0], n2.Args[0], nil)
}

func (s *Simplifier) ruleSubCommonMinuend(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSub)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(root.Args[1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	if !same(n2.Args[0], n1.Args[0]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n2.Args[1], n1.Args[1], nil)
}

func (s *Simplifier) ruleAddChainedDifferences(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpSub)
		if n2 == nil {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpSub)
		if n3 == nil {
			continue
		}
		if !same(n3.Args[0], n2.Args[1]) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n2.Args[0], n3.Args[1], nil)
	}
	return nil
}

func (s *Simplifier) ruleAddSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.UGT, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))), apint.NewSigned(widthOf(root.Typ.WithScalar(ir.I1)), 1).ZExtOrTrunc(widthOf(root.Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NUW&root.Flags | ir.NSW&root.Flags, Typ: root.Type()}, root.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1)), nil)
}

func (s *Simplifier) ruleAndKeepsAll(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(lacks(s.fact(root.Args[i1]), C.Xor(apint.NewSigned(widthOf(root.Type()), -1)))) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleAndKeepsNone(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(lacks(s.fact(root.Args[i1]), C)) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleOrAddsNone(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(always(ir.EQ, intfact.Binary(ir.OpAnd, 0, s.fact(root.Args[i1]), intfact.Exactly(C)), intfact.Exactly(C))) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleLshrKeepsNone(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(always(ir.EQ, intfact.Binary(ir.OpLShr, 0, s.fact(root.Args[0]), intfact.Exactly(C)), intfact.Exactly(apint.NewSigned(widthOf(root.Type()), 0)))) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleUremOfLess(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(always(ir.ULT, s.fact(root.Args[0]), intfact.Exactly(C))) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleUdivOfLess(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(always(ir.ULT, s.fact(root.Args[0]), intfact.Exactly(C))) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleSdivNotNegative(root *ir.Inst) ir.Value {
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(s.fact(root.Args[1]).IsNonNegative() && s.fact(root.Args[0]).IsNonNegative()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpUDiv, Flags: ir.Exact & root.Flags, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleSremNotNegative(root *ir.Inst) ir.Value {
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(s.fact(root.Args[1]).IsNonNegative() && s.fact(root.Args[0]).IsNonNegative()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpURem, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleAshrNotNegative(root *ir.Inst) ir.Value {
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(s.fact(root.Args[0]).IsNonNegative()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact & root.Flags, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleSubConstantNsw(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NSW) {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.MinSigned(widthOf(root.Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Flags: ir.NSW, Typ: root.Type()}, root.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0).Sub(C)), nil)
}

func (s *Simplifier) ruleSubConstant(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, root.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0).Sub(C)), nil)
}

func (s *Simplifier) ruleAddBools(root *ir.Inst) ir.Value {
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleSubBools(root *ir.Inst) ir.Value {
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleAddAddNsw(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NSW) {
		return nil
	}
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(intfact.Provable(ir.OpAdd, 0, intfact.Exactly(C), intfact.Exactly(D)).Has(ir.NSW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Flags: ir.NSW | ir.NUW&root.Flags&n2.Flags, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleAddAdd(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Flags: ir.NUW & root.Flags & n2.Flags, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleAddDisjoint(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpOr)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Disjoint) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleAddToDifference(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	C := number(n2.Args[0])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), C.Add(D)), n2.Args[1], nil)
}

func (s *Simplifier) ruleAddToNot(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	if !isInt(n2.Args[1-i3], -1) {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), n2.Args[i3], nil)
}

func (s *Simplifier) ruleSubSumFromConstant(root *ir.Inst) ir.Value {
	C := number(root.Args[0])
	if C.Width() == 0 {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	D := number(n1.Args[1-i2])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), C.Sub(D)), n1.Args[i2], nil)
}

func (s *Simplifier) ruleSubDifferenceFromConstant(root *ir.Inst) ir.Value {
	C := number(root.Args[0])
	if C.Width() == 0 {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpSub)
	if n1 == nil {
		return nil
	}
	D := number(n1.Args[0])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n1.Args[1], constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleSubNotFromConstant(root *ir.Inst) ir.Value {
	C := number(root.Args[0])
	if C.Width() == 0 {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpXor)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if !isInt(n1.Args[1-i2], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n1.Args[i2], constant(root.Type(), C.Add(apint.NewSigned(widthOf(root.Type()), 1))), nil)
}

func (s *Simplifier) ruleSubFromOnes(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[1], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
}

func (s *Simplifier) ruleNegDifference(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Flags: ir.NSW & root.Flags & n1.Flags, Typ: root.Type()}, n1.Args[1], n1.Args[0], nil)
}

func (s *Simplifier) ruleNegZextBool(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleNegSextBool(root *ir.Inst) ir.Value {
	if !isInt(root.Args[0], 0) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpSExt)
	if n1 == nil {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleAddNeg(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpSub)
		if n2 == nil {
			continue
		}
		if !isInt(n2.Args[0], 0) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpSub, Flags: ir.NSW & root.Flags & n2.Flags, Typ: root.Type()}, root.Args[i1], n2.Args[1], nil)
	}
	return nil
}

func (s *Simplifier) ruleSubNeg(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !isInt(n1.Args[0], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Flags: ir.NSW & root.Flags & n1.Flags, Typ: root.Type()}, root.Args[0], n1.Args[1], nil)
}

func (s *Simplifier) ruleAddTwoConstants(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpAdd)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil), constant(root.Type(), C.Add(D)), nil)
	}
	return nil
}

func (s *Simplifier) ruleSubTwoConstants(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpAdd)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	i4 := variableFirst(n3)
	D := number(n3.Args[1-i4])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n1.Args[i2], n3.Args[i4], nil), constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleSubMasked(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if !same(n1.Args[i2], root.Args[0]) {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, root.Args[0], constant(root.Type(), C.Xor(apint.NewSigned(widthOf(root.Type()), -1))), nil)
}

func (s *Simplifier) ruleAddWidenedNuw(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	n3 := ir.DefBy(n2.Args[0], ir.OpAdd)
	if n3 == nil {
		return nil
	}
	if !n3.Flags.Has(ir.NUW) {
		return nil
	}
	i4 := variableFirst(n3)
	C := number(n3.Args[1-i4])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n3.Type()) {
		return nil
	}
	if widthOf(n3.Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C.ZExtOrTrunc(widthOf(root.Type())), apint.NewSigned(widthOf(root.Type()), 0).Sub(D))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, n3.Args[i4], nil, nil)
}

func (s *Simplifier) ruleMulMinusOne(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Flags: ir.NSW & root.Flags, Typ: root.Type()}, constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)), root.Args[i1], nil)
}

func (s *Simplifier) ruleMulPowerNsw(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NSW) {
		return nil
	}
	i1 := variableFirst(root)
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.NE, C, apint.MinSigned(widthOf(root.Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NSW | ir.NUW&root.Flags, Typ: root.Type()}, root.Args[i1], constant(root.Type(), log2(C)), nil)
}

func (s *Simplifier) ruleMulPower(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NUW & root.Flags, Typ: root.Type()}, root.Args[i1], constant(root.Type(), log2(C)), nil)
}

func (s *Simplifier) ruleMulMul(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpMul)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Flags: ir.NUW & root.Flags & n2.Flags, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Mul(D)), nil)
}

func (s *Simplifier) ruleMulShl(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpShl)
	if n2 == nil {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[0], constant(root.Type(), shl(D, C)), nil)
}

func (s *Simplifier) ruleShlMul(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n1.Args[i2], constant(root.Type(), shl(C, D)), nil)
}

func (s *Simplifier) ruleMulExactAshr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAShr)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, shl(lshr(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[0], constant(root.Type(), lshr(D, C)), nil)
}

func (s *Simplifier) ruleMulExactLshr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, shl(lshr(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[0], constant(root.Type(), lshr(D, C)), nil)
}

func (s *Simplifier) ruleMulExactSdiv(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSDiv)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.SGT, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, urem(D, C), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[0], constant(root.Type(), udiv(D, C)), nil)
}

func (s *Simplifier) ruleMulExactUdiv(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpUDiv)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.SGT, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, urem(D, C), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[0], constant(root.Type(), udiv(D, C)), nil)
}

func (s *Simplifier) ruleMulBool(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
		if n2 == nil {
			continue
		}
		if n2.Args[0].Type().Scalar() != ir.I1 {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], root.Args[1-i1], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)))
	}
	return nil
}

func (s *Simplifier) ruleAddMulSelf(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpMul)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[i3]) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Add(apint.NewSigned(widthOf(root.Type()), 1))), nil)
	}
	return nil
}

func (s *Simplifier) ruleAddMulMul(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpMul)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpMul)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Add(D)), nil)
	}
	return nil
}

func (s *Simplifier) ruleUdivPower(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact & root.Flags, Typ: root.Type()}, root.Args[0], constant(root.Type(), log2(C)), nil)
}

func (s *Simplifier) ruleUdivShiftedOne(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !isInt(n1.Args[0], 1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact & root.Flags, Typ: root.Type()}, root.Args[0], n1.Args[1], nil)
}

func (s *Simplifier) ruleUremPower(root *ir.Inst) ir.Value {
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, root.Args[0], constant(root.Type(), C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), nil)
}

func (s *Simplifier) ruleUremShiftedOne(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !isInt(n1.Args[0], 1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, root.Args[0], s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n1, constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil), nil)
}

func (s *Simplifier) ruleSdivExactPower(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.NE, C, apint.MinSigned(widthOf(root.Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAShr, Flags: ir.Exact, Typ: root.Type()}, root.Args[0], constant(root.Type(), log2(C)), nil)
}

func (s *Simplifier) ruleSdivMinusOne(root *ir.Inst) ir.Value {
	if !isInt(root.Args[1], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Flags: ir.NSW, Typ: root.Type()}, constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)), root.Args[0], nil)
}

func (s *Simplifier) ruleUdivUdiv(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpUDiv)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(intfact.Provable(ir.OpMul, 0, intfact.Exactly(C), intfact.Exactly(D)).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpUDiv, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Mul(D)), nil)
}

func (s *Simplifier) ruleUdivNarrow(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Args[0].Type()) {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(isNative(n1.Args[0].Type()) && intfact.ProvableCast(ir.OpTrunc, 0, intfact.Exactly(C), widthOf(n1.Args[0].Type())).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpUDiv, Typ: n1.Args[0].Type()}, n1.Args[0], constant(n1.Args[0].Type(), C.ZExtOrTrunc(widthOf(n1.Args[0].Type()))), nil), nil, nil)
}

func (s *Simplifier) ruleUremNarrow(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Args[0].Type()) {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(isNative(n1.Args[0].Type()) && intfact.ProvableCast(ir.OpTrunc, 0, intfact.Exactly(C), widthOf(n1.Args[0].Type())).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpURem, Typ: n1.Args[0].Type()}, n1.Args[0], constant(n1.Args[0].Type(), C.ZExtOrTrunc(widthOf(n1.Args[0].Type()))), nil), nil, nil)
}

func (s *Simplifier) ruleUdivNarrowBoth(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(root.Args[1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if n1.Args[0].Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Args[0].Type()) {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(isNative(n1.Args[0].Type())) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpUDiv, Typ: n1.Args[0].Type()}, n1.Args[0], n2.Args[0], nil), nil, nil)
}

func (s *Simplifier) ruleUremNarrowBoth(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(root.Args[1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if n1.Args[0].Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Args[0].Type()) {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(isNative(n1.Args[0].Type())) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpURem, Typ: n1.Args[0].Type()}, n1.Args[0], n2.Args[0], nil), nil, nil)
}

func (s *Simplifier) ruleShlShl(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type())))) && eval.Holds(ir.ULT, D, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(C))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NUW&root.Flags&n1.Flags | ir.NSW&root.Flags&n1.Flags, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleLshrTwice(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type())))) && eval.Holds(ir.ULT, D, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(C))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact & root.Flags & n1.Flags, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleAshrTwice(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type())))) && eval.Holds(ir.ULT, D, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(C))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAShr, Flags: ir.Exact & root.Flags & n1.Flags, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Add(D)), nil)
}

func (s *Simplifier) ruleLshrShlMask(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n1.Args[0], constant(root.Type(), lshr(apint.NewSigned(widthOf(root.Type()), -1), C)), nil)
}

func (s *Simplifier) ruleShlLshrMask(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n1.Args[0], constant(root.Type(), shl(apint.NewSigned(widthOf(root.Type()), -1), C)), nil)
}

func (s *Simplifier) ruleShlAshrMask(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n1.Args[0], constant(root.Type(), shl(apint.NewSigned(widthOf(root.Type()), -1), C)), nil)
}

func (s *Simplifier) ruleShlExactLshrMore(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Typ: root.Type()}, n1.Args[0], constant(root.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleShlExactAshrMore(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Typ: root.Type()}, n1.Args[0], constant(root.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleShlExactLshrLess(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, D, C)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleShlExactAshrLess(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, D, C)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAShr, Flags: ir.Exact, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleLshrShlLess(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, D, C)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NUW, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleAshrShlLess(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, D, C)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Flags: ir.NSW, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleLshrShlMore(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Flags: ir.Exact & root.Flags, Typ: root.Type()}, n1.Args[0], constant(root.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleAshrShlMore(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAShr, Flags: ir.Exact & root.Flags, Typ: root.Type()}, n1.Args[0], constant(root.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleAshrShlZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[1]) {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(apint.New(widthOf(root.Type()), uint64(widthOf(n2.Args[0].Type())))))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, n2.Args[0], nil, nil)
}

func (s *Simplifier) ruleLshrSign(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(apint.NewSigned(widthOf(root.Type()), 1)))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Typ: root.Type()}, n1.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleRotate(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpShl)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		C := number(n2.Args[1])
		if C.Width() == 0 {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpLShr)
		if n3 == nil {
			continue
		}
		if !s.builder.HasOneUse(n3) {
			continue
		}
		D := number(n3.Args[1])
		if D.Width() == 0 {
			continue
		}
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(isNative(root.Type()) && eval.Holds(ir.ULT, C, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type())))) && eval.Holds(ir.EQ, D, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))).Sub(C))) {
			continue
		}
		if !s.builder.CanCall(ir.IntrFShl, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrFShl, n2.Args[0], n3.Args[0], n2.Args[1])
	}
	return nil
}

func (s *Simplifier) ruleAndConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.And(D)), nil)
}

func (s *Simplifier) ruleOrConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpOr)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Or(D)), nil)
}

func (s *Simplifier) ruleXorConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Xor(D)), nil)
}

func (s *Simplifier) ruleAndDropsOr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpOr)
	if n2 == nil {
		return nil
	}
	for i3 := range 2 {
		C := number(root.Args[1-i1])
		if C.Width() == 0 {
			continue
		}
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(lacks(s.fact(n2.Args[1-i3]), C)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], root.Args[1-i1], nil)
	}
	return nil
}

func (s *Simplifier) ruleAndDropsXor(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	for i3 := range 2 {
		C := number(root.Args[1-i1])
		if C.Width() == 0 {
			continue
		}
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(lacks(s.fact(n2.Args[1-i3]), C)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], root.Args[1-i1], nil)
	}
	return nil
}

func (s *Simplifier) ruleAndDropsAdd(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	D := number(n2.Args[1-i3])
	if D.Width() == 0 {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C.And(C.Add(apint.NewSigned(widthOf(root.Type()), 1))), apint.NewSigned(widthOf(root.Type()), 0)) && eval.Holds(ir.EQ, D.And(C), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], root.Args[1-i1], nil)
}

func (s *Simplifier) ruleAndOfSetBits(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpOr)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	D := number(n2.Args[1-i3])
	if D.Width() == 0 {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, D.And(C), C)) {
		return nil
	}
	return root.Args[1-i1]
}

func (s *Simplifier) ruleAndSext(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSExt)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(intfact.ProvableCast(ir.OpTrunc, 0, intfact.Exactly(C), widthOf(n2.Args[0].Type())).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, n2.Args[0], nil, nil), root.Args[1-i1], nil)
}

func (s *Simplifier) ruleAndAshr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAShr)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	D := number(n2.Args[1])
	if D.Width() == 0 {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C.And(lshr(apint.NewSigned(widthOf(root.Type()), -1), D).Xor(apint.NewSigned(widthOf(root.Type()), -1))), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpLShr, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil), root.Args[1-i1], nil)
}

func (s *Simplifier) ruleOrDropsAnd(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C.Or(D), apint.NewSigned(widthOf(root.Type()), -1))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n2.Args[i3], root.Args[1-i1], nil)
}

func (s *Simplifier) ruleOrMasks(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		i3 := variableFirst(n2)
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpAnd)
		if n4 == nil {
			continue
		}
		i5 := variableFirst(n4)
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], constant(root.Type(), C.Or(D)), nil)
	}
	return nil
}

func (s *Simplifier) ruleLshrDropsOr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		C := number(root.Args[1])
		if C.Width() == 0 {
			continue
		}
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(always(ir.EQ, intfact.Binary(ir.OpLShr, 0, s.fact(n1.Args[1-i2]), intfact.Exactly(C)), intfact.Exactly(apint.NewSigned(widthOf(root.Type()), 0)))) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpLShr, Typ: root.Type()}, n1.Args[i2], root.Args[1], nil)
	}
	return nil
}

func (s *Simplifier) ruleLshrDropsAnd(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	D := number(n1.Args[1-i2])
	if D.Width() == 0 {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, lshr(D.Xor(apint.NewSigned(widthOf(root.Type()), -1)), C), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Typ: root.Type()}, n1.Args[i2], root.Args[1], nil)
}

func (s *Simplifier) ruleShlDropsAnd(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	D := number(n1.Args[1-i2])
	if D.Width() == 0 {
		return nil
	}
	C := number(root.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, shl(D.Xor(apint.NewSigned(widthOf(root.Type()), -1)), C), apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Typ: root.Type()}, n1.Args[i2], root.Args[1], nil)
}

func (s *Simplifier) ruleTruncDropsOr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !known.IsTracked(n1.Type()) {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		if !(always(ir.EQ, intfact.Cast(ir.OpTrunc, 0, s.fact(n1.Args[1-i2]), widthOf(root.Type())), intfact.Exactly(apint.NewSigned(widthOf(root.Type()), 0)))) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[i2], nil, nil)
	}
	return nil
}

func (s *Simplifier) ruleTruncDropsAnd(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, C.ZExtOrTrunc(widthOf(root.Type())), apint.NewSigned(widthOf(root.Type()), -1))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[i2], nil, nil)
}

func (s *Simplifier) ruleTruncShl(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if !(eval.Holds(ir.UGE, C, apint.New(widthOf(n1.Type()), uint64(widthOf(root.Type()))))) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleNotCompare(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	P := n2.Pred
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P.Inverse(), Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleNotFloatCompare(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpFCmp)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	P := n2.Pred
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !s.hasPlainFloats(n2.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFCmp, Pred: P.Inverse(), Flags: ir.FastMath & n2.Flags, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleNotSum(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, constant(root.Type(), C.Xor(apint.NewSigned(widthOf(root.Type()), -1))), n2.Args[i3], nil)
}

func (s *Simplifier) ruleNotDifference(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[0])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n2.Args[1], constant(root.Type(), C.Xor(apint.NewSigned(widthOf(root.Type()), -1))), nil)
}

func (s *Simplifier) ruleDeMorganAnd(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if !isInt(n4.Args[1-i5], -1) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil), constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
	}
	return nil
}

func (s *Simplifier) ruleDeMorganOr(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if !isInt(n4.Args[1-i5], -1) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil), constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
	}
	return nil
}

func (s *Simplifier) ruleAndDropsNot(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpOr)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(n2.Args[i3], ir.OpXor)
			if n4 == nil {
				continue
			}
			i5 := variableFirst(n4)
			if !same(n4.Args[i5], root.Args[i1]) {
				continue
			}
			if !isInt(n4.Args[1-i5], -1) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, root.Args[i1], n2.Args[1-i3], nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleOrDropsNot(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(n2.Args[i3], ir.OpXor)
			if n4 == nil {
				continue
			}
			i5 := variableFirst(n4)
			if !same(n4.Args[i5], root.Args[i1]) {
				continue
			}
			if !isInt(n4.Args[1-i5], -1) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, root.Args[i1], n2.Args[1-i3], nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleTruncUndoesZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleTruncUndoesSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSExt)
	if n1 == nil {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleZextUndoesTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleSextUndoesTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleZextUndoesLosslessTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if widthOf(n1.Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(intfact.ProvableCast(ir.OpTrunc, 0, s.fact(n1.Args[0]), widthOf(n1.Type())).Has(ir.NUW)) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleSextUndoesLosslessTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if widthOf(n1.Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(intfact.ProvableCast(ir.OpTrunc, 0, s.fact(n1.Args[0]), widthOf(n1.Type())).Has(ir.NSW)) {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleTruncZextWider(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleTruncSextWider(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleTruncZextNarrower(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleTruncSextNarrower(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleTruncTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Flags: ir.NUW&root.Flags&n1.Flags | ir.NSW&root.Flags&n1.Flags, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleZextZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Flags: ir.NNeg & n1.Flags, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleSextZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpZExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Flags: ir.NNeg & n1.Flags, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleSextSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSExt)
	if n1 == nil {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleZextTruncWider(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleSextTruncWider(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(n1.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleZextTruncNarrower(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NUW) {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Flags: ir.NUW, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleSextTruncNarrower(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if !n1.Flags.Has(ir.NSW) {
		return nil
	}
	if !n1.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Args[0].Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpTrunc, Flags: ir.NSW, Typ: root.Type()}, n1.Args[0], nil, nil)
}

func (s *Simplifier) ruleZextTruncMask(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpTrunc)
	if n1 == nil {
		return nil
	}
	if root.Type() != n1.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n1.Args[0], constant(root.Type(), shl(apint.NewSigned(widthOf(root.Type()), 1), apint.New(widthOf(root.Type()), uint64(widthOf(n1.Type())))).Sub(apint.NewSigned(widthOf(root.Type()), 1))), nil)
}

func (s *Simplifier) ruleZextMaskedTrunc(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpTrunc)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleSextNotNegative(root *ir.Inst) ir.Value {
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(root.Args[0].Type()) {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	if !(s.fact(root.Args[0]).IsNonNegative()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Flags: ir.NNeg, Typ: root.Type()}, root.Args[0], nil, nil)
}

func (s *Simplifier) ruleNarrowAddZextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowMulZextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAndZextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowOrZextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowXorZextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpXor)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAddSextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowMulSextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAndSextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowOrSextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowXorSextConstant(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpXor)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
	if n3 == nil {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n3.Args[0].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n3.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAddZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowSubZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n2.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1], nil, nil), nil)
}

func (s *Simplifier) ruleNarrowMulZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowAndZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowOrZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowXorZext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpXor)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowAddSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowSubSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSub)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpSExt)
	if n2 == nil {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSub, Typ: root.Type()}, n2.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1], nil, nil), nil)
}

func (s *Simplifier) ruleNarrowMulSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpMul)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpMul, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowAndSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAnd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowOrSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpOr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowXorSext(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpXor)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	for i2 := range 2 {
		n3 := ir.DefBy(n1.Args[i2], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if root.Type() != n3.Args[0].Type() {
			continue
		}
		if widthOf(root.Type()) >= widthOf(n1.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n3.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1-i2], nil, nil), nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowShl(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpShl)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(n1.Type()), uint64(widthOf(root.Type()))))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpShl, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowLshr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpLShr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(n1.Type()), uint64(widthOf(root.Type()))))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpLShr, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAshr(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpAShr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	n2 := ir.DefBy(n1.Args[0], ir.OpSExt)
	if n2 == nil {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !known.IsTracked(n1.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(n1.Type()), uint64(widthOf(root.Type()))))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAShr, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), nil)
}

func (s *Simplifier) ruleNarrowAndBools(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if n2.Args[0].Type() != n3.Args[0].Type() {
			continue
		}
		if n2.Args[0].Type().Scalar() != ir.I1 {
			continue
		}
		if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: n2.Args[0].Type()}, n2.Args[0], n3.Args[0], nil), nil, nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowOrBools(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if n2.Args[0].Type() != n3.Args[0].Type() {
			continue
		}
		if n2.Args[0].Type().Scalar() != ir.I1 {
			continue
		}
		if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: n2.Args[0].Type()}, n2.Args[0], n3.Args[0], nil), nil, nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowXorBools(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if n2.Args[0].Type() != n3.Args[0].Type() {
			continue
		}
		if n2.Args[0].Type().Scalar() != ir.I1 {
			continue
		}
		if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: n2.Args[0].Type()}, n2.Args[0], n3.Args[0], nil), nil, nil)
	}
	return nil
}

func (s *Simplifier) ruleNarrowAndBool(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: n2.Args[0].Type()}, n2.Args[0], constant(n2.Args[0].Type(), apint.NewSigned(widthOf(n2.Args[0].Type()), 1)), nil), nil, nil)
}

func (s *Simplifier) ruleNarrowOrBool(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: n2.Args[0].Type()}, n2.Args[0], constant(n2.Args[0].Type(), apint.NewSigned(widthOf(n2.Args[0].Type()), 1)), nil), nil, nil)
}

func (s *Simplifier) ruleNarrowXorBool(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(n2.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: n2.Args[0].Type()}, n2.Args[0], constant(n2.Args[0].Type(), apint.NewSigned(widthOf(n2.Args[0].Type()), 1)), nil), nil, nil)
}

func (s *Simplifier) ruleCompareSelf(root *ir.Inst) ir.Value {
	P := root.Pred
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	return constant(root.Type(), truth(eval.Holds(P, apint.NewSigned(widthOf(root.Typ.WithScalar(ir.I1)), 0), apint.NewSigned(widthOf(root.Typ.WithScalar(ir.I1)), 0))))
}

func (s *Simplifier) ruleCompareKnownTrue(root *ir.Inst) ir.Value {
	P := root.Pred
	if !known.IsTracked(root.Args[0].Type()) {
		return nil
	}
	if !(implies(s.order(root.Args[0], root.Args[1]), P)) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
}

func (s *Simplifier) ruleCompareKnownFalse(root *ir.Inst) ir.Value {
	P := root.Pred
	if !known.IsTracked(root.Args[0].Type()) {
		return nil
	}
	if !(implies(s.order(root.Args[0], root.Args[1]), P.Inverse())) {
		return nil
	}
	return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
}

func (s *Simplifier) ruleBoolIsTrue(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if root.Type() != root.Args[i1].Type() {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleBoolIsNotFalse(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if root.Type() != root.Args[i1].Type() {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleWidenedBoolNe(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	return n2.Args[0]
}

func (s *Simplifier) ruleWidenedBoolEq(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	return n2.Args[0]
}

func (s *Simplifier) ruleWidenedBoolUgt(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.UGT {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	return n2.Args[0]
}

func (s *Simplifier) ruleWidenedBoolSgt(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SGT {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	return n2.Args[0]
}

func (s *Simplifier) ruleSumUgeAddend(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGE {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NUW) {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
		}
	}
	return nil
}

func (s *Simplifier) ruleSumUltAddend(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULT {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NUW) {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
		}
	}
	return nil
}

func (s *Simplifier) ruleUremUltDivisor(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULT {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpURem)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[1]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
	}
	return nil
}

func (s *Simplifier) ruleUremUgeDivisor(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGE {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpURem)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[1]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleAndAtMost(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULE {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
		}
	}
	return nil
}

func (s *Simplifier) ruleLshrAtMost(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULE {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[0]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
	}
	return nil
}

func (s *Simplifier) ruleUminAtMost(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULE {
			continue
		}
		n2 := callTo(root.Args[i1], ir.IntrUMin)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !n2.Type().Scalar().IsInt() {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
		}
	}
	return nil
}

func (s *Simplifier) ruleAndNotAbove(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGT {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
		}
	}
	return nil
}

func (s *Simplifier) ruleLshrNotAbove(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGT {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[0]) {
			continue
		}
		return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
	}
	return nil
}

func (s *Simplifier) ruleUminNotAbove(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGT {
			continue
		}
		n2 := callTo(root.Args[i1], ir.IntrUMin)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !n2.Type().Scalar().IsInt() {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
		}
	}
	return nil
}

func (s *Simplifier) ruleOrAtLeast(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGE {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpOr)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
		}
	}
	return nil
}

func (s *Simplifier) ruleUmaxAtLeast(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.UGE {
			continue
		}
		n2 := callTo(root.Args[i1], ir.IntrUMax)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !n2.Type().Scalar().IsInt() {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1))
		}
	}
	return nil
}

func (s *Simplifier) ruleOrNotBelow(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULT {
			continue
		}
		n2 := ir.DefBy(root.Args[i1], ir.OpOr)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
		}
	}
	return nil
}

func (s *Simplifier) ruleUmaxNotBelow(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if predicateFrom(root, i1) != ir.ULT {
			continue
		}
		n2 := callTo(root.Args[i1], ir.IntrUMax)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !n2.Type().Scalar().IsInt() {
				continue
			}
			return constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))
		}
	}
	return nil
}

func (s *Simplifier) ruleBoolEqNegates(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if root.Type() != root.Args[i1].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[i1], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
}

func (s *Simplifier) ruleBoolNeNegates(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if root.Type() != root.Args[i1].Type() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[i1], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
}

func (s *Simplifier) ruleStrictUle(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.ULE {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Args[i1].Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Args[i1].Type()), -1))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), C.Add(apint.NewSigned(widthOf(root.Args[i1].Type()), 1))), nil)
}

func (s *Simplifier) ruleStrictSle(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SLE {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Args[i1].Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.MaxSigned(widthOf(root.Args[i1].Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), C.Add(apint.NewSigned(widthOf(root.Args[i1].Type()), 1))), nil)
}

func (s *Simplifier) ruleStrictUge(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.UGE {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Args[i1].Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Args[i1].Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), C.Sub(apint.NewSigned(widthOf(root.Args[i1].Type()), 1))), nil)
}

func (s *Simplifier) ruleStrictSge(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SGE {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Args[i1].Type()) {
		return nil
	}
	if !(eval.Holds(ir.NE, C, apint.MinSigned(widthOf(root.Args[i1].Type())))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), C.Sub(apint.NewSigned(widthOf(root.Args[i1].Type()), 1))), nil)
}

func (s *Simplifier) ruleUltIsZeroTest(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.ULT {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !root.Args[i1].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.EQ, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), apint.NewSigned(widthOf(root.Args[i1].Type()), 0)), nil)
}

func (s *Simplifier) ruleUgtIsZeroTest(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.UGT {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !root.Args[i1].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.NE, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), apint.NewSigned(widthOf(root.Args[i1].Type()), 0)), nil)
}

func (s *Simplifier) ruleUltIsSignTest(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.ULT {
		return nil
	}
	if !isSmallest(root.Args[1-i1]) {
		return nil
	}
	if !root.Args[i1].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), apint.NewSigned(widthOf(root.Args[i1].Type()), -1)), nil)
}

func (s *Simplifier) ruleUgtIsSignTest(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.UGT {
		return nil
	}
	if !isLargest(root.Args[1-i1]) {
		return nil
	}
	if !root.Args[i1].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLT, Typ: root.Type()}, root.Args[i1], constant(root.Args[i1].Type(), apint.NewSigned(widthOf(root.Args[i1].Type()), 0)), nil)
}

func (s *Simplifier) ruleCompareZexts(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
		if n2 == nil {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpZExt)
		if n3 == nil {
			continue
		}
		if n2.Args[0].Type() != n3.Args[0].Type() {
			continue
		}
		if !n2.Args[0].Type().Scalar().IsInt() {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: unsigned(P), Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleCompareSexts(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpSExt)
		if n2 == nil {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpSExt)
		if n3 == nil {
			continue
		}
		if n2.Args[0].Type() != n3.Args[0].Type() {
			continue
		}
		if !n2.Args[0].Type().Scalar().IsInt() {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleCompareZext(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpZExt)
	if n2 == nil {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(intfact.ProvableCast(ir.OpTrunc, 0, intfact.Exactly(C), widthOf(n2.Args[0].Type())).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: unsigned(P), Typ: root.Type()}, n2.Args[0], constant(n2.Args[0].Type(), C.ZExtOrTrunc(widthOf(n2.Args[0].Type()))), nil)
}

func (s *Simplifier) ruleCompareSext(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSExt)
	if n2 == nil {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(intfact.ProvableCast(ir.OpTrunc, 0, intfact.Exactly(C), widthOf(n2.Args[0].Type())).Has(ir.NSW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Args[0].Type(), C.ZExtOrTrunc(widthOf(n2.Args[0].Type()))), nil)
}

func (s *Simplifier) ruleCompareTruncNuw(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpTrunc)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NUW) {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(!(isSigned(P)) && isNative(n2.Args[0].Type()) && isNative(n2.Type())) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Args[0].Type(), C.ZExtOrTrunc(widthOf(n2.Args[0].Type()))), nil)
}

func (s *Simplifier) ruleCompareTruncNsw(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpTrunc)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(isNative(n2.Args[0].Type()) && isNative(n2.Type())) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Args[0].Type(), C.SExtOrTrunc(widthOf(n2.Args[0].Type()))), nil)
}

func (s *Simplifier) ruleEqualAddConstant(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleEqualXorConstant(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), D.Xor(C)), nil)
}

func (s *Simplifier) ruleEqualSubConstant(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	C := number(n2.Args[0])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1], constant(n2.Type(), C.Sub(D)), nil)
}

func (s *Simplifier) ruleEqualSubZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleEqualXorZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleEqualAddOperand(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !known.IsTracked(n2.Type()) {
				continue
			}
			if !(isEquality(P)) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1-i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleEqualXorOperand(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !known.IsTracked(n2.Type()) {
				continue
			}
			if !(isEquality(P)) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1-i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleEqualSubOperand(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpSub)
		if n2 == nil {
			continue
		}
		if !same(root.Args[1-i1], n2.Args[0]) {
			continue
		}
		if !known.IsTracked(n2.Type()) {
			continue
		}
		if !(isEquality(P)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
	}
	return nil
}

func (s *Simplifier) ruleEqualAddCommon(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(root.Args[1-i1], ir.OpAdd)
			if n4 == nil {
				continue
			}
			for i5 := range 2 {
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if !known.IsTracked(n2.Type()) {
					continue
				}
				if !(isEquality(P)) {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleEqualXorCommon(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(root.Args[1-i1], ir.OpXor)
			if n4 == nil {
				continue
			}
			for i5 := range 2 {
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if !known.IsTracked(n2.Type()) {
					continue
				}
				if !(isEquality(P)) {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleEqualDifferences(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpSub)
		if n2 == nil {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpSub)
		if n3 == nil {
			continue
		}
		if !same(n3.Args[1], n2.Args[1]) {
			continue
		}
		if !known.IsTracked(n2.Type()) {
			continue
		}
		if !(isEquality(P)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleOrderAddNswConstant(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isSigned(P) && intfact.Provable(ir.OpSub, 0, intfact.Exactly(D), intfact.Exactly(C)).Has(ir.NSW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleOrderAddNuwConstant(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NUW) {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isUnsigned(P) && intfact.Provable(ir.OpSub, 0, intfact.Exactly(D), intfact.Exactly(C)).Has(ir.NUW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleOrderAddNswOperand(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NSW) {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !known.IsTracked(n2.Type()) {
				continue
			}
			if !(isSigned(P)) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1-i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleOrderAddNuwOperand(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NUW) {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !known.IsTracked(n2.Type()) {
				continue
			}
			if !(isUnsigned(P)) {
				continue
			}
			return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1-i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
		}
	}
	return nil
}

func (s *Simplifier) ruleOrderAddNswCommon(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NSW) {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(root.Args[1-i1], ir.OpAdd)
			if n4 == nil {
				continue
			}
			if !n4.Flags.Has(ir.NSW) {
				continue
			}
			for i5 := range 2 {
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if !known.IsTracked(n2.Type()) {
					continue
				}
				if !(isSigned(P)) {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleOrderAddNuwCommon(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAdd)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.NUW) {
			continue
		}
		for i3 := range 2 {
			n4 := ir.DefBy(root.Args[1-i1], ir.OpAdd)
			if n4 == nil {
				continue
			}
			if !n4.Flags.Has(ir.NUW) {
				continue
			}
			for i5 := range 2 {
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if !known.IsTracked(n2.Type()) {
					continue
				}
				if !(isUnsigned(P)) {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], n4.Args[i5], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleOrderSubNswZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSub)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isSigned(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleCompareNots(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpXor)
		if n2 == nil {
			continue
		}
		i3 := variableFirst(n2)
		if !isInt(n2.Args[1-i3], -1) {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpXor)
		if n4 == nil {
			continue
		}
		i5 := variableFirst(n4)
		if !isInt(n4.Args[1-i5], -1) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n4.Args[i5], n2.Args[i3], nil)
	}
	return nil
}

func (s *Simplifier) ruleCompareNot(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpXor)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	if !isInt(n2.Args[1-i3], -1) {
		return nil
	}
	C := number(root.Args[1-i1])
	if C.Width() == 0 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P.Swapped(), Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), C.Xor(apint.NewSigned(widthOf(n2.Type()), -1))), nil)
}

func (s *Simplifier) ruleCompareExactAshr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpAShr)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, apint.New(widthOf(n2.Type()), uint64(widthOf(n2.Type())))) && eval.Holds(ir.EQ, ashr(shl(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), shl(D, C)), nil)
}

func (s *Simplifier) ruleCompareExactLshr(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(!(isSigned(P)) && eval.Holds(ir.ULT, C, apint.New(widthOf(n2.Type()), uint64(widthOf(n2.Type())))) && eval.Holds(ir.EQ, lshr(shl(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), shl(D, C)), nil)
}

func (s *Simplifier) ruleCompareExactAshrs(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpAShr)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.Exact) {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpAShr)
		if n3 == nil {
			continue
		}
		if !n3.Flags.Has(ir.Exact) {
			continue
		}
		if !same(n3.Args[1], n2.Args[1]) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleCompareExactSdivs(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		P := predicateFrom(root, i1)
		n2 := ir.DefBy(root.Args[i1], ir.OpSDiv)
		if n2 == nil {
			continue
		}
		if !n2.Flags.Has(ir.Exact) {
			continue
		}
		C := number(n2.Args[1])
		if C.Width() == 0 {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpSDiv)
		if n3 == nil {
			continue
		}
		if !n3.Flags.Has(ir.Exact) {
			continue
		}
		if !same(n3.Args[1], n2.Args[1]) {
			continue
		}
		if !known.IsTracked(n2.Type()) {
			continue
		}
		if !(eval.Holds(ir.SGT, C, apint.NewSigned(widthOf(n2.Type()), 0))) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleCompareExactSdiv(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSDiv)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(eval.Holds(ir.SGT, C, apint.NewSigned(widthOf(n2.Type()), 0)) && intfact.Provable(ir.OpMul, 0, intfact.Exactly(D), intfact.Exactly(C)).Has(ir.NSW)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), D.Mul(C)), nil)
}

func (s *Simplifier) ruleEqualExactUdivZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpUDiv)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.Exact) {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleCompareShlNuw(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpShl)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NUW) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(!(isSigned(P)) && eval.Holds(ir.EQ, shl(lshr(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), lshr(D, C)), nil)
}

func (s *Simplifier) ruleCompareShlNsw(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpShl)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, shl(lshr(D, C), C), D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), ashr(D, C)), nil)
}

func (s *Simplifier) ruleEqualMulNuwZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpMul)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NUW) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(n2.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleEqualMulNswZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpMul)
	if n2 == nil {
		return nil
	}
	if !n2.Flags.Has(ir.NSW) {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(n2.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleLshrEqZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), shl(apint.NewSigned(widthOf(n2.Type()), 1), C)), nil)
}

func (s *Simplifier) ruleLshrNeZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpLShr)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGE, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), shl(apint.NewSigned(widthOf(n2.Type()), 1), C)), nil)
}

func (s *Simplifier) ruleUdivEqZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpUDiv)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUdivNeZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpUDiv)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleEqualSremPower(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSRem)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(n2.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(n2.Type()), 1))), apint.NewSigned(widthOf(n2.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: n2.Type()}, n2.Args[0], constant(n2.Type(), C.Sub(apint.NewSigned(widthOf(n2.Type()), 1))), nil), constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleEqualSingleBit(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1-i1], n2.Args[1-i3]) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(n2.Type()), 0)) && eval.Holds(ir.EQ, C.And(C.Sub(apint.NewSigned(widthOf(n2.Type()), 1))), apint.NewSigned(widthOf(n2.Type()), 0))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P.Inverse(), Typ: root.Type()}, n2, constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleSignBitEq(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	if !isSmallest(n2.Args[1-i3]) {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGT, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), -1)), nil)
}

func (s *Simplifier) ruleSignBitNe(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := ir.DefBy(root.Args[i1], ir.OpAnd)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	if !isSmallest(n2.Args[1-i3]) {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLT, Typ: root.Type()}, n2.Args[i3], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleEqualCtpopZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := callTo(root.Args[i1], ir.IntrCtpop)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], constant(n2.Type(), apint.NewSigned(widthOf(n2.Type()), 0)), nil)
}

func (s *Simplifier) ruleScmpZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(!(isUnsigned(P))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 0) {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !known.IsTracked(n2.Args[0].Type()) {
		return nil
	}
	if !(!(isUnsigned(P))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: unsigned(P), Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpIsLess(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLT, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpIsGreater(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGT, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpIsLess(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpIsGreater(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.EQ {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpIsNotLess(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpIsNotGreater(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpIsNotLess(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpIsNotGreater(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.NE {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpAtMost(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SLT {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpAtMost(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SLT {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], 1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleScmpAtLeast(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SGT {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrSCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SGE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleUcmpAtLeast(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if predicateFrom(root, i1) != ir.SGT {
		return nil
	}
	n2 := callTo(root.Args[i1], ir.IntrUCmp)
	if n2 == nil {
		return nil
	}
	if !isInt(root.Args[1-i1], -1) {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if !n2.Args[0].Type().Scalar().IsInt() {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGE, Typ: root.Type()}, n2.Args[0], n2.Args[1], nil)
}

func (s *Simplifier) ruleSltOrEqual(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if predicateFrom(n2, i3) != ir.SLT {
				continue
			}
			n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
			if n4 == nil {
				continue
			}
			for i5 := range 2 {
				if predicateFrom(n4, i5) != ir.EQ {
					continue
				}
				if !same(n4.Args[i5], n2.Args[i3]) {
					continue
				}
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if root.Type().Scalar() != ir.I1 {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.SLE, Typ: root.Type()}, n2.Args[i3], n2.Args[1-i3], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleUltOrEqual(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if predicateFrom(n2, i3) != ir.ULT {
				continue
			}
			n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
			if n4 == nil {
				continue
			}
			for i5 := range 2 {
				if predicateFrom(n4, i5) != ir.EQ {
					continue
				}
				if !same(n4.Args[i5], n2.Args[i3]) {
					continue
				}
				if !same(n4.Args[1-i5], n2.Args[1-i3]) {
					continue
				}
				if root.Type().Scalar() != ir.I1 {
					continue
				}
				return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULE, Typ: root.Type()}, n2.Args[i3], n2.Args[1-i3], nil)
			}
		}
	}
	return nil
}

func (s *Simplifier) ruleSRange(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.SGT {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.SLT {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.SLT, C, D)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), C.Xor(apint.NewSigned(widthOf(n2.Args[i3].Type()), -1))), nil), constant(n2.Args[i3].Type(), D.Add(C.Xor(apint.NewSigned(widthOf(n2.Args[i3].Type()), -1)))), nil)
	}
	return nil
}

func (s *Simplifier) ruleURange(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.UGT {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.ULT {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.ULT, C, D)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), C.Xor(apint.NewSigned(widthOf(n2.Args[i3].Type()), -1))), nil), constant(n2.Args[i3].Type(), D.Add(C.Xor(apint.NewSigned(widthOf(n2.Args[i3].Type()), -1)))), nil)
	}
	return nil
}

func (s *Simplifier) ruleSOutsideRange(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.SLT {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.SGT {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.SLE, C, D)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0).Sub(C)), nil), constant(n2.Args[i3].Type(), D.Sub(C)), nil)
	}
	return nil
}

func (s *Simplifier) ruleUOutsideRange(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.ULT {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.UGT {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.ULE, C, D)) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0).Sub(C)), nil), constant(n2.Args[i3].Type(), D.Sub(C)), nil)
	}
	return nil
}

func (s *Simplifier) ruleSRangeSelect(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SGT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpICmp)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	i4 := variableFirst(n3)
	if predicateFrom(n3, i4) != ir.SLT {
		return nil
	}
	if !same(n3.Args[i4], n1.Args[i2]) {
		return nil
	}
	D := number(n3.Args[1-i4])
	if D.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !known.IsTracked(n1.Args[i2].Type()) {
		return nil
	}
	if !(eval.Holds(ir.SLT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n1.Args[i2].Type()}, n1.Args[i2], constant(n1.Args[i2].Type(), C.Xor(apint.NewSigned(widthOf(n1.Args[i2].Type()), -1))), nil), constant(n1.Args[i2].Type(), D.Add(C.Xor(apint.NewSigned(widthOf(n1.Args[i2].Type()), -1)))), nil)
}

func (s *Simplifier) ruleURangeSelect(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.UGT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpICmp)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	i4 := variableFirst(n3)
	if predicateFrom(n3, i4) != ir.ULT {
		return nil
	}
	if !same(n3.Args[i4], n1.Args[i2]) {
		return nil
	}
	D := number(n3.Args[1-i4])
	if D.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !known.IsTracked(n1.Args[i2].Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULT, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n1.Args[i2].Type()}, n1.Args[i2], constant(n1.Args[i2].Type(), C.Xor(apint.NewSigned(widthOf(n1.Args[i2].Type()), -1))), nil), constant(n1.Args[i2].Type(), D.Add(C.Xor(apint.NewSigned(widthOf(n1.Args[i2].Type()), -1)))), nil)
}

func (s *Simplifier) ruleSOutsideRangeSelect(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SLT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	n3 := ir.DefBy(root.Args[2], ir.OpICmp)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	i4 := variableFirst(n3)
	if predicateFrom(n3, i4) != ir.SGT {
		return nil
	}
	if !same(n3.Args[i4], n1.Args[i2]) {
		return nil
	}
	D := number(n3.Args[1-i4])
	if D.Width() == 0 {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !known.IsTracked(n1.Args[i2].Type()) {
		return nil
	}
	if !(eval.Holds(ir.SLE, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n1.Args[i2].Type()}, n1.Args[i2], constant(n1.Args[i2].Type(), apint.NewSigned(widthOf(n1.Args[i2].Type()), 0).Sub(C)), nil), constant(n1.Args[i2].Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleUOutsideRangeSelect(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.ULT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	n3 := ir.DefBy(root.Args[2], ir.OpICmp)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	i4 := variableFirst(n3)
	if predicateFrom(n3, i4) != ir.UGT {
		return nil
	}
	if !same(n3.Args[i4], n1.Args[i2]) {
		return nil
	}
	D := number(n3.Args[1-i4])
	if D.Width() == 0 {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !known.IsTracked(n1.Args[i2].Type()) {
		return nil
	}
	if !(eval.Holds(ir.ULE, C, D)) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n1.Args[i2].Type()}, n1.Args[i2], constant(n1.Args[i2].Type(), apint.NewSigned(widthOf(n1.Args[i2].Type()), 0).Sub(C)), nil), constant(n1.Args[i2].Type(), D.Sub(C)), nil)
}

func (s *Simplifier) ruleOrNeighbours(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.EQ {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.EQ {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.EQ, D, C.Add(apint.NewSigned(widthOf(n2.Args[i3].Type()), 1))) && eval.Holds(ir.NE, C, D.Add(apint.NewSigned(widthOf(n2.Args[i3].Type()), 1)))) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.ULT, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0).Sub(C)), nil), constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 2)), nil)
	}
	return nil
}

func (s *Simplifier) ruleAndNeighbours(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.NE {
			continue
		}
		C := number(n2.Args[1-i3])
		if C.Width() == 0 {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.NE {
			continue
		}
		if !same(n4.Args[i5], n2.Args[i3]) {
			continue
		}
		D := number(n4.Args[1-i5])
		if D.Width() == 0 {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !known.IsTracked(n2.Args[i3].Type()) {
			continue
		}
		if !(eval.Holds(ir.EQ, D, C.Add(apint.NewSigned(widthOf(n2.Args[i3].Type()), 1))) && eval.Holds(ir.NE, C, D.Add(apint.NewSigned(widthOf(n2.Args[i3].Type()), 1)))) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.UGE, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: n2.Args[i3].Type()}, n2.Args[i3], constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0).Sub(C)), nil), constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 2)), nil)
	}
	return nil
}

func (s *Simplifier) ruleAndZeroTests(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.EQ {
			continue
		}
		if !isInt(n2.Args[1-i3], 0) {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.EQ {
			continue
		}
		if !isInt(n4.Args[1-i5], 0) {
			continue
		}
		if n2.Args[i3].Type() != n4.Args[i5].Type() {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !n2.Args[i3].Type().Scalar().IsInt() {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.EQ, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: n2.Args[i3].Type()}, n2.Args[i3], n4.Args[i5], nil), constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0)), nil)
	}
	return nil
}

func (s *Simplifier) ruleOrZeroTests(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpICmp)
		if n2 == nil {
			continue
		}
		if !s.builder.HasOneUse(n2) {
			continue
		}
		i3 := variableFirst(n2)
		if predicateFrom(n2, i3) != ir.NE {
			continue
		}
		if !isInt(n2.Args[1-i3], 0) {
			continue
		}
		n4 := ir.DefBy(root.Args[1-i1], ir.OpICmp)
		if n4 == nil {
			continue
		}
		if !s.builder.HasOneUse(n4) {
			continue
		}
		i5 := variableFirst(n4)
		if predicateFrom(n4, i5) != ir.NE {
			continue
		}
		if !isInt(n4.Args[1-i5], 0) {
			continue
		}
		if n2.Args[i3].Type() != n4.Args[i5].Type() {
			continue
		}
		if root.Type().Scalar() != ir.I1 {
			continue
		}
		if !n2.Args[i3].Type().Scalar().IsInt() {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: ir.NE, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: n2.Args[i3].Type()}, n2.Args[i3], n4.Args[i5], nil), constant(n2.Args[i3].Type(), apint.NewSigned(widthOf(n2.Args[i3].Type()), 0)), nil)
	}
	return nil
}

func (s *Simplifier) ruleSelectItself(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if root.Type() != root.Args[0].Type() {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSelectOrSelf(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSelectAndSelf(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	if !same(root.Args[2], root.Args[0]) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSelectEqOperand(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.EQ {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		return n1.Args[1-i2]
	}
	return nil
}

func (s *Simplifier) ruleSelectNeOperand(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.NE {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		return n1.Args[i2]
	}
	return nil
}

func (s *Simplifier) ruleSelectNot(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpXor)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if !isInt(n1.Args[1-i2], -1) {
		return nil
	}
	if n1.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[i2], root.Args[2], root.Args[1])
}

func (s *Simplifier) ruleSelectNegates(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 0) {
		return nil
	}
	if !isInt(root.Args[2], 1) {
		return nil
	}
	if root.Type() != root.Args[0].Type() {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, root.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
}

func (s *Simplifier) ruleSelectZext(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, root.Args[0], nil, nil)
}

func (s *Simplifier) ruleSelectSext(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], -1) {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, root.Args[0], nil, nil)
}

func (s *Simplifier) ruleSelectZextNot(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 0) {
		return nil
	}
	if !isInt(root.Args[2], 1) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Args[0].Type()}, root.Args[0], constant(root.Args[0].Type(), apint.NewSigned(widthOf(root.Args[0].Type()), -1)), nil), nil, nil)
}

func (s *Simplifier) ruleSelectSextNot(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 0) {
		return nil
	}
	if !isInt(root.Args[2], -1) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSExt, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Args[0].Type()}, root.Args[0], constant(root.Args[0].Type(), apint.NewSigned(widthOf(root.Args[0].Type()), -1)), nil), nil, nil)
}

func (s *Simplifier) ruleSelectConditionFirst(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, root.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1)), root.Args[2])
}

func (s *Simplifier) ruleSelectConditionSecond(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !same(root.Args[2], root.Args[0]) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, root.Args[0], root.Args[1], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)))
}

func (s *Simplifier) ruleSelectAnd(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[2], 0) {
		return nil
	}
	if root.Type() != root.Args[0].Type() {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !(defined.Fully(root.Args[1])) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAnd, Typ: root.Type()}, root.Args[0], root.Args[1], nil)
}

func (s *Simplifier) ruleSelectOr(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	if !isInt(root.Args[1], 1) {
		return nil
	}
	if root.Type() != root.Args[0].Type() {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	if !(defined.Fully(root.Args[2])) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, root.Args[0], root.Args[2], nil)
}

func (s *Simplifier) ruleSelectFalseCompare(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	P := n1.Pred
	if !isInt(root.Args[1], 0) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P.Inverse(), Typ: root.Typ.WithScalar(ir.I1)}, n1.Args[0], n1.Args[1], nil), root.Args[2], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0)))
}

func (s *Simplifier) ruleSelectTrueCompare(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	P := n1.Pred
	if !isInt(root.Args[2], 1) {
		return nil
	}
	if root.Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P.Inverse(), Typ: root.Typ.WithScalar(ir.I1)}, n1.Args[0], n1.Args[1], nil), constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 1)), root.Args[1])
}

func (s *Simplifier) ruleSelectNestedFirst(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	if !same(n1.Args[0], root.Args[0]) {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, root.Args[0], n1.Args[1], root.Args[2])
}

func (s *Simplifier) ruleSelectNestedSecond(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[2], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	if !same(n1.Args[0], root.Args[0]) {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, root.Args[0], root.Args[1], n1.Args[2])
}

func (s *Simplifier) ruleSelectSmin(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.SLT {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrSMin, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrSMin, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectSmax(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.SGT {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrSMax, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrSMax, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectUmin(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.ULT {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUMin, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUMin, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectUmax(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.UGT {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUMax, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUMax, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectSminOrEqual(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.SLE {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrSMin, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrSMin, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectSmaxOrEqual(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.SGE {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrSMax, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrSMax, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectUminOrEqual(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.ULE {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUMin, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUMin, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectUmaxOrEqual(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.UGE {
			continue
		}
		if !same(root.Args[1], n1.Args[i2]) {
			continue
		}
		if !same(root.Args[2], n1.Args[1-i2]) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUMax, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUMax, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectClamp(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.UGT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpSelect)
	if n3 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n3) {
		return nil
	}
	if !isLanewise(n3) {
		return nil
	}
	n4 := ir.DefBy(n3.Args[0], ir.OpICmp)
	if n4 == nil {
		return nil
	}
	i5 := variableFirst(n4)
	if predicateFrom(n4, i5) != ir.SLT {
		return nil
	}
	if !same(n4.Args[i5], n1.Args[i2]) {
		return nil
	}
	if !isInt(n4.Args[1-i5], 0) {
		return nil
	}
	if !isInt(n3.Args[1], 0) {
		return nil
	}
	if !same(n3.Args[2], n1.Args[1-i2]) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.SGE, C, apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMin, root.Type()) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMax, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrSMin, s.builder.Call(ir.IntrSMax, n1.Args[i2], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), 0))), n1.Args[1-i2])
}

func (s *Simplifier) ruleSelectSminAdjacent(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SLT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	D := number(root.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, D, C.Sub(apint.NewSigned(widthOf(root.Type()), 1))) && eval.Holds(ir.NE, C, apint.MinSigned(widthOf(root.Type())))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMin, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrSMin, n1.Args[i2], root.Args[2])
}

func (s *Simplifier) ruleSelectSmaxAdjacent(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SGT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	D := number(root.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, D, C.Add(apint.NewSigned(widthOf(root.Type()), 1))) && eval.Holds(ir.NE, C, apint.MaxSigned(widthOf(root.Type())))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMax, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrSMax, n1.Args[i2], root.Args[2])
}

func (s *Simplifier) ruleSelectUminAdjacent(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.ULT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	D := number(root.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, D, C.Sub(apint.NewSigned(widthOf(root.Type()), 1))) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), 0))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrUMin, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrUMin, n1.Args[i2], root.Args[2])
}

func (s *Simplifier) ruleSelectUmaxAdjacent(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.UGT {
		return nil
	}
	C := number(n1.Args[1-i2])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	D := number(root.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.EQ, D, C.Add(apint.NewSigned(widthOf(root.Type()), 1))) && eval.Holds(ir.NE, C, apint.NewSigned(widthOf(root.Type()), -1))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrUMax, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrUMax, n1.Args[i2], root.Args[2])
}

func (s *Simplifier) ruleSelectAbsNsw(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SLT {
		return nil
	}
	if !isInt(n1.Args[1-i2], 0) {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpSub)
	if n3 == nil {
		return nil
	}
	if !n3.Flags.Has(ir.NSW) {
		return nil
	}
	if !isInt(n3.Args[0], 0) {
		return nil
	}
	if !same(n3.Args[1], n1.Args[i2]) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrAbs, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrAbs, n1.Args[i2], ir.Bool(true))
}

func (s *Simplifier) ruleSelectAbs(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SLT {
		return nil
	}
	if !isInt(n1.Args[1-i2], 0) {
		return nil
	}
	n3 := ir.DefBy(root.Args[1], ir.OpSub)
	if n3 == nil {
		return nil
	}
	if !isInt(n3.Args[0], 0) {
		return nil
	}
	if !same(n3.Args[1], n1.Args[i2]) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrAbs, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrAbs, n1.Args[i2], ir.Bool(false))
}

func (s *Simplifier) ruleSelectAbsPositive(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SGT {
		return nil
	}
	if !isInt(n1.Args[1-i2], 0) {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	n3 := ir.DefBy(root.Args[2], ir.OpSub)
	if n3 == nil {
		return nil
	}
	if !isInt(n3.Args[0], 0) {
		return nil
	}
	if !same(n3.Args[1], n1.Args[i2]) {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.UGT, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))), apint.NewSigned(widthOf(root.Typ.WithScalar(ir.I1)), 1).ZExtOrTrunc(widthOf(root.Type())))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrAbs, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrAbs, n1.Args[i2], ir.Bool(false))
}

func (s *Simplifier) ruleSelectAbsNotNegative(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	i2 := variableFirst(n1)
	if predicateFrom(n1, i2) != ir.SGT {
		return nil
	}
	if !isInt(n1.Args[1-i2], -1) {
		return nil
	}
	if !same(root.Args[1], n1.Args[i2]) {
		return nil
	}
	n3 := ir.DefBy(root.Args[2], ir.OpSub)
	if n3 == nil {
		return nil
	}
	if !isInt(n3.Args[0], 0) {
		return nil
	}
	if !same(n3.Args[1], n1.Args[i2]) {
		return nil
	}
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if !(eval.Holds(ir.UGT, apint.New(widthOf(root.Type()), uint64(widthOf(root.Type()))), apint.NewSigned(widthOf(root.Typ.WithScalar(ir.I1)), 1).ZExtOrTrunc(widthOf(root.Type())))) {
		return nil
	}
	if !s.builder.CanCall(ir.IntrAbs, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrAbs, n1.Args[i2], ir.Bool(false))
}

func (s *Simplifier) ruleSelectUgtSaturates(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.UGT {
			continue
		}
		n3 := ir.DefBy(root.Args[1], ir.OpSub)
		if n3 == nil {
			continue
		}
		if !same(n3.Args[0], n1.Args[i2]) {
			continue
		}
		if !same(n3.Args[1], n1.Args[1-i2]) {
			continue
		}
		if !isInt(root.Args[2], 0) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUSubSat, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUSubSat, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectUgeSaturates(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[0], ir.OpICmp)
	if n1 == nil {
		return nil
	}
	for i2 := range 2 {
		if predicateFrom(n1, i2) != ir.UGE {
			continue
		}
		n3 := ir.DefBy(root.Args[1], ir.OpSub)
		if n3 == nil {
			continue
		}
		if !same(n3.Args[0], n1.Args[i2]) {
			continue
		}
		if !same(n3.Args[1], n1.Args[1-i2]) {
			continue
		}
		if !isInt(root.Args[2], 0) {
			continue
		}
		if !root.Type().Scalar().IsInt() {
			continue
		}
		if !s.builder.CanCall(ir.IntrUSubSat, root.Type()) {
			continue
		}
		return s.builder.Call(ir.IntrUSubSat, n1.Args[i2], n1.Args[1-i2])
	}
	return nil
}

func (s *Simplifier) ruleSelectAddNothing(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpAdd)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if !isInt(n1.Args[1-i2], 1) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpAdd, Typ: root.Type()}, n1.Args[i2], s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, root.Args[0], nil, nil), nil)
}

func (s *Simplifier) ruleSelectOrNothing(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpOr)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if !isInt(n1.Args[1-i2], 1) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpOr, Typ: root.Type()}, n1.Args[i2], s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, root.Args[0], nil, nil), nil)
}

func (s *Simplifier) ruleSelectXorNothing(root *ir.Inst) ir.Value {
	if !isLanewise(root) {
		return nil
	}
	n1 := ir.DefBy(root.Args[1], ir.OpXor)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	i2 := variableFirst(n1)
	if !isInt(n1.Args[1-i2], 1) {
		return nil
	}
	if !same(root.Args[2], n1.Args[i2]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if root.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Args[0].Type()) >= widthOf(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n1.Args[i2], s.builder.Build(ir.Operation{Op: ir.OpZExt, Typ: root.Type()}, root.Args[0], nil, nil), nil)
}

func (s *Simplifier) ruleCompareSelectFirst(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), truth(eval.Holds(P, C, D))), s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[2], root.Args[1-i1], nil))
}

func (s *Simplifier) ruleCompareSelectSecond(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[2])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], s.builder.Build(ir.Operation{Op: ir.OpICmp, Pred: P, Typ: root.Type()}, n2.Args[1], root.Args[1-i1], nil), constant(root.Type(), truth(eval.Holds(P, C, D))))
}

func (s *Simplifier) ruleCompareSelectConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if !n2.Type().Scalar().IsInt() {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), truth(eval.Holds(P, C, E))), constant(root.Type(), truth(eval.Holds(P, D, E))))
}

func (s *Simplifier) ruleCompareSelectKnownFirst(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1-i1], n2.Args[1]) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(P, C, C) && always(ir.NE, s.fact(n2.Args[2]), intfact.Exactly(C))) {
		return nil
	}
	return n2.Args[0]
}

func (s *Simplifier) ruleCompareSelectKnownSecond(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	P := predicateFrom(root, i1)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[2])
	if C.Width() == 0 {
		return nil
	}
	if !same(root.Args[1-i1], n2.Args[2]) {
		return nil
	}
	if root.Type() != n2.Args[0].Type() {
		return nil
	}
	if !known.IsTracked(n2.Type()) {
		return nil
	}
	if !(isEquality(P) && eval.Holds(P, C, C) && always(ir.NE, s.fact(n2.Args[1]), intfact.Exactly(C))) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpXor, Typ: root.Type()}, n2.Args[0], constant(root.Type(), apint.NewSigned(widthOf(root.Type()), -1)), nil)
}

func (s *Simplifier) ruleAddSelect(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.Add(E)), constant(root.Type(), D.Add(E)))
}

func (s *Simplifier) ruleAndSelect(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.And(E)), constant(root.Type(), D.And(E)))
}

func (s *Simplifier) ruleOrSelect(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.Or(E)), constant(root.Type(), D.Or(E)))
}

func (s *Simplifier) ruleXorSelect(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.Xor(E)), constant(root.Type(), D.Xor(E)))
}

func (s *Simplifier) ruleShlSelect(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n1.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1])
	if E.Width() == 0 {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), shl(C, E)), constant(root.Type(), shl(D, E)))
}

func (s *Simplifier) ruleLshrSelect(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n1.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1])
	if E.Width() == 0 {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), lshr(C, E)), constant(root.Type(), lshr(D, E)))
}

func (s *Simplifier) ruleMulSelect(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := ir.DefBy(root.Args[i1], ir.OpSelect)
	if n2 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n2) {
		return nil
	}
	if !isLanewise(n2) {
		return nil
	}
	C := number(n2.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n2.Args[2])
	if D.Width() == 0 {
		return nil
	}
	E := number(root.Args[1-i1])
	if E.Width() == 0 {
		return nil
	}
	if n2.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n2.Args[0], constant(root.Type(), C.Mul(E)), constant(root.Type(), D.Mul(E)))
}

func (s *Simplifier) ruleZextSelect(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n1.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !n1.Type().Scalar().IsInt() {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), constant(root.Type(), D.ZExtOrTrunc(widthOf(root.Type()))))
}

func (s *Simplifier) ruleSextSelect(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n1.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !n1.Type().Scalar().IsInt() {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.SExtOrTrunc(widthOf(root.Type()))), constant(root.Type(), D.SExtOrTrunc(widthOf(root.Type()))))
}

func (s *Simplifier) ruleTruncSelect(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	D := number(n1.Args[2])
	if D.Width() == 0 {
		return nil
	}
	if !n1.Type().Scalar().IsInt() {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), constant(root.Type(), D.ZExtOrTrunc(widthOf(root.Type()))))
}

func (s *Simplifier) ruleTruncSelectFirst(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[1])
	if C.Width() == 0 {
		return nil
	}
	if !n1.Type().Scalar().IsInt() {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))), s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[2], nil, nil))
}

func (s *Simplifier) ruleTruncSelectSecond(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpSelect)
	if n1 == nil {
		return nil
	}
	if !s.builder.HasOneUse(n1) {
		return nil
	}
	if !isLanewise(n1) {
		return nil
	}
	C := number(n1.Args[2])
	if C.Width() == 0 {
		return nil
	}
	if !n1.Type().Scalar().IsInt() {
		return nil
	}
	if n1.Args[0].Type().Scalar() != ir.I1 {
		return nil
	}
	if widthOf(root.Type()) >= widthOf(n1.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpSelect, Typ: root.Type()}, n1.Args[0], s.builder.Build(ir.Operation{Op: ir.OpTrunc, Typ: root.Type()}, n1.Args[1], nil, nil), constant(root.Type(), C.ZExtOrTrunc(widthOf(root.Type()))))
}

func (s *Simplifier) ruleSminSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSmaxSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleUminSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleUmaxSelf(root *ir.Inst) ir.Value {
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleSminKnown(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(implies(s.order(root.Args[i1], root.Args[1-i1]), ir.SLE)) {
			continue
		}
		return root.Args[i1]
	}
	return nil
}

func (s *Simplifier) ruleSmaxKnown(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(implies(s.order(root.Args[i1], root.Args[1-i1]), ir.SGE)) {
			continue
		}
		return root.Args[i1]
	}
	return nil
}

func (s *Simplifier) ruleUminKnown(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(implies(s.order(root.Args[i1], root.Args[1-i1]), ir.ULE)) {
			continue
		}
		return root.Args[i1]
	}
	return nil
}

func (s *Simplifier) ruleUmaxKnown(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		if !known.IsTracked(root.Type()) {
			continue
		}
		if !(implies(s.order(root.Args[i1], root.Args[1-i1]), ir.UGE)) {
			continue
		}
		return root.Args[i1]
	}
	return nil
}

func (s *Simplifier) ruleSminAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := callTo(root.Args[i1], ir.IntrSMin)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !root.Type().Scalar().IsInt() {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleSmaxAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := callTo(root.Args[i1], ir.IntrSMax)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !root.Type().Scalar().IsInt() {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleUminAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := callTo(root.Args[i1], ir.IntrUMin)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !root.Type().Scalar().IsInt() {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleUmaxAgain(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := callTo(root.Args[i1], ir.IntrUMax)
		if n2 == nil {
			continue
		}
		for i3 := range 2 {
			if !same(root.Args[1-i1], n2.Args[i3]) {
				continue
			}
			if !root.Type().Scalar().IsInt() {
				continue
			}
			return n2
		}
	}
	return nil
}

func (s *Simplifier) ruleSminConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := callTo(root.Args[i1], ir.IntrSMin)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMin, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrSMin, n2.Args[i3], constant(root.Type(), apint.SMin(C, D)))
}

func (s *Simplifier) ruleSmaxConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := callTo(root.Args[i1], ir.IntrSMax)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrSMax, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrSMax, n2.Args[i3], constant(root.Type(), apint.SMax(C, D)))
}

func (s *Simplifier) ruleUminConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := callTo(root.Args[i1], ir.IntrUMin)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrUMin, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrUMin, n2.Args[i3], constant(root.Type(), apint.UMin(C, D)))
}

func (s *Simplifier) ruleUmaxConstants(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	n2 := callTo(root.Args[i1], ir.IntrUMax)
	if n2 == nil {
		return nil
	}
	i3 := variableFirst(n2)
	C := number(n2.Args[1-i3])
	if C.Width() == 0 {
		return nil
	}
	D := number(root.Args[1-i1])
	if D.Width() == 0 {
		return nil
	}
	if !root.Type().Scalar().IsInt() {
		return nil
	}
	if !s.builder.CanCall(ir.IntrUMax, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrUMax, n2.Args[i3], constant(root.Type(), apint.UMax(C, D)))
}

func (s *Simplifier) ruleAbsNotNegative(root *ir.Inst) ir.Value {
	if !known.IsTracked(root.Type()) {
		return nil
	}
	if root.Args[1].Type().Scalar() != ir.I1 {
		return nil
	}
	if !(s.fact(root.Args[0]).IsNonNegative()) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleFnegFneg(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpFNeg)
	if n1 == nil {
		return nil
	}
	return n1.Args[0]
}

func (s *Simplifier) ruleFabsFabs(root *ir.Inst) ir.Value {
	n1 := callTo(root.Args[0], ir.IntrFAbs)
	if n1 == nil {
		return nil
	}
	return n1
}

func (s *Simplifier) ruleFaddZero(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isFloat(root.Args[1-i1], 0x8000000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleFsubZero(root *ir.Inst) ir.Value {
	if !isFloat(root.Args[1], 0x0) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleFaddZeroNsz(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NSZ) {
		return nil
	}
	i1 := variableFirst(root)
	if !isFloat(root.Args[1-i1], 0x0) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleFsubZeroNsz(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NSZ) {
		return nil
	}
	if !isFloat(root.Args[1], 0x8000000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleFmulOne(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isFloat(root.Args[1-i1], 0x3ff0000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[i1]
}

func (s *Simplifier) ruleFdivOne(root *ir.Inst) ir.Value {
	if !isFloat(root.Args[1], 0x3ff0000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return root.Args[0]
}

func (s *Simplifier) ruleFmulZero(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NNaN | ir.NSZ) {
		return nil
	}
	i1 := variableFirst(root)
	if !isFloat(root.Args[1-i1], 0x0) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return floatConstant(root.Type(), 0x0)
}

func (s *Simplifier) ruleFsubSelf(root *ir.Inst) ir.Value {
	if !root.Flags.Has(ir.NNaN) {
		return nil
	}
	if !same(root.Args[1], root.Args[0]) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return floatConstant(root.Type(), 0x0)
}

func (s *Simplifier) ruleFsubFromZero(root *ir.Inst) ir.Value {
	if !isFloat(root.Args[0], 0x8000000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFNeg, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, root.Args[1], nil, nil)
}

func (s *Simplifier) ruleFmulMinusOne(root *ir.Inst) ir.Value {
	i1 := variableFirst(root)
	if !isFloat(root.Args[1-i1], 0xbff0000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFNeg, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, root.Args[i1], nil, nil)
}

func (s *Simplifier) ruleFdivMinusOne(root *ir.Inst) ir.Value {
	if !isFloat(root.Args[1], 0xbff0000000000000) {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFNeg, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, root.Args[0], nil, nil)
}

func (s *Simplifier) ruleFaddFneg(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[1-i1], ir.OpFNeg)
		if n2 == nil {
			continue
		}
		if !s.hasPlainFloats(root.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpFSub, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, root.Args[i1], n2.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleFsubFneg(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[1], ir.OpFNeg)
	if n1 == nil {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFAdd, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, root.Args[0], n1.Args[0], nil)
}

func (s *Simplifier) ruleFmulFnegs(root *ir.Inst) ir.Value {
	for i1 := range 2 {
		n2 := ir.DefBy(root.Args[i1], ir.OpFNeg)
		if n2 == nil {
			continue
		}
		n3 := ir.DefBy(root.Args[1-i1], ir.OpFNeg)
		if n3 == nil {
			continue
		}
		if !s.hasPlainFloats(root.Type()) {
			continue
		}
		return s.builder.Build(ir.Operation{Op: ir.OpFMul, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, n2.Args[0], n3.Args[0], nil)
	}
	return nil
}

func (s *Simplifier) ruleFdivFnegs(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpFNeg)
	if n1 == nil {
		return nil
	}
	n2 := ir.DefBy(root.Args[1], ir.OpFNeg)
	if n2 == nil {
		return nil
	}
	if !s.hasPlainFloats(root.Type()) {
		return nil
	}
	return s.builder.Build(ir.Operation{Op: ir.OpFDiv, Flags: ir.FastMath & root.Flags, Typ: root.Type()}, n1.Args[0], n2.Args[0], nil)
}

func (s *Simplifier) ruleFabsFneg(root *ir.Inst) ir.Value {
	n1 := ir.DefBy(root.Args[0], ir.OpFNeg)
	if n1 == nil {
		return nil
	}
	if !s.builder.CanCall(ir.IntrFAbs, root.Type()) {
		return nil
	}
	return s.builder.Call(ir.IntrFAbs, n1.Args[0])
}
