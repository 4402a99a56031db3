package globalopt

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// accesses is all that a module does with a variable's address.
type accesses struct {
	*ir.Variable
	reads, writes []*ir.Inst
	isCompared    bool
	escape        *ir.Inst // the first use that is not followed, if any
}

// tracer follows addresses through the functions that use them.
type tracer struct {
	skips func(*ir.Function) bool
	uses  map[*ir.Function]*irutil.Uses
	seen  map[*ir.Inst]*ir.Variable
}

func (t *tracer) trace(v *ir.Variable, uses *usage.Uses) *accesses {
	a := &accesses{Variable: v}
	work := uses.Operands
	for _, use := range work {
		if !isOffsetFrom(use.Value(), v) || t.skips(use.Inst.Parent.Parent) {
			a.escape = use.Inst
			return a
		}
	}
	for i := 0; i < len(work) && a.escape == nil; i++ {
		if inst := work[i].Inst; !isDerived(work[i]) {
			a.add(work[i])
		} else if f := inst.Parent.Parent; t.seen[inst] != v {
			if t.uses[f] == nil {
				t.uses[f] = irutil.NewUses(f)
			}
			t.seen[inst], work = v, append(work, t.uses[f].Of(inst)...)
		}
	}
	return a
}

// isOffsetFrom reports whether a constant is a pointer into v that tells nothing else about v's address.
func isOffsetFrom(c ir.Value, v *ir.Variable) bool {
	expr, ok := c.(*ir.ConstExpr)
	if !ok {
		return c == v
	}
	for _, index := range expr.Args[1:] {
		if _, isNumber := index.(*ir.ConstInt); !isNumber {
			return false
		}
	}
	return (expr.Op == ir.OpGetElementPtr || expr.Op == ir.OpBitCast) && expr.Typ.IsPointer() && isOffsetFrom(expr.Args[0], v)
}

// isDerived reports whether a user's result may point into the same object.
func isDerived(use irutil.Use) bool {
	switch inst := use.Inst; inst.Op {
	case ir.OpGetElementPtr, ir.OpBitCast, ir.OpPhi, ir.OpSelect:
		return inst.Typ.IsPointer()
	case ir.OpCall:
		return inst.Intrinsic() == ir.IntrThreadLocalAddress
	}
	return false
}

func (a *accesses) add(use irutil.Use) {
	switch inst := use.Inst; {
	case inst.Op == ir.OpLoad && alias.IsSimple(inst):
		a.reads = append(a.reads, inst)
	case inst.Op == ir.OpStore && use.Index == 1 && alias.IsSimple(inst):
		a.writes = append(a.writes, inst)
	case inst.Op == ir.OpICmp:
		a.isCompared = true
	case inst.Call == nil || use.Index >= len(inst.CallArgs()) || inst.MayCapture(use.Index):
		a.escape = inst
	case use.Index == 0 && (inst.Intrinsic().IsMemset() || inst.Intrinsic().IsMemTransfer()):
		a.writes = append(a.writes, inst)
	case inst.ArgAccess(use.Index)&ir.Writes == 0:
		a.reads, a.isCompared = append(a.reads, inst), a.isCompared || !inst.Intrinsic().IsMemTransfer()
	default:
		a.escape = inst
	}
}

// areWritesRemovable reports whether each write is to this variable alone, and does nothing else.
func (a *accesses) areWritesRemovable() bool {
	for _, write := range a.writes {
		pointer := write.Args[0]
		if write.Op == ir.OpStore {
			pointer = write.Args[1]
		} else if write.Op != ir.OpCall || write.Flags.Has(ir.MustTail) || len(write.Call.Bundles) > 0 {
			return false
		}
		if !a.isItself(alias.Underlying(pointer)) {
			return false
		}
	}
	return true
}

func (a *accesses) isItself(pointer ir.Value) bool {
	if call := ir.DefBy(pointer, ir.OpCall); call != nil && call.Intrinsic() == ir.IntrThreadLocalAddress {
		pointer = call.Args[0]
	}
	return pointer == a.Variable
}

// soleValue returns the constant that every write stores over the whole variable, or nil.
func (a *accesses) soleValue() (value ir.Constant) {
	for _, write := range a.writes {
		c, isConstant := write.Args[0].(ir.Constant)
		if write.Op != ir.OpStore || !isConstant || !a.isItself(write.Args[1]) || c.Type() != a.ValueType ||
			value != nil && !ir.Identical(c, value) {
			return nil
		}
		value = c
	}
	return value
}

// mayHoldHeap reports whether a leak checker may need the variable, to see that memory is still reachable.
func (a *accesses) mayHoldHeap() bool {
	for _, write := range a.writes {
		if v := write.Args[0]; write.Op == ir.OpStore && v.Type().IsPointer() && ir.LocalID(v) >= 0 {
			return true
		}
	}
	return false
}
