package pointers

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
)

// solve weighs the evidence, the best first. A pointee keeps the first shape that it gets, and what contradicts it is
// left to a cast.
func (in *inference) solve() {
	in.followKnown()
	mergeUnknown(in.copies)
	in.adopt(byMember, true)
	in.adopt(byStride, true)
	in.adopt(byValue, false)
	in.settle()
	mergeUnknown(in.flows)
	in.settle()
	in.adopt(byValue, true)
	in.settle()
	in.adopt(byChunk, true)
	in.settle()
}

// maxRounds bounds how far evidence travels in one go, which keeps the time linear.
const maxRounds = 5

// settle spreads what is known along flows and through memory.
func (in *inference) settle() {
	for range maxRounds {
		in.followKnown()
		if !in.vote() {
			break
		}
	}
	in.followKnown()
}

// mergeUnknown makes the two ends of each flow equal where nothing is known of either.
func mergeUnknown(flows []flow) {
	for _, f := range flows {
		if from, to := f.from.pointee(), f.to.pointee(); from.isUnknown() && to.isUnknown() {
			unify(from, to)
		}
	}
}

// followKnown uses up the steps and accesses whose pointee is known.
func (in *inference) followKnown() {
	in.steps = slices.DeleteFunc(in.steps, func(s step) bool {
		base := s.from.pointee()
		if base.isUnknown() {
			return false
		}
		if member := in.at(base, s.offset); member != in.void {
			in.match(member, s.to.pointee())
		}
		return true
	})
	in.accesses = slices.DeleteFunc(in.accesses, in.follow)
}

// follow uses an access if its pointee is known.
func (in *inference) follow(a access) bool {
	pointee, target := a.pointer.pointee(), a.target.root()
	if pointee.isUnknown() {
		return false
	}
	found := in.leading(pointee, target.shape)
	if found == nil || unify(found, target) {
		return true
	}
	if found, target = found.root(), target.root(); target.shape.IsPointer() && target.solved == nil && found != target {
		target.same = found // as in a front end, the pointer is read as it was stored, and cast afterwards
	}
	return true
}

// adopt takes the targets of the accesses of one weight for the pointees that are unknown.
func (in *inference) adopt(w weight, evenRecords bool) {
	if w == byMember { // a derived class before its base
		slices.SortStableFunc(in.accesses, func(a, b access) int {
			return cmp.Compare(leadingDepth(b.target.shape), leadingDepth(a.target.shape))
		})
	}
	in.accesses = slices.DeleteFunc(in.accesses, func(a access) bool {
		if pointee := a.pointer.pointee(); a.weight == w && pointee.isUnknown() && (evenRecords || !pointee.isRecord) {
			return unify(pointee, a.target)
		}
		return in.follow(a)
	})
}

func leadingDepth(t *ir.Type) (depth int) {
	for ; depth < maxLeading && hasFirstMember(t); depth++ {
		t = firstMember(t)
	}
	return depth
}

// match unifies what two pointees have in common: all, or one and the start of the other.
func (in *inference) match(a, b *term) {
	if b.isUnknown() {
		unify(a, b)
	} else if start := in.leading(a, b.shape); start != nil {
		unify(start, b)
	} else if start := in.leading(b, a.shape); start != nil {
		unify(start, a)
	}
}

// ballot holds what the flows of an unknown pointee say: those into it, and those out of it.
type ballot struct{ sources, sinks *term }

// vote gives each unknown pointee the type on which its flows agree. One whose flows disagree is a void*, such as the
// parameter of a function that frees anything. vote reports whether it learned something.
func (in *inference) vote() bool {
	ballots := map[*term]ballot{}
	var voted []*term
	in.flows = slices.DeleteFunc(in.flows, func(f flow) bool {
		from, to := f.from.pointee(), f.to.pointee()
		switch {
		case from == to || from == in.void || to == in.void:
			return true
		case !from.isUnknown() && !to.isUnknown():
			in.match(from, to)
			return true
		case !from.isUnknown():
			b := ballots[to]
			b.sources, _ = in.nested(b.sources, in.decayed(from))
			ballots[to], voted = b, append(voted, to)
		case !to.isUnknown():
			b := ballots[from]
			_, b.sinks = in.nested(b.sinks, to)
			ballots[from], voted = b, append(voted, from)
		}
		return false
	})
	for _, t := range voted {
		if t.root().isUnknown() {
			unify(t, cmp.Or(ballots[t].sources, ballots[t].sinks))
		}
	}
	return voted != nil
}

// nested orders two known terms of which one starts with the other, and otherwise returns void. a may be nil.
func (in *inference) nested(a, b *term) (inner, outer *term) {
	switch {
	case a == nil:
		return b, b
	case a == in.void:
	case in.leading(b, a.shape) != nil:
		return a, b
	case in.leading(a, b.shape) != nil:
		return b, a
	}
	return in.void, in.void
}

// decayed returns the element of an array, as C passes it. A packed literal struct is an array with a relocation or
// with a tail of zeros.
func (in *inference) decayed(t *term) *term {
	for hasFirstMember(t.shape) && (t.shape.Kind() == ir.ArrayKind || t.shape.IsPacked() && !t.shape.IsIdentified()) {
		t = in.member(t, 0)
	}
	return t
}
