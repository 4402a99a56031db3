package ir

import (
	"iter"
	"math"
	"slices"
)

// Point is a place for a new instruction: in Block, before Before, or at the end if that is nil.
type Point struct {
	Block  *Block
	Before *Inst
}

// Before returns the point just before an instruction.
func Before(inst *Inst) Point { return Point{inst.Parent, inst} }

// After returns the point just after an instruction.
func After(inst *Inst) Point { return Point{inst.Parent, inst.Next()} }

// AtStart returns the point before all of a block's instructions, which is where a phi can go.
func AtStart(b *Block) Point { return Point{b, b.First()} }

// AfterPhis returns the first point in a block for an ordinary instruction: after the phis and the pad.
// In a block that starts with catchswitch there is none, and the result is before that.
func AfterPhis(b *Block) Point {
	for inst := range b.All() {
		if inst.Op != OpPhi && (!inst.Op.IsPad() || inst.Op.IsTerminator()) {
			return Point{b, inst}
		}
	}
	return AtEnd(b)
}

// AtEnd returns the point after all of a block's instructions.
func AtEnd(b *Block) Point { return Point{Block: b} }

// All yields the block's instructions. The loop's body may insert and erase instructions, and move the current one.
// It may or may not get the new ones.
func (b *Block) All() iter.Seq[*Inst] {
	return func(yield func(*Inst) bool) {
		rest, next := b.Insts, b.first
		if b.isLinked {
			rest = nil
		}
		for inst := (*Inst)(nil); ; {
			if len(rest) > 0 {
				inst, rest = rest[0], rest[1:]
			} else {
				if next != nil && next.Parent != b {
					next = b.resume(inst, next)
				}
				if next == nil {
					return
				}
				inst, next = next, next.next
			}
			if !yield(inst) {
				return
			}
		}
	}
}

// resume says where a walk goes on once the next instruction has left the block. An erased one still points at its
// successor.
func (b *Block) resume(current, next *Inst) *Inst {
	if current.Parent == b {
		return current.next
	}
	for next != nil && next.Parent != b {
		next = next.next
	}
	return next
}

// Backward yields the block's instructions from the last to the first. The loop's body may erase any of them.
func (b *Block) Backward() iter.Seq[*Inst] {
	return func(yield func(*Inst) bool) {
		if !b.isLinked {
			for _, inst := range slices.Backward(b.Insts) {
				if !yield(inst) {
					return
				}
			}
			return
		}
		for inst := b.last; inst != nil; {
			prev := inst.prev
			if inst.Parent == b && !yield(inst) {
				return
			}
			inst = prev
		}
	}
}

// First returns the block's first instruction, or nil if it has none.
func (b *Block) First() *Inst {
	if b.isLinked || len(b.Insts) == 0 {
		return b.first
	}
	return b.Insts[0]
}

// Terminator returns the block's last instruction, or nil if it has none.
func (b *Block) Terminator() *Inst {
	if b.isLinked || len(b.Insts) == 0 {
		return b.last
	}
	return b.Insts[len(b.Insts)-1]
}

// Succs returns the target of each edge that leaves the block. A target may appear more than once.
func (b *Block) Succs() []*Block {
	if last := b.Terminator(); last != nil && last.Op != OpPhi {
		return last.Blocks
	}
	return nil
}

// Phis returns the phis that the block starts with. Later edits don't change the result.
func (b *Block) Phis() (phis []*Inst) {
	if b.isLinked {
		for inst := b.first; inst != nil && inst.Op == OpPhi; inst = inst.next {
			phis = append(phis, inst)
		}
		return phis
	}
	n := 0
	for n < len(b.Insts) && b.Insts[n].Op == OpPhi {
		n++
	}
	return b.Insts[:n:n]
}

// Incoming returns the value that a phi has for a predecessor, or nil if it lists no such block.
func (i *Inst) Incoming(from *Block) Value {
	if at := slices.Index(i.Blocks, from); at >= 0 {
		return i.Args[at]
	}
	return nil
}

// Next returns the instruction after i in its block, or nil. It takes constant time while an editor is open.
func (i *Inst) Next() *Inst {
	if i.Parent.isLinked {
		return i.next
	}
	return i.neighbour(+1)
}

// Prev is like [Inst.Next], for the instruction before i.
func (i *Inst) Prev() *Inst {
	if i.Parent.isLinked {
		return i.prev
	}
	return i.neighbour(-1)
}

func (i *Inst) neighbour(step int) *Inst {
	insts := i.Parent.Insts
	if at := slices.Index(insts, i) + step; 0 <= at && at < len(insts) {
		return insts[at]
	}
	return nil
}

// Insert puts instructions into the block before position at. It is for a function that no editor has open.
func (b *Block) Insert(at int, insts ...*Inst) {
	if b.isLinked {
		panic("ir: " + b.Ref() + " is open in an editor, which must do the inserting")
	}
	for _, inst := range insts {
		inst.Parent = b
	}
	if at < len(b.Insts) {
		b.Insts = slices.Clip(b.Insts) // forces a copy, so that a loop over the old slice sees no shift
	}
	b.Insts = slices.Insert(b.Insts, at, insts...)
}

// Append puts instructions at the end of the block.
func (b *Block) Append(insts ...*Inst) { b.Insert(len(b.Insts), insts...) }

// InstList is a block's instructions as a linked list, which takes edits in constant time. It is what irutil's Editor
// is built on: use that. From an edit until [InstList.Sync], the block's Insts is empty, and its methods still work.
type InstList struct{ b *Block }

// List links the block's instructions, unless they are linked already.
func (b *Block) List() InstList {
	if !b.isLinked {
		b.link()
	}
	return InstList{b}
}

func (b *Block) link() {
	var prev *Inst
	for _, inst := range b.Insts {
		if inst.prev, inst.next = prev, nil; prev != nil {
			prev.next = inst
		}
		prev = inst
	}
	b.first, b.last, b.isLinked, b.isRanked = b.First(), prev, true, false
}

// Insert puts inst before another, or at the end for nil.
func (l InstList) Insert(inst, before *Inst) {
	b := l.b
	inst.Parent, inst.prev, inst.next, b.Insts = b, b.last, before, b.Insts[:0]
	low, high := uint32(0), uint32(math.MaxUint32)
	if before != nil {
		inst.prev, before.prev, high = before.prev, inst, before.rank
	} else {
		b.last = inst
	}
	if inst.prev != nil {
		inst.prev.next, low = inst, inst.prev.rank
	} else {
		b.first = inst
	}
	inst.rank = low + (high-low)/2
	if b.isRanked && inst.rank == low {
		b.isRanked = spreadRanks(inst)
	}
}

// spreadRanks evens out the ranks of the fewest instructions around one that leaves them room, and reports whether there
// are such. A longer run must have wider gaps, so that insertions at one place reach it ever more seldom.
func spreadRanks(inst *Inst) bool {
	first, last, count := inst, inst, uint32(1)
	for level := uint32(1); first.prev != nil || last.next != nil; level++ {
		for range count/2 + 1 {
			if first.prev != nil {
				first, count = first.prev, count+1
			}
			if last.next != nil {
				last, count = last.next, count+1
			}
		}
		low, high := uint32(0), uint32(math.MaxUint32)
		if first.prev != nil {
			low = first.prev.rank
		}
		if last.next != nil {
			high = last.next.rank
		}
		if gap := (high - low) / (count + 1); gap > level*level {
			for at := first; at != last.next; at = at.next {
				low += gap
				at.rank = low
			}
			return true
		}
	}
	return false
}

// Remove takes inst out of the block, and sets its Parent to nil.
func (l InstList) Remove(inst *Inst) {
	b := l.b
	inst.Parent, b.Insts = nil, b.Insts[:0]
	if inst.prev != nil {
		inst.prev.next = inst.next
	} else {
		b.first = inst.next
	}
	if inst.next != nil {
		inst.next.prev = inst.prev
	} else {
		b.last = inst.prev
	}
}

// Precedes reports whether x comes before y in the block. The first call ranks the instructions, and insertions then
// keep the ranks in order.
func (l InstList) Precedes(x, y *Inst) bool {
	if b := l.b; !b.isRanked {
		count := uint32(1)
		for inst := b.first; inst != nil; inst = inst.next {
			count++
		}
		gap, rank := math.MaxUint32/count, uint32(0)
		for inst := b.first; inst != nil; inst = inst.next {
			rank += gap
			inst.rank = rank
		}
		b.isRanked = true
	}
	return x.rank < y.rank
}

// Sync brings the block's Insts up to date.
func (l InstList) Sync() {
	if b := l.b; len(b.Insts) == 0 {
		for inst := b.first; inst != nil; inst = inst.next {
			b.Insts = append(b.Insts, inst)
		}
	}
}

// Close syncs, and makes Insts the block's only form again.
func (l InstList) Close() {
	l.Sync()
	l.b.isLinked, l.b.first, l.b.last = false, nil, nil
}
