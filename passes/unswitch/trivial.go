package unswitch

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxPrefix bounds the instructions before an exit that is moved, some of which may be copied for it.
const maxPrefix = 64

// moveExits follows the loop from its header for as long as there is one way and nothing happens on it.
func (u *unswitcher) moveExits(l *irutil.Loop) (hasMoved bool) {
	prefix, budget := make([]*ir.Block, 0, 8), maxPrefix
	for b := l.Header; ; b = b.Succs()[0] {
		if b != l.Header && u.e.NumPreds(b) > 1 || b == l.Header && len(prefix) > 0 {
			return hasMoved
		}
		for inst := range b.All() {
			if inst.DebugOp() != ir.OpInvalid || inst.Op == ir.OpPhi {
				continue
			}
			if budget--; budget < 0 || !isSkippable(inst) {
				return hasMoved
			}
		}
		prefix = append(prefix, b)
		branch := b.Terminator()
		if loopform.IsJump(branch) {
			continue
		}
		out := slices.IndexFunc(branch.Blocks, func(to *ir.Block) bool { return !l.Contains(to) })
		if out < 0 || invariantCondition(l, branch) == nil {
			return hasMoved
		}
		u.moveExit(l, prefix, irutil.Edge{From: b, Index: out})
		hasMoved = true
	}
}

// isSkippable reports whether an instruction may be left out, or copied, on a way that leaves the loop.
func isSkippable(inst *ir.Inst) bool {
	return inst.Intrinsic() == ir.IntrAssume ||
		!inst.Effects().HasSideEffects() && loopform.CanCopy(inst) && loopform.CanPassPhi(inst)
}

// moveExit takes an exit from the preheader, by way of a copy of as much of the prefix as the code after it uses.
func (u *unswitcher) moveExit(l *irutil.Loop, prefix []*ir.Block, exit irutil.Edge) {
	e, branch, preheader := u.e, exit.From.Terminator(), loopform.Preheader(u.e, l)
	condition := branch.Args[0]
	if u.ctx.Wants(movedExit) {
		u.ctx.Remarkf(movedExit, branch, "moved the exit to %s before loop %s", exit.To().Ref(), l.Header.Ref())
	}
	loopform.CloseBlocks(e, l, prefix)
	bypass, first := e.NewBlock("", preheader), irutil.NewMapper()
	var clones []*ir.Inst
	for _, b := range prefix {
		for inst := range b.All() {
			switch {
			case inst.Op == ir.OpPhi && b == l.Header:
				first.Map(inst, inst.Incoming(preheader))
			case inst.Op == ir.OpPhi:
				first.Map(inst, first.Value(inst.Args[0]))
			case inst.Typ != ir.Void:
				clones = append(clones, first.Clone(e, inst))
				e.Insert(clones[len(clones)-1], ir.AtEnd(bypass))
			}
		}
	}
	for _, phi := range exit.To().Phis() {
		e.AddIncoming(phi, first.Value(e.Incoming(phi, exit.From)), bypass)
	}
	e.Builder(ir.AtEnd(bypass)).Br(exit.To())
	for _, clone := range clones {
		transform.EraseIfDead(e, clone)
	}

	var targets [2]*ir.Block
	targets[exit.Index], targets[1-exit.Index] = bypass, e.SplitEdges(l.Header, ".preheader", irutil.Edge{From: preheader})
	u.choose(preheader, condition, branch, targets)
	e.RemoveEdge(exit)
	for use := range e.Users(condition) {
		if l.Contains(use.Inst.Parent) {
			e.SetArg(use.Inst, use.Index, ir.Bool(exit.Index == 1))
		}
	}
}
