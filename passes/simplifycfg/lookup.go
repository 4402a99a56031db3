package simplifycfg

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	switchToSelect = &pass.Event{Name: "SwitchToSelect", Counts: "switches turned into selects"}
	switchToLookup = &pass.Event{Name: "SwitchToLookup", Counts: "switches turned into arithmetic or tables"}
)

// The bounds on a lookup: its entries, how many of every 100 must be cases, and the phis that it serves.
const maxEntries, minDensity, maxColumns = 4096, 40, 4

// replaceByValues computes what a switch only picks for the phis of one block.
func (s *simplifier) replaceByValues(inst *ir.Inst, arms []arm) bool {
	head, isPair := inst.Parent, len(arms) == 3
	if isPair && !s.speculates || !isPair && !s.makesLookups || len(arms) > maxEntries {
		return false
	}
	_, join := entryOf(head, arms[1].to)
	phis := join.Phis()
	if len(phis) == 0 || len(phis) > maxColumns || s.ranks.IsHeader(join) || s.ranks.IsLatch(head) {
		return false
	}
	// A row has an arm's input for each phi. The default may have none.
	rows := make([][]ir.Value, len(arms))
	for i, a := range slices.Backward(arms) {
		if rows[i] = s.rowOf(head, a.to, phis); rows[i] == nil && i > 0 {
			return false
		}
	}
	if isPair {
		return s.switchToSelects(inst, arms, rows, phis)
	}
	return s.switchToLookup(inst, arms, rows, phis)
}

// entryOf looks through an empty block: it returns the edge on which a way from head reaches code or phis.
func entryOf(head, to *ir.Block) (from, join *ir.Block) {
	if next := transform.JumpTarget(to); next != nil && transform.CodeFrom(to.First()).Op == ir.OpBr {
		return to, next
	}
	return head, to
}

func (s *simplifier) rowOf(head, to *ir.Block, phis []*ir.Inst) (row []ir.Value) {
	from, join := entryOf(head, to)
	if join != phis[0].Parent {
		return nil
	}
	for _, phi := range phis {
		row = append(row, s.e.Incoming(phi, from))
	}
	if slices.ContainsFunc(row, func(v ir.Value) bool { return !isTableEntry(v) }) {
		return nil
	}
	return row
}

// isTableEntry reports whether a constant is fixed by the time that the program is loaded.
func isTableEntry(v ir.Value) bool {
	if t := v.Type(); !fitsRegister(t) || t.IsVector() {
		return false
	}
	switch v := v.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.ConstUndef, *ir.ConstPoison:
		return true
	case ir.Global:
		return v.Sym().ThreadLocal == "" && v.Sym().DLLStorage != "dllimport" && v.Type().AddrSpace() == 0
	case *ir.ConstExpr:
		return v.Typ.IsPointer() && (v.Op == ir.OpGetElementPtr || v.Op == ir.OpBitCast) && isTableEntry(v.Args[0]) &&
			!slices.ContainsFunc(v.Args[1:], func(index ir.Constant) bool { _, ok := index.(*ir.ConstInt); return !ok })
	}
	return false
}

// forgetArms is for the empty blocks that a switch no longer goes through.
func (s *simplifier) forgetArms(head *ir.Block, arms []arm) {
	for _, a := range arms {
		if from, join := entryOf(head, a.to); from != head {
			transform.ForgetVariables(s.e, from, ir.AfterPhis(join))
		}
	}
}

func (s *simplifier) switchToSelects(inst *ir.Inst, arms []arm, rows [][]ir.Value, phis []*ir.Inst) bool {
	head, phi := inst.Parent, phis[0]
	if len(phis) > 1 || rows[0] == nil || slices.ContainsFunc(arms, func(a arm) bool { return s.decidesNextBranch(entryOf(head, a.to)) }) {
		return false
	}
	s.ctx.Remarkf(switchToSelect, inst, "replaced the switch with selects")
	b, v := s.e.Builder(ir.Before(inst)), rows[0][0]
	for i := 1; i < len(arms); i++ {
		v = b.Select(b.ICmp(ir.EQ, inst.Args[0], arms[i].value), rows[i][0], v)
	}
	s.forgetArms(head, arms)
	for i, from := range phi.Blocks {
		if from == head {
			s.e.SetArg(phi, i, v)
		}
	}
	s.e.AddIncoming(phi, v, head) // which goes again if the switch had an edge there
	transform.JumpTo(s.e, inst, phi.Parent)
	return true
}

func (s *simplifier) switchToLookup(inst *ir.Inst, arms []arm, rows [][]ir.Value, phis []*ir.Inst) bool {
	head, operand, cases := inst.Parent, inst.Args[0], arms[1:]
	least, width, ok := span(cases)
	if !ok || width >= maxEntries || uint64(len(cases))*100 < (width+1)*minDensity {
		return false
	}
	needsDefault := !transform.IsDeadEnd(arms[0].to)
	if width >= uint64(len(cases)) && needsDefault && rows[0] == nil {
		return false // nothing can fill the holes
	}
	columns := make([]column, len(phis))
	for n := range columns {
		entries := make([]ir.Constant, width+1)
		if needsDefault && rows[0] != nil {
			entries = slices.Repeat([]ir.Constant{rows[0][n].(ir.Constant)}, len(entries))
		}
		for i, a := range cases {
			value, _ := a.value.Int64()
			entries[value-least] = rows[1+i][n].(ir.Constant)
		}
		if columns[n] = s.columnOf(phis[n].Typ, entries); columns[n] == nil {
			return false
		}
	}
	s.ctx.Remarkf(switchToLookup, inst, "replaced the switch with a lookup")
	s.forgetArms(head, arms)
	index := offsetFrom(s.e.Builder(ir.Before(inst)), operand, least)
	lookup := s.newBlock("switch.lookup", head)
	b := s.e.Builder(ir.AtEnd(lookup))
	b.Loc = inst.Loc()
	for n, phi := range phis {
		s.e.AddIncoming(phi, columns[n](b, index), lookup)
	}
	b.Br(phis[0].Parent)
	if coversType := bits.Len64(width+1) > operand.Type().Bits(); coversType || !needsDefault {
		transform.JumpTo(s.e, inst, lookup)
	} else {
		s.setBranch(inst, inRange(s.e.Builder(ir.Before(inst)), index, 0, width), arm{to: lookup, weight: totalWeight(cases)}, arms[0])
	}
	return true
}
