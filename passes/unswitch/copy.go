package unswitch

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// The most instructions that are copied for one loop, and for all loops of a function.
const (
	maxLoop   = 50
	maxGrowth = 200
)

// copyLoop unswitches a small loop on the first invariant condition in it.
func (u *unswitcher) copyLoop(l *irutil.Loop) bool {
	if len(l.Blocks) > maxLoop {
		return false
	}
	var branch *ir.Inst
	for _, b := range l.Blocks {
		if branch == nil && invariantCondition(l, b.Terminator()) != nil {
			branch = b.Terminator()
		}
	}
	if branch == nil {
		return false
	}
	size, obstacle := u.measure(l)
	if !defined.FullyOrFreezable(branch.Args[0], u.e.Func()) {
		obstacle = "its condition may be undef, and this LLVM has no freeze"
	}
	if obstacle != "" {
		u.ctx.Remarkf(notCopied, branch, "loop %s not copied for this branch: %s", l.Header.Ref(), obstacle)
		return false
	}
	u.ctx.Remarkf(copied, branch, "copied loop %s, once for each way of this branch", l.Header.Ref())
	u.growth += size
	loopform.Close(u.e, l)
	u.specialize(l, branch, u.clone(l))
	return true
}

// measure returns the size of a copy, or why none is to be made.
func (u *unswitcher) measure(l *irutil.Loop) (size int, obstacle string) {
	if u.e.Func().FuncAttrs.Is(ir.OptSize | ir.MinSize) {
		return 0, "the function is to be small"
	}
	for _, b := range l.Blocks {
		for inst := range b.All() {
			if b.AddressTaken || !loopform.CanCopy(inst) || !loopform.CanPassPhi(inst) {
				return 0, "it has an instruction that can't be copied"
			}
			if size += loopform.Size(inst); size > min(maxLoop, maxGrowth-u.growth) {
				return 0, "that would add too much code"
			}
		}
	}
	return size, ""
}

// clone copies a closed loop, which leaves for the same exits. Nothing enters the copy yet.
func (u *unswitcher) clone(l *irutil.Loop) *irutil.Mapper {
	twin := irutil.NewMapper()
	twin.CloneBlocks(u.e, l.Blocks, l.Blocks[len(l.Blocks)-1])
	for _, exit := range l.Exits() {
		for _, phi := range exit.To().Phis() {
			u.e.AddIncoming(phi, twin.Value(u.e.Incoming(phi, exit.From)), twin.Block(exit.From))
		}
	}
	return twin
}

// specialize keeps the loop for when a branch's condition is true, and its twin for when it is false.
func (u *unswitcher) specialize(l *irutil.Loop, branch *ir.Inst, twin *irutil.Mapper) {
	e, preheader, condition := u.e, loopform.Preheader(u.e, l), branch.Args[0]
	chosen := condition
	if !defined.Fully(condition) {
		chosen = e.Builder(ir.Before(preheader.Terminator())).Freeze(condition)
	}
	u.choose(preheader, chosen, branch, [2]*ir.Block{l.Header, twin.Block(l.Header)})
	for _, b := range l.Blocks {
		u.assume(b, condition, true)
		u.assume(twin.Block(b), condition, false)
	}
}

func (u *unswitcher) assume(b *ir.Block, condition ir.Value, holds bool) {
	for inst := range b.All() {
		for i, arg := range inst.Args {
			if arg == condition {
				u.e.SetArg(inst, i, ir.Bool(holds))
			}
		}
	}
	u.e.RemoveEdges(transform.UntakenEdges(b.Terminator())...)
}
