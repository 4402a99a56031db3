package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

// immediates holds the arguments, from 0, that are immarg in every release.
var immediates = [ir.NumIntrinsics][]uint8{
	ir.IntrAbs: {1}, ir.IntrCtlz: {1}, ir.IntrCttz: {1}, ir.IntrIsFPClass: {1},
	ir.IntrSMulFix: {2}, ir.IntrUMulFix: {2}, ir.IntrSMulFixSat: {2}, ir.IntrUMulFixSat: {2},
	ir.IntrSDivFix: {2}, ir.IntrUDivFix: {2}, ir.IntrSDivFixSat: {2}, ir.IntrUDivFixSat: {2},
	ir.IntrMemcpy: {3}, ir.IntrMemcpyInline: {3}, ir.IntrMemmove: {3}, ir.IntrMemset: {3}, ir.IntrMemsetInline: {3},
	ir.IntrVectorExtract: {1}, ir.IntrVectorInsert: {2}, ir.IntrInvariantStart: {0}, ir.IntrInvariantEnd: {1},
	ir.IntrObjectSize: {1, 2, 3}, ir.IntrPrefetch: {1, 2, 3}, ir.IntrExpectWithProbability: {2},
	ir.IntrFrameAddress: {0}, ir.IntrReturnAddress: {0}, ir.IntrLocalRecover: {2}, ir.IntrUBSanTrap: {0},
	ir.IntrStatepoint: {0, 1, 3, 4},
}

func (v *verifier) checkIntrinsicCall(call *ir.Inst, callee *ir.Function) error {
	in, args := callee.Intrinsic(), call.CallArgs()
	for _, arg := range args {
		if _, isConstant := arg.(*ir.ConstExpr); isConstant && arg.Type() == ir.X86AMX {
			return errors.New("a constant x86_amx can't be an argument")
		}
	}
	switch {
	case !in.IsKnown():
		return v.checkUnknownIntrinsic(callee)
	case in.FirstRelease() > v.module.Dialect.Release():
		return nil // to an older release it is a function like any other
	case call.Elem != callee.ValueType:
		return fmt.Errorf("%s has type %s, so it can't be called as %s", callee.Ref(), callee.ValueType, call.Elem)
	}
	for _, i := range immediates[in] {
		if !isImmediate(args[i]) {
			return fmt.Errorf("argument %d of %s is immarg, so it must be a literal", i+1, in)
		}
	}
	return checkIntrinsicOperands(in, args)
}

// checkUnknownIntrinsic refuses a name that gopt knows with a type that it doesn't.
func (v *verifier) checkUnknownIntrinsic(f *ir.Function) error {
	if v.seenCallees[f] {
		return nil
	}
	if f.HasWrongSignature(v.module.Dialect) {
		return fmt.Errorf("%s can't have type %s", ir.IntrinsicNamed(f.Name), f.ValueType)
	}
	v.seenCallees[f] = true
	return nil
}

// isImmediate allows an expression, since LLVM's reader may fold it.
func isImmediate(arg ir.Value) bool {
	switch arg.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.ConstExpr:
		return true
	}
	return false
}

func checkIntrinsicOperands(in ir.Intrinsic, args []ir.Value) error {
	switch in {
	case ir.IntrLifetimeStart, ir.IntrLifetimeEnd:
		// Only LLVM 22 reads a marker without a size. It upgrades the others, and drops those that mark no alloca.
		_, isPoison := args[0].(*ir.ConstPoison)
		if inst, ok := args[0].(*ir.Inst); len(args) == 1 && !isPoison && (!ok || inst.Op != ir.OpAlloca) {
			return fmt.Errorf("%s can only mark an alloca or poison", in)
		}
	case ir.IntrBSwap:
		if t := args[0].Type(); t.Scalar().Bits()%16 != 0 {
			return fmt.Errorf("%s needs an even number of bytes, not %s", in, t)
		}
	case ir.IntrMaskedLoad, ir.IntrMaskedGather, ir.IntrMaskedStore, ir.IntrMaskedScatter:
		for _, arg := range args {
			if arg.Type() == ir.I32 && !isImmediate(arg) {
				return fmt.Errorf("the alignment of %s is immarg, so it must be a literal", in)
			}
		}
	case ir.IntrNoAliasScopeDecl:
		if list, _ := args[0].(*ir.MDNode); list.NumOperands() != 1 || checkScopeList(list) != nil {
			return fmt.Errorf("%s needs a list of one scope", in)
		}
	}
	return nil
}
