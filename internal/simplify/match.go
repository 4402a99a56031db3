package simplify

// This file holds what the generated patterns call.

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// outline has a bit for the opcode of each operand of an instruction, so that one test rules most patterns out.
type outline uint64

// The other things that an outline shows take bits that no pattern's opcode has.
const (
	constantOperand outline = 1 << 0
	undefOperand    outline = 1 << ir.OpStore
	repeatedOperand outline = 1 << ir.OpFence
	predicateBias           = ir.EQ - 1
)

func outlineOf(inst *ir.Inst) (has outline) {
	for _, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.Inst:
			has |= 1 << arg.Op
		case *ir.Param:
		case *ir.ConstUndef:
			has |= undefOperand
		default:
			has |= constantOperand
		}
	}
	if len(inst.Args) > 1 && (inst.Args[0] == inst.Args[1] || len(inst.Args) > 2 && inst.Args[0] == inst.Args[2]) {
		has |= repeatedOperand
	}
	if inst.Op == ir.OpICmp {
		has |= 1<<(inst.Pred-predicateBias) | 1<<(inst.Pred.Swapped()-predicateBias)
	}
	return has
}

func (o outline) covers(needs outline) bool { return o&needs == needs }

// variableFirst returns the place of the operand that comes first in canonical form, of two that may be swapped.
func variableFirst(inst *ir.Inst) int {
	if ir.LocalID(inst.Args[0]) < 0 && ir.LocalID(inst.Args[1]) >= 0 {
		return 1
	}
	return 0
}

// predicateFrom returns the predicate of a comparison, as read from the operand at first.
func predicateFrom(compare *ir.Inst, first int) ir.Predicate {
	if first == 1 {
		return compare.Pred.Swapped()
	}
	return compare.Pred
}

func callTo(v ir.Value, in ir.Intrinsic) *ir.Inst {
	if call := ir.DefBy(v, ir.OpCall); call != nil && eval.Intrinsic(call) == in {
		return call
	}
	return nil
}

// isLanewise reports whether a select has a condition for each lane.
func isLanewise(inst *ir.Inst) bool { return inst.Typ.IsVector() == inst.Args[0].Type().IsVector() }

func same(a, b ir.Value) bool { return a == b || ir.LocalID(a) < 0 && ir.Identical(a, b) }

// number returns the value of an integer constant or a splat of one, and otherwise the Int of width 0.
func number(v ir.Value) (n apint.Int) {
	switch v.(type) {
	case *ir.Inst, *ir.Param:
	case *ir.ConstInt:
		n, _ = eval.Int(v)
	default:
		n, _ = eval.Int(ir.UniformValue(v))
	}
	return n
}

// isInt reports whether v is want, wrapped to its width.
func isInt(v ir.Value, want int64) bool {
	c, ok := v.(*ir.ConstInt)
	if !ok {
		if ir.LocalID(v) >= 0 {
			return false
		}
		if c, ok = ir.UniformValue(v).(*ir.ConstInt); !ok {
			return false
		}
	}
	got, fits := c.Int64()
	return fits && (got-want)<<max(64-c.Type().Bits(), 0) == 0
}

func isSmallest(v ir.Value) bool {
	n := number(v)
	return n.Width() > 0 && n.IsMinSigned()
}

func isLargest(v ir.Value) bool {
	n := number(v)
	return n.Width() > 0 && n.Not().IsMinSigned()
}

// isFloat reports whether v has the value of the double with these bits.
func isFloat(v ir.Value, bits uint64) bool {
	c, ok := ir.UniformValue(v).(*ir.ConstFloat)
	return ok && c.Type().Kind() != ir.PPCFP128Kind && ir.Identical(c, floatConstant(c.Type(), bits))
}
