package jumpthreading

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// unfoldSelect turns a select that feeds a phi into two edges, if one of them can then be threaded.
func (t *threader) unfoldSelect(p path) bool {
	choice, b, e := p.metSelect, p.block, t.e
	if choice == nil || transform.JumpTarget(p.pred) != b {
		return false
	}
	var targets [2]*ir.Block
	for i := range targets {
		to := t.destination(&path{block: b, pred: p.pred, choice: choice, chosen: choice.Args[1+i]})
		if to != nil && !t.ranks.IsBackEdge(b, to) {
			targets[i] = to
		}
	}
	if _, obstacle := t.costOf(b); obstacle != "" || targets[0] == targets[1] {
		return false
	}
	// A select may take undef or poison, and a branch may not. But if the arms go different ways, the old branch took it.
	condition := choice.Args[0]
	isUndefinedAnyway := targets[0] != nil && targets[1] != nil && !p.metFreeze && reachesItsEnd(b)
	if !isUndefinedAnyway && !defined.FullyOrFreezable(condition, e.Func()) {
		return false
	}
	t.ctx.Remarkf(unfolded, choice, "turned the select into a branch: it decides the next one")
	t.growth--
	jump, phi := p.pred.Terminator(), e.SoleUser(choice)
	if !isUndefinedAnyway && !defined.Fully(condition) {
		condition = e.Builder(ir.Before(jump)).Freeze(condition)
	}
	arm := e.NewBlock("select.unfold", p.pred)
	t.ranks.Add(arm, p.pred)
	builder := e.Builder(ir.AtEnd(arm))
	builder.Loc = jump.Loc()
	builder.Br(b)
	e.Update(jump, func() { jump.Args, jump.Blocks = []ir.Value{condition}, []*ir.Block{arm, b} })
	transform.SetBranchWeights(jump, transform.BranchWeights(choice)...)
	for _, other := range b.Phis() {
		if other != phi {
			e.AddIncoming(other, e.Incoming(other, p.pred), arm)
		}
	}
	e.SetArg(phi, e.InputFrom(phi, p.pred), choice.Args[2])
	e.AddIncoming(phi, choice.Args[1], arm)
	e.Erase(choice)
	return true
}

func reachesItsEnd(b *ir.Block) bool {
	for inst := range b.All() {
		if !inst.Effects().AlwaysContinues() {
			return false
		}
	}
	return true
}
