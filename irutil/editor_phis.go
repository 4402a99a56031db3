package irutil

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// maxSearchedInputs is the widest phi whose inputs are searched, and keep their order. A wider one gets an index, and
// its last input fills the gap that another leaves.
const maxSearchedInputs = 256

// inputIndex finds the inputs of a wide phi by their blocks. For input i, from[phi.Blocks[i]][slots[i]] is i.
type inputIndex struct {
	from  map[*ir.Block][]int
	slots []int
}

// add enters the phi's next input.
func (x *inputIndex) add(from *ir.Block) {
	slot := len(x.from[from])
	x.from[from], x.slots = append(x.from[from], len(x.slots)), append(x.slots, slot)
}

// indexOf returns nil unless the phi is wide.
func (e *Editor) indexOf(phi *ir.Inst) *inputIndex {
	if len(phi.Blocks) <= maxSearchedInputs {
		return nil
	}
	x := e.widePhis[phi]
	if x == nil {
		x = &inputIndex{from: make(map[*ir.Block][]int, len(phi.Blocks))}
		for _, from := range phi.Blocks {
			x.add(from)
		}
		if e.widePhis == nil {
			e.widePhis = map[*ir.Inst]*inputIndex{}
		}
		e.widePhis[phi] = x
	}
	return x
}

// InputFrom returns the position of an input that a phi has for a block, or -1.
func (e *Editor) InputFrom(phi *ir.Inst, from *ir.Block) int {
	x := e.indexOf(phi)
	if x == nil {
		return slices.Index(phi.Blocks, from)
	} else if inputs := x.from[from]; len(inputs) > 0 {
		return inputs[len(inputs)-1]
	}
	return -1
}

// Incoming is [ir.Inst.Incoming] in constant time, for a phi that is in the function.
func (e *Editor) Incoming(phi *ir.Inst, from *ir.Block) ir.Value {
	if at := e.InputFrom(phi, from); at >= 0 {
		return phi.Args[at]
	}
	return nil
}

// AddIncoming gives a phi one more input.
func (e *Editor) AddIncoming(phi *ir.Inst, v ir.Value, from *ir.Block) {
	if x := e.widePhis[phi]; x != nil {
		x.add(from)
	}
	phi.Args, phi.Blocks = append(phi.Args, v), append(phi.Blocks, from)
	last := len(phi.Args) - 1
	run := e.makeRoom(phi, last+1)
	e.operandLinks[run+last] = e.linkOperand(phi, last)
	e.changes++
}

// removeInput takes one of its inputs for a block from a phi, and returns the value.
func (e *Editor) removeInput(phi *ir.Inst, from *ir.Block) ir.Value {
	x, at, last := e.indexOf(phi), e.InputFrom(phi, from), len(phi.Args)-1
	if at < 0 {
		return nil
	}
	v := phi.Args[at]
	if x == nil {
		e.removeInputs(phi, func(i int) bool { return i == at })
		return v
	}
	e.unlinkOperand(phi, at)
	x.from[from] = x.from[from][:x.slots[at]]
	if at < last {
		e.moveInput(phi, last, at)
		x.slots[at], x.from[phi.Blocks[at]][x.slots[last]] = x.slots[last], at
	}
	phi.Args, phi.Blocks, x.slots = phi.Args[:last], phi.Blocks[:last], x.slots[:last]
	e.Touch(phi)
	return v
}

// removeInputs sweeps the phi, and keeps the order of the other inputs.
func (e *Editor) removeInputs(phi *ir.Inst, goes func(i int) bool) {
	kept := 0
	for i := range phi.Args {
		if goes(i) {
			e.unlinkOperand(phi, i)
			continue
		}
		if kept < i {
			e.moveInput(phi, i, kept)
		}
		kept++
	}
	if kept < len(phi.Args) {
		phi.Args, phi.Blocks = phi.Args[:kept], phi.Blocks[:kept]
		delete(e.widePhis, phi)
		e.Touch(phi)
	}
}

func (e *Editor) moveInput(phi *ir.Inst, from, to int) {
	at := *e.linkOf(phi, from)
	phi.Args[to], phi.Blocks[to], *e.linkOf(phi, to) = phi.Args[from], phi.Blocks[from], at
	e.links[at].index = int32(to)
}

// renameInputs gives a phi's inputs for one block to another.
func (e *Editor) renameInputs(phi *ir.Inst, old, to *ir.Block) {
	x := e.indexOf(phi)
	if x == nil {
		for i, from := range phi.Blocks {
			if from == old {
				phi.Blocks[i] = to
			}
		}
		delete(e.widePhis, phi)
		return
	}
	for _, i := range x.from[old] {
		phi.Blocks[i], x.slots[i], x.from[to] = to, len(x.from[to]), append(x.from[to], i)
	}
	delete(x.from, old)
}

// prunePhis leaves the phis of a block's former targets with no more inputs for it than it has edges to them.
func (e *Editor) prunePhis(from *ir.Block, targets []*ir.Block) {
	for _, to := range from.Succs() {
		e.blocks[to.ID].tally++
	}
	for to := range distinct(targets) {
		for phi := to.First(); phi != nil && phi.Op == ir.OpPhi; phi = phi.Next() {
			e.limitInputs(phi, from, int(e.blocks[to.ID].tally))
		}
	}
	for _, to := range from.Succs() {
		e.blocks[to.ID].tally = 0
	}
}

func (e *Editor) limitInputs(phi *ir.Inst, from *ir.Block, limit int) {
	for x := e.indexOf(phi); x != nil; x = e.indexOf(phi) {
		if len(x.from[from]) <= limit {
			return
		}
		e.removeInput(phi, from)
	}
	e.removeInputs(phi, func(i int) bool {
		if phi.Blocks[i] != from {
			return false
		}
		limit--
		return limit < 0
	})
}
