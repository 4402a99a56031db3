package alias

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const (
	maxUses    = 512 // of an object and the pointers based on it
	maxDerived = 64  // phis and selects among those
	// The searches for what follows an escape may together pass freeFloods blocks, and floodsPerValue for each value.
	freeFloods, floodsPerValue = 1 << 16, 32
)

// escape says where other code gets the right to access an object. A comparison gives it none.
type escape struct {
	first, end int32 // the instructions, in Query.sites
	isUnknown  bool
	// The set of the blocks that a path from one of them enters starts at Query.blockSets[set-1].
	set, numBlocks int32
}

// Escapes reports whether anything may get to access an object other than through pointers that this function computes
// from it, and calls that are passed those and don't keep them. Returning it counts, and comparing it doesn't.
func (q *Query) Escapes(object ir.Value) bool {
	if ir.LocalID(object) < 0 {
		return true
	}
	found := q.escapeOf(object)
	return found.isUnknown || found.first < found.end
}

// IsPrivateAt reports whether an object [IsLocal], and has escaped on no path up to and including an instruction. No
// other thread can then access it, and no callee that isn't passed it.
func (q *Query) IsPrivateAt(object ir.Value, at *ir.Inst) bool {
	if !IsLocal(object) {
		return false
	}
	found := q.escapeOf(object)
	if found.isUnknown || found.first == found.end {
		return !found.isUnknown
	}
	if at.Parent == nil {
		return false
	}
	for _, site := range q.sites[found.first:found.end] {
		if site.Parent == nil || site.Parent == at.Parent && (site == at || q.e.Precedes(site, at)) {
			return false
		}
	}
	id := at.Parent.ID
	if id == 0 {
		return true
	}
	if found.set == 0 && !q.flood(found) {
		return false
	}
	return id < found.numBlocks && q.blockSets[found.set-1+id/64]>>(id%64)&1 == 0
}

// flood finds the blocks that follow an escape.
func (q *Query) flood(found *escape) bool {
	start := len(q.blockSets)
	if q.flooded > freeFloods+floodsPerValue*q.e.Func().NumIDs() {
		return false
	}
	for b := range q.e.Blocks() {
		found.numBlocks = max(found.numBlocks, b.ID+1)
	}
	q.flooded += int(found.numBlocks)
	q.blockSets = append(q.blockSets, make([]uint64, found.numBlocks/64+1)...)
	found.set = int32(start + 1)
	set, work := q.blockSets[start:], q.blocks[:0]
	for _, site := range q.sites[found.first:found.end] {
		work = append(work, site.Parent)
	}
	for i := 0; i < len(work); i++ {
		for _, to := range work[i].Succs() {
			if bit := uint64(1) << (to.ID % 64); set[to.ID/64]&bit == 0 {
				set[to.ID/64] |= bit
				work = append(work, to)
			}
		}
	}
	q.blocks = work
	return true
}

func (q *Query) escapeOf(object ir.Value) *escape {
	s := q.slot(ir.LocalID(object))
	if s.escape == 0 {
		first := int32(len(q.sites))
		isKnown := q.findSites(object) && !q.mayBeReentered()
		q.escapes = append(q.escapes, escape{first: first, end: int32(len(q.sites)), isUnknown: !isKnown})
		s.escape = int32(len(q.escapes))
	}
	return &q.escapes[s.escape-1]
}

func (q *Query) findSites(object ir.Value) bool {
	uses, merges := 0, 0
	q.values = append(q.values[:0], object)
	for i := 0; i < len(q.values); i++ {
		for use := range q.e.Users(q.values[i]) {
			if uses++; uses > maxUses || merges > maxDerived {
				return false
			}
			switch user := use.Inst; {
			case isMerge(user):
				if !slices.Contains(q.values, ir.Value(user)) {
					q.values = append(q.values, user)
					merges++
				}
			case use.Index == 0 && source(user) != nil && user.Typ.IsPointer():
				q.values = append(q.values, user)
			case leaks(use):
				q.sites = append(q.sites, user)
			}
		}
	}
	return true
}

func leaks(use irutil.Use) bool {
	switch user := use.Inst; user.Op {
	case ir.OpICmp:
		return false
	case ir.OpLoad, ir.OpCmpXchg, ir.OpAtomicRMW:
		return use.Index != 0 || user.Flags.Has(ir.Volatile)
	case ir.OpStore:
		return use.Index != 1 || user.Flags.Has(ir.Volatile)
	case ir.OpCall, ir.OpInvoke:
		return use.Index == len(user.Args)-1 || user.ArgIs(use.Index, ir.Returned) ||
			user.MayCapture(use.Index) && !libc.Called(user).Forgets(use.Index)
	}
	return true
}

// isForeign reports whether a pointer that is based on v can't point into another object, which is local.
func (q *Query) isForeign(v, local ir.Value) bool {
	switch v := v.(type) {
	case *ir.Param:
		return true
	case *ir.Inst:
		switch {
		case v.Parent == nil: // what took its place is unknown
		case v.Op == ir.OpIntToPtr:
			return !q.Escapes(local)
		case v.Op == ir.OpLoad, v.Op == ir.OpExtractValue, v.Call != nil && source(v) == nil:
			return q.IsPrivateAt(local, v)
		}
		return false
	case ir.Global:
		return true
	}
	return !q.Escapes(local)
}
