package instcombine

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxLanes bounds the vectors that are put together again after sroa has cut them into lanes.
const maxLanes = 16

// rebuiltVector handles the last of the insertions that fill a vector, lane by lane and in order. Poison and undef
// belong to single lanes, so a vector carries just what its lanes did.
func (c *combiner) rebuiltVector(last *ir.Inst) bool {
	t := last.Typ
	if t.IsScalable() || t.Len() > maxLanes || !isLane(last.Args[2], int(t.Len())-1) {
		return false
	}
	lanes := make([]ir.Value, t.Len())
	for i, insert := len(lanes)-1, last; i >= 0; i, insert = i-1, ir.DefBy(insert.Args[0], ir.OpInsertElement) {
		if insert == nil || !isLane(insert.Args[2], i) {
			return false
		}
		lanes[i] = insert.Args[1]
	}
	if whole := vectorOf(lanes, t); whole != nil {
		return c.replace("rebuilt-vector", whole)
	}
	return arePhis(lanes) && c.phiOfLanes(lanes, t)
}

func isLane(index ir.Value, lane int) bool {
	n, isConstant := irutil.IntValue(index)
	return isConstant && n == int64(lane)
}

// vectorOf returns the vector of type t from which all the lanes were extracted, or nil.
func vectorOf(lanes []ir.Value, t *ir.Type) (whole ir.Value) {
	for i, lane := range lanes {
		extract := ir.DefBy(lane, ir.OpExtractElement)
		if extract == nil || !isLane(extract.Args[1], i) || whole != nil && whole != extract.Args[0] {
			return nil
		}
		whole = extract.Args[0]
	}
	if whole.Type() != t || defined.MayTrap(whole) {
		return nil
	}
	return whole
}

// arePhis reports whether the lanes are different phis of one block.
func arePhis(lanes []ir.Value) bool {
	for i, lane := range lanes {
		phi := ir.DefBy(lane, ir.OpPhi)
		if phi == nil || phi.Parent != lanes[0].(*ir.Inst).Parent || slices.Contains(lanes[:i], lane) {
			return false
		}
	}
	return true
}

// phiOfLanes makes one phi of those of a vector's lanes, if some edge brings the whole vector. Each other edge must bring
// constants, or earlier phis, which are then tried in turn.
func (c *combiner) phiOfLanes(lanes []ir.Value, t *ir.Type) bool {
	first := lanes[0].(*ir.Inst)
	at := ir.AfterPhis(first.Parent).Before
	if len(first.Args) > maxInputs || at.Op.IsPad() || at.Prev().Op.IsPad() {
		return false
	}
	inputs, hasWhole := make([]ir.Value, len(first.Args)), false
	for i, from := range first.Blocks {
		brought := incoming(lanes, from)
		if inputs[i] = vectorOf(brought, t); inputs[i] != nil {
			hasWhole = true
		} else if !c.takesCode(from, first.Parent) || !arePhis(brought) && slices.ContainsFunc(brought, needsCode) {
			return false
		}
	}
	if !hasWhole {
		return false
	}
	for i, from := range first.Blocks {
		if inputs[i] == nil {
			inputs[i] = c.gather(incoming(lanes, from), t, from.Terminator())
		}
	}
	whole, extracts := c.newPhi(first, t, inputs), make([]*ir.Inst, len(lanes))
	for i := range lanes {
		extracts[i] = c.insert(c.newInst(ir.Operation{Op: ir.OpExtractElement, Typ: first.Typ}, whole, laneIndex(i)), at)
	}
	for i, lane := range lanes {
		c.replaceInst(lane.(*ir.Inst), extracts[i])
	}
	return c.replace("phi-of-lanes", whole)
}

func needsCode(v ir.Value) bool { return ir.LocalID(v) >= 0 || defined.MayTrap(v) }

func laneIndex(i int) ir.Value { return ir.NewInt(ir.I32, int64(i)) }

func incoming(phis []ir.Value, from *ir.Block) []ir.Value {
	values := make([]ir.Value, len(phis))
	for i, phi := range phis {
		values[i] = phi.(*ir.Inst).Incoming(from)
	}
	return values
}

// gather makes a vector of its lanes, before an instruction.
func (c *combiner) gather(lanes []ir.Value, t *ir.Type, before *ir.Inst) ir.Value {
	whole := ir.Value(ir.Poison(t))
	for i, lane := range lanes {
		insert := c.newInst(ir.Operation{Op: ir.OpInsertElement, Typ: t}, whole, lane, laneIndex(i))
		if whole = c.simplifier.Inst(insert); whole == nil {
			c.insert(insert, before).SetLoc(nil)
			whole = insert
		}
	}
	return whole
}
