package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// RemoveUnreachable erases the blocks that no path from the entry leads to, and reports whether there were any.
func RemoveUnreachable(e *irutil.Editor) bool {
	cfg := e.CFG()
	var unreachable []*ir.Block
	for b := range e.Blocks() {
		// What is left of a block whose address is taken must stay.
		if !cfg.Reachable(b) && (!b.AddressTaken || b.First().Op != ir.OpUnreachable) {
			unreachable = append(unreachable, b)
		}
	}
	e.EraseBlocks(unreachable...)
	return unreachable != nil
}

// UntakenEdges returns the edges that a br, a switch or an indirectbr doesn't take because its operand is a constant.
func UntakenEdges(terminator *ir.Inst) (edges []irutil.Edge) {
	taken := TakenEdge(terminator)
	for i := range terminator.Blocks {
		if taken >= 0 && i != taken {
			edges = append(edges, irutil.Edge{From: terminator.Parent, Index: i})
		}
	}
	return edges
}

// TakenEdge returns the successor that a terminator's constant operand selects, or -1.
func TakenEdge(terminator *ir.Inst) int {
	if len(terminator.Args) == 0 {
		return -1
	}
	return EdgeFor(terminator, terminator.Args[0])
}

// EdgeFor returns the successor that a br, a switch or an indirectbr would take with v as its operand, or -1.
func EdgeFor(terminator *ir.Inst, v ir.Value) int {
	switch v := v.(type) {
	case *ir.ConstInt:
		switch {
		case terminator.Op == ir.OpSwitch:
			return 1 + slices.IndexFunc(terminator.Args[1:], func(c ir.Value) bool { return ir.Identical(c, v) })
		case terminator.Op == ir.OpBr && v.IsZero():
			return 1
		case terminator.Op == ir.OpBr:
			return 0
		}
	case *ir.ConstBlockAddress:
		if terminator.Op == ir.OpIndirectBr {
			return slices.Index(terminator.Blocks, v.Block)
		}
	}
	return -1
}

// MakeUnreachable replaces an instruction, which is no phi or pad, and the rest of its block with unreachable.
func MakeUnreachable(e *irutil.Editor, first *ir.Inst) {
	b, end := first.Parent, e.NewInst(ir.OpUnreachable, ir.Void)
	end.SetLoc(first.Loc())
	for inst := range b.Backward() {
		if e.NumUses(inst) > 0 {
			e.ReplaceAllUses(inst, irutil.Placeholder(inst.Typ))
		}
		if inst.Op.IsTerminator() {
			e.SetTerminator(b, end)
		} else {
			e.Erase(inst)
		}
		if inst == first {
			return
		}
	}
}

// JumpTarget returns where a block leads if it ends in an unconditional branch, and otherwise nil.
func JumpTarget(b *ir.Block) *ir.Block {
	if last := b.Terminator(); last.Op == ir.OpBr && len(last.Blocks) == 1 {
		return last.Blocks[0]
	}
	return nil
}

// IsDeadEnd reports whether a block holds no code but unreachable.
func IsDeadEnd(b *ir.Block) bool {
	return b.Terminator().Op == ir.OpUnreachable && CodeFrom(b.First()).Op == ir.OpUnreachable
}

// JumpTo replaces a br, a switch or an indirectbr with a jump to one of its targets, and erases what only it used.
func JumpTo(e *irutil.Editor, terminator *ir.Inst, to *ir.Block) {
	jump := e.NewInst(ir.OpBr, ir.Void)
	jump.Blocks = []*ir.Block{to}
	ReplaceTerminator(e, terminator, jump)
}

// ReplaceTerminator is [irutil.Editor.SetTerminator] for a branch. It keeps the location and the loop's ID, and erases
// what only the old branch used.
func ReplaceTerminator(e *irutil.Editor, old, with *ir.Inst) {
	with.Pos = old.Pos
	for _, a := range old.Attachments {
		if a.Kind == "dbg" || a.Kind == "llvm.loop" && len(with.Blocks) > 0 {
			with.Attachments = with.Attachments.With(a.Kind, a.Node)
		}
	}
	e.SetTerminator(old.Parent, with)
	if len(old.Args) > 0 {
		if operand, ok := old.Args[0].(*ir.Inst); ok {
			EraseIfDead(e, operand)
		}
	}
}
