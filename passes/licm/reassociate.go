package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// reassociate joins the invariant operands of two instructions before the loop, which leaves one in it.
func (m *mover) reassociate(outer *ir.Inst) {
	switch outer.Op {
	case ir.OpAdd, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor:
		m.reassociateBinary(outer)
	case ir.OpGetElementPtr:
		m.reassociateAddress(outer)
	}
}

// split returns the operand of a binary operation that varies and the one that doesn't, or nil.
func (m *mover) split(inst *ir.Inst) (varying *ir.Inst, invariant ir.Value) {
	x, y := inst.Args[0], inst.Args[1]
	if m.loop.Defines(y) {
		x, y = y, x
	}
	if !m.loop.Defines(x) || !m.isFixed(y) {
		return nil, nil
	}
	return x.(*ir.Inst), y
}

// reassociateBinary turns (i + a) + b into i + (a + b). Two constants are for instcombine, which keeps more flags.
func (m *mover) reassociateBinary(outer *ir.Inst) {
	inner, b := m.split(outer)
	if inner == nil || inner.Op != outer.Op || m.e.NumUses(inner) != 1 || m.isSignedIndex(outer) {
		return
	}
	i, a := m.split(inner)
	if i == nil || isConstant(a) && isConstant(b) {
		return
	}
	joined := m.e.NewInst(outer.Op, outer.Typ, a, b)
	if outer.Op == ir.OpAdd {
		joined.Flags = outer.Flags & inner.Flags & ir.NUW
	}
	m.rebuild(outer, inner, joined, func() { outer.Args[0], outer.Args[1] = i, joined })
}

// isSignedIndex reports whether inst is extended on the strength of an nsw, whose loss would cost more than is gained.
func (m *mover) isSignedIndex(inst *ir.Inst) bool {
	if inst.Flags.Has(ir.NSW) {
		for use := range m.e.Users(inst) {
			if op := use.Inst.Op; op == ir.OpSExt || op == ir.OpZExt || op == ir.OpGetElementPtr {
				return true
			}
		}
	}
	return false
}

// reassociateAddress turns (p + i) + a into (p + a) + i. A constant a costs nothing where it is.
func (m *mover) reassociateAddress(outer *ir.Inst) {
	inner := ir.DefBy(outer.Args[0], ir.OpGetElementPtr)
	if inner == nil || !m.loop.Defines(inner) || m.e.NumUses(inner) != 1 {
		return
	}
	p, a := inner.Args[0], outer.Args[1:]
	if !p.Type().IsPointer() || p.Type() != inner.Typ || p.Type() != outer.Typ || !m.isFixed(p) ||
		!all(a, m.isFixed) || all(a, isConstant) || slices.ContainsFunc(inner.Args, defined.MayTrap) {
		return
	}
	joined := m.e.NewInst(ir.OpGetElementPtr, outer.Typ, outer.Args...)
	joined.Elem, joined.Args[0] = outer.Elem, p
	m.rebuild(outer, inner, joined, func() {
		outer.Elem, outer.Args = inner.Elem, append([]ir.Value{joined}, inner.Args[1:]...)
	})
}

// rebuild puts joined before the loop, and lets change make outer do without inner.
func (m *mover) rebuild(outer, inner, joined *ir.Inst, change func()) {
	if m.ctx.Wants(reassociated) {
		m.ctx.Remarkf(reassociated, outer, "hoisted the invariant part of %s out of loop %s", outer.Ref(), m.loop.Header.Ref())
	}
	if outer.Name != "" {
		joined.Name = outer.Name + ".invariant"
	}
	m.e.Insert(joined, m.entry())
	m.e.Update(outer, change)
	outer.Flags = joined.Flags
	transform.Erase(m.e, inner)
}

func isConstant(v ir.Value) bool { return ir.LocalID(v) < 0 }
