package flags

import (
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/ir"
)

func (p *prover) proveInteger(inst *ir.Inst) {
	if t := inst.Args[0].Type(); !t.Scalar().IsInt() {
		return
	} else if propagate.IsTracked(t) {
		p.add(inst, p.byRanges(inst), byFacts)
	}
	if len(inst.Args) == 2 && p.missing(inst) != 0 {
		p.add(inst, p.byRelations(inst), byRelation)
	}
}

// byRanges returns the flags that hold for any values that the operands can have.
func (p *prover) byRanges(inst *ir.Inst) ir.Flags {
	a := p.known.OperandFact(inst, 0)
	switch {
	case inst.Op.IsCast():
		return intfact.ProvableCast(inst.Op, inst.Flags, a, inst.Typ.Scalar().Bits())
	case inst.Op == ir.OpICmp:
		return flagsOfOrder(inst.Op, p.known.Order(inst, 0, 1))
	}
	return intfact.Provable(inst.Op, inst.Flags, a, p.known.OperandFact(inst, 1))
}

// flagsOfOrder returns the flags of sub or icmp that follow from how the operands are related.
func flagsOfOrder(op ir.Opcode, order intfact.Order) (flags ir.Flags) {
	if order&^intfact.SameSign == 0 {
		flags = ir.NSW | ir.SameSign
	}
	if order&^intfact.OrderOf(ir.UGE) == 0 {
		flags |= ir.NUW
	}
	return flags & op.ValueFlags()
}
