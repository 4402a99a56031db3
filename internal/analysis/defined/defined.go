// Package defined tells which values are sure to be free of undef and poison.
package defined

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// searchDepth bounds how many instructions back a question looks.
const searchDepth = 4

// Fully reports whether no bit of v is ever undef or poison. The answer holds wherever v is used, and still does
// after flags that can't make poison are added.
func Fully(v ir.Value) bool { return check(v, searchDepth, false) }

// OrPoison reports whether v is never undef, so that all its uses see one value. It may be poison.
func OrPoison(v ir.Value) bool { return check(v, searchDepth, true) }

func check(v ir.Value, depth int, allowPoison bool) bool {
	switch v := v.(type) {
	case *ir.Param:
		return v.Attrs.Is(ir.NoUndef)
	case *ir.Inst:
		if isNoUndef(v) {
			return true
		}
		if depth == 0 || !createsNoUndef(v, allowPoison) {
			return false
		}
		return !slices.ContainsFunc(v.Args, func(arg ir.Value) bool { return !check(arg, depth-1, allowPoison) })
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.ConstString, *ir.Variable, *ir.Function:
		return true
	case *ir.ConstPoison:
		return allowPoison
	case *ir.ConstAggregate, *ir.ConstSplat:
		return !slices.ContainsFunc(ir.Parts(v.(ir.Constant)), func(part ir.Constant) bool {
			return !check(part, depth, allowPoison)
		})
	}
	return false
}

func isNoUndef(inst *ir.Inst) bool {
	switch {
	case inst.Op == ir.OpLoad:
		return inst.Attachments.Get("noundef") != nil
	case inst.Call != nil:
		return inst.Call.ResultAttrs.Is(ir.NoUndef) && inst.Flags&ir.FastMath == 0
	}
	return inst.Op == ir.OpFreeze || inst.Op == ir.OpAlloca
}

// createsNoUndef reports whether inst is as well defined as its operands are.
func createsNoUndef(inst *ir.Inst, allowPoison bool) bool {
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem,
		ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpICmp, ir.OpSelect:
		return allowPoison || inst.Flags == 0
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return allowPoison
	}
	return false
}

// MayTrap reports whether v is a constant with a division in it, which LLVM 14 allows. Such a constant can't
// move to where it would be evaluated more often.
func MayTrap(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.ConstExpr:
		return v.Op.IsDivision() || anyMayTrap(v.Args)
	case *ir.ConstAggregate:
		return anyMayTrap(v.Members)
	}
	return false
}

func anyMayTrap(parts []ir.Constant) bool {
	return slices.ContainsFunc(parts, func(part ir.Constant) bool { return MayTrap(part) })
}

// FullyOrFreezable reports whether v is [Fully] defined, or else f's dialect has the freeze that makes it so.
func FullyOrFreezable(v ir.Value, f *ir.Function) bool {
	return f.Module.Dialect.Has(feature.Freeze) || Fully(v)
}
