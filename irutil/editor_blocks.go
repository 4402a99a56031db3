package irutil

import (
	"iter"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

type blockInfo struct {
	edges      list        // that enter the block
	preds      []*ir.Block // their sources, or nil if nobody has asked since they changed
	prev, next *ir.Block   // in the text
	tally      int32       // scratch, and 0 between edits
}

func (e *Editor) chainBlocks() {
	for i, b := range e.f.Blocks[1:] {
		e.blocks[i].next, e.blocks[i+1].prev = b, e.f.Blocks[i]
	}
	e.isReordered = false
}

func (e *Editor) renumberBlocks() {
	entry := e.f.Blocks[0]
	order, infos := e.f.Blocks[:0], e.spareBlocks[:0]
	for b := entry; b != nil; b = e.blocks[b.ID].next {
		order, infos = append(order, b), append(infos, e.blocks[b.ID])
	}
	clear(e.f.Blocks[len(order):])
	e.f.SetBlocks(order)
	e.blocks, e.spareBlocks, e.isReordered = infos, e.blocks, false
}

// Blocks yields the function's blocks by their IDs, so the new ones come last. The loop's body may add and erase blocks,
// but not sync.
func (e *Editor) Blocks() iter.Seq[*ir.Block] {
	return func(yield func(*ir.Block) bool) {
		for i := 0; i < len(e.f.Blocks); i++ { //nolint:intrange // the length grows
			if b := e.f.Blocks[i]; b.Parent != nil && !yield(b) {
				return
			}
		}
	}
}

// NewBlock adds an empty block, which follows another in the text.
func (e *Editor) NewBlock(name string, after *ir.Block) *ir.Block {
	b := e.f.NewBlock(name)
	b.List()
	e.blocks = append(e.blocks, blockInfo{})
	e.chain(b, after)
	return b
}

// MoveBlock makes a block other than the entry follow another in the text.
func (e *Editor) MoveBlock(b, after *ir.Block) {
	if b != after {
		e.unchain(b)
		e.chain(b, after)
	}
}

func (e *Editor) chain(b, after *ir.Block) {
	next := e.blocks[after.ID].next
	e.blocks[b.ID].prev, e.blocks[b.ID].next, e.blocks[after.ID].next = after, next, b
	if next != nil {
		e.blocks[next.ID].prev = b
	}
	e.isReordered = true
	e.changes++
}

func (e *Editor) unchain(b *ir.Block) {
	info := e.blocks[b.ID]
	if e.blocks[info.prev.ID].next = info.next; info.next != nil {
		e.blocks[info.next.ID].prev = info.prev
	}
	e.isReordered = true
	e.changes++
}

// EraseBlocks removes blocks that only each other's edges enter, and sets their Parent to nil. The phis that they led to
// lose those inputs, and other uses of their values get poison. A block whose address is taken stays, as unreachable.
func (e *Editor) EraseBlocks(blocks ...*ir.Block) {
	for _, b := range blocks {
		if last := b.Terminator(); last != nil && last.Op.IsTerminator() {
			targets := last.Blocks
			e.Update(last, func() { last.Op, last.Blocks = ir.OpUnreachable, nil })
			e.prunePhis(b, targets)
		}
	}
	for _, b := range blocks {
		for inst := range b.Backward() {
			if e.NumUses(inst) > 0 {
				e.ReplaceAllUses(inst, Placeholder(inst.Typ))
			}
			e.Erase(inst)
		}
		if b.AddressTaken {
			e.Insert(e.NewInst(ir.OpUnreachable, ir.Void), ir.AtEnd(b))
		} else {
			e.drop(b)
		}
	}
}

// Placeholder returns a value of type t for a use that never runs.
func Placeholder(t *ir.Type) ir.Value {
	if t == ir.Token {
		return ir.Zero(t)
	}
	return ir.Poison(t)
}

// drop removes an empty block.
func (e *Editor) drop(b *ir.Block) {
	e.unchain(b)
	b.Parent = nil
	e.f.InvalidateCFG()
}

// SplitAt moves an instruction, which is no phi or pad, and all after it to a new block. The old one branches there.
func (e *Editor) SplitAt(inst *ir.Inst) *ir.Block {
	head := inst.Parent
	tail := e.NewBlock(derivedName(head, ".split"), head)
	e.moveRest(inst, tail)
	e.jump(head, tail, inst.Loc())
	return tail
}

// Split is [Editor.SplitAt] for a caller that may split one block many times. If that is far less work, it is the head
// that moves to a new block, with the name and the edges that enter.
func (e *Editor) Split(inst *ir.Inst) (head, tail *ir.Block) {
	b := inst.Parent
	if b.ID == 0 || b.AddressTaken || !hasLongTail(inst) {
		return b, e.SplitAt(inst)
	}
	head = e.NewBlock(b.Name, e.blocks[b.ID].prev)
	head.Number, b.Name, b.Number = b.Number, derivedName(b, ".split"), 0
	for b.First() != inst {
		e.Move(b.First(), ir.AtEnd(head))
	}
	for edge := range e.EdgesTo(b) {
		e.retarget(edge, head)
	}
	e.jump(head, b, inst.Loc())
	return head, b
}

// hasLongTail reports whether many more instructions follow inst than precede it. It walks only the shorter part.
func hasLongTail(inst *ir.Inst) bool {
	const margin = 64
	lead := 0
	for before, after := inst.Prev(), inst; after != nil && lead < margin; after = after.Next() {
		if before == nil {
			lead++
		} else {
			before = before.Prev()
		}
	}
	return lead == margin
}

// MergeIntoPred appends a block to its only predecessor, if that leads nowhere else. It reports whether it did.
func (e *Editor) MergeIntoPred(b *ir.Block) bool {
	pred := e.SolePred(b)
	if pred == nil || pred == b || b.AddressTaken {
		return false
	}
	branch := pred.Terminator()
	if branch.Op != ir.OpBr || len(branch.Blocks) != 1 {
		return false
	}
	for _, phi := range b.Phis() {
		e.Replace(phi, phi.Args[0])
	}
	e.Erase(branch)
	e.moveRest(b.First(), pred)
	e.drop(b)
	return true
}

// moveRest moves the end of a block to the end of another, and with it the edges that leave.
func (e *Editor) moveRest(first *ir.Inst, to *ir.Block) {
	from := first.Parent
	for inst := first; inst != nil; {
		next := inst.Next()
		e.Move(inst, ir.AtEnd(to))
		inst = next
	}
	for succ := range distinct(to.Succs()) {
		for phi := succ.First(); phi != nil && phi.Op == ir.OpPhi; phi = phi.Next() {
			e.renameInputs(phi, from, to)
		}
	}
}

// distinct yields each block of a list once.
func distinct(blocks []*ir.Block) iter.Seq[*ir.Block] {
	const maxSearched = 8
	if len(blocks) > maxSearched {
		blocks = slices.Compact(slices.SortedFunc(slices.Values(blocks), func(a, b *ir.Block) int { return int(a.ID - b.ID) }))
	}
	return func(yield func(*ir.Block) bool) {
		for i, b := range blocks {
			if (len(blocks) > maxSearched || !slices.Contains(blocks[:i], b)) && !yield(b) {
				return
			}
		}
	}
}

// jump ends a block with a branch to another, whose phis are the caller's to mend.
func (e *Editor) jump(from, to *ir.Block, location *ir.MDNode) {
	branch := e.NewInst(ir.OpBr, ir.Void)
	branch.Blocks = []*ir.Block{to}
	branch.SetLoc(location)
	e.Insert(branch, ir.AtEnd(from))
}

// derivedName leaves a numbered block's offspring numbered, and adds a suffix only once.
func derivedName(b *ir.Block, suffix string) string {
	if b.Name == "" {
		return ""
	}
	return strings.TrimSuffix(b.Name, suffix) + suffix
}
