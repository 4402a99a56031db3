package gvn

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// table holds the latest instruction for each expression. Operands are replaced before their users are visited, so a
// value is its own number.
type table struct {
	buckets []int32 // places in entries, from 1
	entries []entry
}

type entry struct {
	inst *ir.Inst
	// context is what the value depends on beside the operands: the state of memory, or a phi's block.
	context int32
	hash    uint32
	next    int32
}

func (t *table) reset(size int) {
	t.buckets, t.entries = reuse.Zeroed(t.buckets, 1<<bits.Len(uint(size))), t.entries[:0]
}

// find returns the entry for an instruction's expression, which it makes if there is none.
func (t *table) find(inst *ir.Inst, context int32) *entry {
	hash := hashOf(inst, context)
	bucket := &t.buckets[int(hash)&(len(t.buckets)-1)]
	for link := bucket; *link != 0; {
		e := &t.entries[*link-1]
		switch {
		case e.inst.Parent == nil:
			*link = e.next
		case e.hash == hash && e.context == context && isSame(e.inst, inst):
			return e
		default:
			link = &e.next
		}
	}
	t.entries = append(t.entries, entry{inst, context, hash, *bucket})
	*bucket = int32(len(t.entries))
	return &t.entries[*bucket-1]
}

func hashOf(inst *ir.Inst, context int32) uint32 {
	const odd = 0x9e3779b97f4a7c15
	h := uint64(inst.Op)<<32 + uint64(context)
	isOrdered := inst.Op != ir.OpPhi && !commutes(inst)
	for _, arg := range inst.Args {
		word := uint64(ir.LocalID(arg) + 1)
		if word == 0 {
			word = ir.Hash(arg)
		}
		if word *= odd; isOrdered {
			h *= odd
		}
		h += word ^ word>>29
	}
	return uint32(h * odd >> 33)
}

// commutes reports whether the first two operands may change places, with a comparison's predicate swapped.
func commutes(inst *ir.Inst) bool {
	if inst.Call == nil {
		return inst.Op.IsCommutative() || isComparison(inst)
	}
	switch inst.Intrinsic() {
	case ir.IntrSMax, ir.IntrSMin, ir.IntrUMax, ir.IntrUMin, ir.IntrSAddWithOverflow, ir.IntrUAddWithOverflow,
		ir.IntrSMulWithOverflow, ir.IntrUMulWithOverflow, ir.IntrSAddSat, ir.IntrUAddSat:
		return inst.Call.ArgAttrs[0] == inst.Call.ArgAttrs[1]
	}
	return false
}

func isComparison(inst *ir.Inst) bool { return inst.Op == ir.OpICmp || inst.Op == ir.OpFCmp }

// maxReorderedInputs bounds the phis that are matched though they list their blocks in different orders.
const maxReorderedInputs = 8

func isSame(a, b *ir.Inst) bool {
	if a.Op != b.Op || len(a.Args) != len(b.Args) {
		return false
	}
	if a.Op == ir.OpPhi && !slices.Equal(a.Blocks, b.Blocks) {
		for i, from := range a.Blocks {
			if i == maxReorderedInputs || !ir.Identical(a.Args[i], b.Incoming(from)) {
				return false
			}
		}
		return true
	}
	if slices.EqualFunc(a.Args, b.Args, ir.Identical) && transform.SameOperation(a, b) {
		return true
	}
	if !commutes(a) || !ir.Identical(a.Args[0], b.Args[1]) || !ir.Identical(a.Args[1], b.Args[0]) ||
		!slices.Equal(a.Args[2:], b.Args[2:]) {
		return false
	}
	if isComparison(a) {
		return a.Pred == b.Pred.Swapped()
	}
	return transform.SameOperation(a, b)
}
