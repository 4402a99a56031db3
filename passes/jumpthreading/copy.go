package jumpthreading

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// The cost of a block is about its machine instructions. Going past a switch saves more than going past a br.
const maxCost, switchBonus, callCost = 8, 6, 3

// maxInsts bounds a block that is copied, with its phis and what else costs nothing.
const maxInsts = 96

// costOf returns what a copy of a block costs, or else why there can't be one.
func (t *threader) costOf(b *ir.Block) (cost int, obstacle string) {
	last, limit, count := b.Terminator(), maxCost, 0
	if last.Op == ir.OpSwitch {
		limit += switchBonus
	}
	for inst := b.First(); inst != last; inst = inst.Next() {
		switch {
		case inst.DebugOp() != ir.OpInvalid:
			continue
		case inst.Typ == ir.Token, inst.Op == ir.OpAlloca, inst.Op.IsPad(),
			inst.Call != nil && inst.CallIs(ir.Convergent|ir.NoDuplicate|ir.ReturnsTwice):
			return 0, "the block holds an instruction that must not be copied"
		case inst.Op == ir.OpPhi, inst.Op == ir.OpBitCast, inst.Op == ir.OpExtractValue, inst.Op == ir.OpInsertValue,
			inst.Op.IsComputation() && t.e.SoleUser(inst) == last, isMarker(inst.Intrinsic()):
		case inst.Call != nil && !inst.Intrinsic().IsKnown():
			cost += callCost
		default:
			cost++
		}
		if count++; cost > limit || count > maxInsts {
			return 0, "the block is too large to copy"
		}
	}
	if cost >= t.growth {
		return 0, "the function has grown enough"
	}
	if t.repairs < 0 {
		return 0, "too many values of the function live across too many blocks"
	}
	return cost, ""
}

func isMarker(in ir.Intrinsic) bool {
	return in.IsLifetime() || in == ir.IntrAssume || in == ir.IntrNoAliasScopeDecl
}

// copyBlock gives some of the edges that enter a block a copy of it, and returns the block that holds the copy. That ends
// in a jump to a successor or, for nil, in the same branch.
func (t *threader) copyBlock(b *ir.Block, edges []irutil.Edge, to *ir.Block) *ir.Block {
	e, last := t.e, b.Terminator()
	home := edges[0].From
	if len(edges) > 1 || transform.JumpTarget(home) != b {
		home = e.SplitEdges(b, ".thread", edges...)
		t.ranks.Add(home, b)
	}
	mapper, jump := irutil.NewMapper(), home.Terminator()
	clones := make([]*ir.Inst, 0, 16)
	for inst := b.First(); inst != last; inst = inst.Next() {
		if inst.Op == ir.OpPhi {
			mapper.Map(inst, e.Incoming(inst, home))
			continue
		}
		mapper.RenewScope(inst)
		clone := mapper.Clone(e, inst)
		e.Insert(clone, ir.Before(jump))
		clones = append(clones, clone)
		if clone.Op.IsComputation() {
			if v := t.simplifier.Inst(clone); v != nil {
				mapper.Map(inst, v)
			}
		} else if n := len(clone.Args) - 1; clone.Call != nil && clone.Args[n] != inst.Args[n] {
			callee := clone.Args[n] // the editor mends a call that it sees become direct
			e.SetArg(clone, n, inst.Args[n])
			e.SetArg(clone, n, callee)
		}
	}
	end := e.NewInst(ir.OpBr, ir.Void)
	if to == nil {
		end = mapper.Clone(e, last)
	} else {
		end.Blocks = []*ir.Block{to}
		end.SetLoc(last.Loc())
	}
	for _, succ := range end.Blocks {
		for phi := succ.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
			e.AddIncoming(phi, mapper.Value(e.Incoming(phi, b)), home)
		}
	}
	e.SetTerminator(home, end)
	for inst := b.First(); inst != last; inst = inst.Next() {
		t.repair(inst, home, mapper.Value(inst))
	}
	for _, clone := range slices.Backward(clones) {
		transform.EraseIfDead(e, clone)
	}
	for phi := range home.All() {
		if phi.Op != ir.OpPhi {
			break
		}
		transform.EraseIfDead(e, phi)
	}
	return home
}

// repair makes the code after a block and its copy use whichever of two values was computed.
func (t *threader) repair(inst *ir.Inst, home *ir.Block, copied ir.Value) {
	if inst.Typ == ir.Void || !t.isSeenOutside(inst) {
		return
	}
	b := inst.Parent
	updater := transform.NewUpdater(t.e, inst.Typ, inst.Name)
	updater.Define(b, inst)
	updater.Define(home, copied)
	updater.RewriteUses(inst, func(at *ir.Block) bool { return at == b })
	t.repairs -= updater.Searched
}

func (t *threader) isSeenOutside(inst *ir.Inst) bool {
	for use := range t.e.Users(inst) {
		if use.Point().Block != inst.Parent {
			return true
		}
	}
	for use := range t.e.DebugUsers(inst) {
		if use.Inst.Parent != inst.Parent {
			return true
		}
	}
	return false
}
