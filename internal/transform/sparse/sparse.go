// Package sparse rewrites a function with the constants and the dead edges that package propagate finds.
package sparse

import (
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

var (
	folded       = &pass.Event{Name: "Folded", Counts: "instructions folded to a constant"}
	foldedBranch = &pass.Event{Name: "FoldedBranch", Counts: "branches that lost an edge"}
)

// Folder folds one function.
type Folder struct {
	*pass.Context
	*irutil.Editor
	Known *propagate.Result
}

// Fold replaces all that is constant, removes the edges that are never taken, and then what that leaves unused.
func Fold(ctx *pass.Context, e *irutil.Editor) {
	f := Folder{Context: ctx, Editor: e}
	f.Run(func(*ir.Inst) {})
}

// Run is [Fold], and calls refine with each instruction that stays. That may ask Known, and must add no instruction.
func (f *Folder) Run(refine func(*ir.Inst)) {
	before := f.Changes()
	blocks := f.Start(eval.New(f.Module, f.Layout).In(f.Func()))
	lostEdges, hasFolded := f.Changes() != before, false
	for _, b := range blocks {
		for inst := range b.All() {
			before = f.Changes()
			isErased := f.FoldResult(inst)
			for i := 0; !isErased && i < len(inst.Args); i++ {
				f.FoldOperand(inst, i)
			}
			if hasFolded = hasFolded || f.Changes() != before; !isErased {
				refine(inst)
			}
		}
	}
	f.Known.Release()
	if lostEdges {
		var phis []*ir.Inst
		for _, b := range blocks {
			phis = append(phis, b.Phis()...)
		}
		transform.RemoveTrivialPhis(f.Editor, phis, nil)
	}
	if lostEdges || hasFolded {
		transform.RemoveDead(f.Editor, nil)
	}
}

// Start solves the function and removes its dead edges and blocks. It returns the blocks, definitions before their
// uses. The caller must give all their instructions to [Folder.FoldResult], and release Known.
func (f *Folder) Start(evaluator eval.Evaluator) []*ir.Block {
	f.Known = propagate.Solve(f.Func(), propagate.Options{Evaluator: evaluator, Editor: f.Editor, Fold: true})
	blocks := f.Known.Dom.Preorder()
	f.remarkOnFolds(blocks)
	f.pruneEdges()
	return blocks
}

func (f *Folder) pruneEdges() {
	var untaken []irutil.Edge
	reachesAll := true
	for b := range f.Blocks() {
		if !f.Known.Reaches(b) {
			reachesAll = false
			continue
		}
		succs, before := b.Succs(), len(untaken)
		for i := range succs {
			if len(succs) > 1 && !f.Known.Takes(b, i) {
				untaken = append(untaken, irutil.Edge{From: b, Index: i})
			}
		}
		f.RemarkOnBranch(b.Terminator(), len(untaken)-before)
	}
	if untaken != nil || !reachesAll {
		f.RemoveEdges(untaken...)
		transform.RemoveUnreachable(f.Editor)
	}
}

// constant returns what the analysis found inst to be, or nil.
func (f *Folder) constant(inst *ir.Inst) ir.Constant {
	if inst.Typ == ir.X86AMX || !f.Known.Reaches(inst.Parent) { // no call may take a constant of that type
		return nil
	}
	return f.Known.Constant(inst)
}

// FoldResult replaces the uses of an instruction that is constant. It reports whether it has erased the instruction.
func (f *Folder) FoldResult(inst *ir.Inst) (isErased bool) {
	c := f.constant(inst)
	if c == nil {
		return false
	}
	isErased = f.Known.IsEvaluated(inst) || inst.Effects().IsRemovable()
	if f.ReplaceAllUses(inst, c); isErased {
		f.Erase(inst)
	}
	return isErased
}

// FoldOperand replaces an integer operand that the conditions above inst leave only one value.
func (f *Folder) FoldOperand(inst *ir.Inst, i int) {
	// A constant in a phi would cost a copy where the variable needs none.
	if arg := inst.Args[i]; inst.Op != ir.OpPhi && ir.LocalID(arg) >= 0 && arg.Type().IsInt() {
		if c := f.Known.OperandConstant(inst, i); c != nil {
			f.SetArg(inst, i, c)
		}
	}
}

// remarkOnFolds must see the instructions before their operands are replaced.
func (f *Folder) remarkOnFolds(blocks []*ir.Block) {
	if !f.Wants(folded) {
		return
	}
	for _, b := range blocks {
		for inst := range b.All() {
			if c := f.constant(inst); c != nil {
				f.RemarkOnFold(inst, c, f.Known.Describe(inst))
			}
		}
	}
}

// RemarkOnFold tells that inst is about to be replaced.
func (f *Folder) RemarkOnFold(inst *ir.Inst, result ir.Constant, reason string) {
	if f.Wants(folded) {
		f.Remarkf(folded, inst, "folded %s to %s: %s", inst.Ref(), irtext.FormatValue(result), reason)
	}
}

// RemarkOnBranch tells that a terminator is about to lose some edges.
func (f *Folder) RemarkOnBranch(terminator *ir.Inst, lost int) {
	if edges := len(terminator.Blocks); lost > 0 && f.Wants(foldedBranch) {
		f.Remarkf(foldedBranch, terminator, "kept %d of %d edges: %s", edges-lost, edges, f.Known.Describe(terminator))
	}
}

// MayGain reports whether a function has anything that the solver could learn about. Most small functions only move
// pointers and call.
func MayGain(f *ir.Function) bool {
	for inst := range f.Insts() {
		switch op := inst.Op; {
		case op == ir.OpAlloca, op == ir.OpLandingPad:
		case op == ir.OpBr, op == ir.OpSwitch, op == ir.OpIndirectBr:
			if len(inst.Blocks) > 1 {
				return true
			}
		case inst.Typ == ir.Void:
		case op.IsIntBinary(), op == ir.OpICmp, op == ir.OpPhi, op == ir.OpSelect, op == ir.OpSExt,
			op == ir.OpInsertValue && ir.LocalID(inst.Args[1]) < 0,
			op == ir.OpCall && !inst.Typ.IsPointer() && inst.Intrinsic().IsKnown(),
			hasOnlyConstants(inst) && eval.MayFold(inst):
			return true
		}
	}
	return false
}

func hasOnlyConstants(inst *ir.Inst) bool {
	for _, arg := range inst.Args {
		if ir.LocalID(arg) >= 0 {
			return false
		}
	}
	return true
}
