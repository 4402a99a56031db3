package dse

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

// The bounds of the search from one write.
const (
	maxInsts  = 400
	maxBlocks = 48
	maxSpans  = 16
)

// span is some bytes of a write.
type span struct{ start, end int64 }

type write struct {
	alias.Location
	inst   *ir.Inst
	object ir.Value
	live   span // what is left once the ends that its own block overwrites are cut off
	steps  int
}

// fate is what becomes of a write's bytes in a block.
type fate uint8

const (
	survives fate = iota
	dies
	mayBeRead
)

func (d *eliminator) isDead(w *write) bool {
	d.overwritten = d.overwritten[:0]
	if result := d.follow(w, w.inst.Next(), true); result != survives {
		return result == dies
	}
	d.blocks = append(d.blocks[:0], w.inst.Parent)
	ends := false
	for i := 0; i < len(d.blocks); i++ {
		if i > 0 {
			switch d.follow(w, d.blocks[i].First(), false) {
			case mayBeRead:
				return false
			case dies:
				ends = ends || d.blocks[i] != w.inst.Parent
				continue
			}
		}
		ends = ends || len(d.blocks[i].Succs()) == 0
		for _, next := range d.blocks[i].Succs() {
			if slices.Contains(d.blocks[1:], next) {
				continue
			}
			if len(d.blocks) == maxBlocks || w.isRedefinedIn(next) {
				return false
			}
			d.blocks = append(d.blocks, next)
		}
	}
	// A program that spins for ever, as firmware does, is looked at from outside.
	return ends || d.query.DiesOnReturn(d.query.Object(w.Base))
}

// isRedefinedIn reports whether the values that make up the address mean something else once a block has run again.
func (w *write) isRedefinedIn(b *ir.Block) bool {
	isDefined := func(v ir.Value) bool {
		def, ok := v.(*ir.Inst)
		return ok && def.Parent == b
	}
	return isDefined(w.Base) || isDefined(w.object) ||
		slices.ContainsFunc(w.Terms(), func(term alias.Term) bool { return isDefined(term.Index) })
}

// follow goes from an instruction to the end of its block. isOwnBlock says that it starts right after the write.
func (d *eliminator) follow(w *write, inst *ir.Inst, isOwnBlock bool) fate {
	when := alias.Translated
	if isOwnBlock {
		when = alias.SameIteration
	}
	for ; inst != nil; inst = inst.Next() {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		if w.steps++; w.steps > maxInsts {
			return mayBeRead
		}
		switch {
		case inst.Op.IsComputation() || inst.Op == ir.OpPhi || inst.Op == ir.OpBr:
		case inst.Op == ir.OpRet:
			if d.query.DiesOnReturn(d.query.Object(w.Base)) {
				return dies
			}
			return mayBeRead
		case inst.Op == ir.OpCall && d.ends(inst, w.object):
			return dies
		case d.query.MayRead(inst, &w.Location, when):
			return mayBeRead
		case isPlainWrite(inst):
			if d.overwrites(inst, w, isOwnBlock) {
				return dies
			}
		case !alias.Effects(inst).AlwaysContinues() && (d.callsSetjmp || !d.query.DiesOnUnwind(d.query.Object(w.Base), inst)):
			return mayBeRead
		}
	}
	return survives
}

// ends reports whether a call ends the life of an object.
func (d *eliminator) ends(call *ir.Inst, object ir.Value) bool {
	if call.Intrinsic() == ir.IntrLifetimeEnd {
		return d.query.MarkedAlloca(call) == object
	}
	return len(call.Args) > 1 && alias.Underlying(call.Args[0]) == object && libc.Allocator(call).Role == libc.Frees
}

// overwrites reports whether a later write leaves nothing of w. In w's own block, several may do so together.
func (d *eliminator) overwrites(later *ir.Inst, w *write, isOwnBlock bool) bool {
	distance, ok := d.query.Distance(destination(later), &w.Address)
	if !ok {
		return false
	}
	size := d.sizeOf(later)
	if size < 0 || w.Size < 0 {
		return isOwnBlock && distance == 0 && later.Call != nil && w.inst.Call != nil && later.Args[2] == w.inst.Args[2]
	}
	covered := span{-distance, size - distance}
	if !isOwnBlock {
		return covered.start <= w.live.start && w.live.end <= covered.end
	}
	if covered.start < w.live.end && w.live.start < covered.end && len(d.overwritten) < maxSpans {
		d.overwritten = append(d.overwritten, covered)
		for w.live.start < w.live.end && slices.ContainsFunc(d.overwritten, w.live.cut) {
		}
	}
	return w.live.start >= w.live.end
}

// cut takes another span off an end of s, and reports whether it reached one.
func (s *span) cut(other span) bool {
	switch {
	case other.start <= s.start && s.start < other.end:
		s.start = other.end
	case other.start < s.end && s.end <= other.end:
		s.end = other.start
	default:
		return false
	}
	return true
}
