package pointers

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// casts places the casts of one function. A value is cast once for each type, right after it is defined, where the cast
// dominates all that the value does.
type casts struct {
	function *ir.Function
	offsets  offsets
	made     map[castKey]*ir.Inst
	ofParams []*ir.Inst
	// after has the casts of each instruction. before has those that can only stand at their use.
	after, before map[*ir.Inst][]*ir.Inst
}

type castKey struct {
	value ir.Value
	to    *ir.Type
	at    *ir.Inst // what the cast stands before, or nil
}

func newCasts(f *ir.Function, o offsets) *casts {
	return &casts{
		function: f, offsets: o,
		made: map[castKey]*ir.Inst{}, after: map[*ir.Inst][]*ir.Inst{}, before: map[*ir.Inst][]*ir.Inst{},
	}
}

// of returns operand i of user, a parameter or an instruction, as another type.
func (cs *casts) of(user *ir.Inst, i int, t *ir.Type) *ir.Inst {
	key := castKey{value: user.Args[i], to: t}
	def, _ := key.value.(*ir.Inst)
	if def != nil && isCatchSwitch(def.Parent) {
		if key.at = user; user.Op == ir.OpPhi {
			key.at = user.Blocks[i].Terminator()
		}
	}
	if cast := cs.made[key]; cast != nil {
		return cast
	}
	cast := cs.function.NewInst(ir.OpBitCast, t, key.value)
	// Only a bitcast may follow a musttail call.
	if gep, zeros := toFirstMember[ir.Value](cs.offsets, key.value, t); zeros != nil &&
		(def == nil || !def.Flags.Has(ir.MustTail)) {
		cast.Operation, cast.Args = gep, append(cast.Args, zeros...)
	}
	switch cs.made[key] = cast; {
	case key.at != nil:
		cs.before[key.at] = append(cs.before[key.at], cast)
	case def != nil:
		cs.after[def] = append(cs.after[def], cast)
	default:
		cs.ofParams = append(cs.ofParams, cast)
	}
	return cast
}

// toFirstMember returns the getelementptr that takes a pointer to the type t without moving it, and its indices. They
// are nil if there is none.
func toFirstMember[V ir.Value](o offsets, pointer ir.Value, t *ir.Type) (gep ir.Operation, zeros []V) {
	if !t.IsPointer() {
		return gep, nil
	}
	pointee := pointer.Type().Elem()
	path := leadingPath(pointee, t.Elem())
	if path == nil || !o.isSized(pointee) {
		return gep, nil
	}
	gep = ir.Operation{Op: ir.OpGetElementPtr, Typ: t, Elem: pointee}
	// For any other pointer, inbounds would be a new promise: that it doesn't dangle.
	if v, ok := pointer.(*ir.Variable); ok && v.Linkage != ir.ExternWeak || ir.DefBy(pointer, ir.OpAlloca) != nil {
		gep.Flags = ir.InBounds
	}
	zeros, _ = indices[V](pointee, ir.I64, append(path, 0))
	return gep, zeros
}

// insert puts the casts into the function.
func (cs *casts) insert() {
	if len(cs.made) == 0 {
		return
	}
	var blocks []*ir.Block
	var entries []int // how many edges enter each block, counted on first need
	atStart := map[*ir.Block][]*ir.Inst{cs.function.Blocks[0]: cs.ofParams}
	for _, b := range cs.function.Blocks {
		blocks = append(blocks, b)
		call := b.Terminator()
		if cs.after[call] == nil {
			continue
		}
		if entries == nil {
			entries = countEntries(cs.function)
		}
		if next := call.Blocks[0]; entries[next.ID] > 1 || next.First().Op == ir.OpPhi {
			blocks = append(blocks, splitNormalEdge(call))
		}
		atStart[call.Blocks[0]] = cs.after[call]
	}
	for _, b := range blocks {
		cs.insertInto(b, atStart[b])
	}
	cs.function.SetBlocks(blocks)
}

// insertInto keeps phis and pads first, and allocas together. None of them has a cast of its own block as an operand.
func (cs *casts) insertInto(b *ir.Block, waiting []*ir.Inst) {
	old := b.Insts
	b.Insts = make([]*ir.Inst, 0, len(old))
	for _, inst := range old {
		if inst.Op != ir.OpPhi && inst.Op != ir.OpAlloca && !inst.Op.IsPad() {
			b.Append(waiting...)
			b.Append(cs.before[inst]...)
			waiting = nil
		}
		b.Append(inst)
		waiting = append(waiting, cs.after[inst]...)
	}
}

func countEntries(f *ir.Function) []int {
	entries := make([]int, len(f.Blocks))
	for _, b := range f.Blocks {
		for _, next := range b.Succs() {
			entries[next.ID]++
		}
	}
	return entries
}

// splitNormalEdge returns a new block on the edge along which an invoke or callbr gives its result.
func splitNormalEdge(call *ir.Inst) *ir.Block {
	f, next := call.Parent.Parent, call.Blocks[0]
	edge, jump := &ir.Block{Parent: f}, f.NewInst(ir.OpBr, ir.Void)
	jump.Blocks, call.Blocks[0] = []*ir.Block{next}, edge
	edge.Append(jump)
	for _, phi := range next.Phis() {
		phi.Blocks[slices.Index(phi.Blocks, call.Parent)] = edge
	}
	return edge
}
