package sroa

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
)

// An alloca may have maxCuts pieces, for as long as the pieces that the function's accesses cover stay within a budget.
// One memcpy can cover them all. Then it may have fewCuts.
const (
	maxCuts, fewCuts           = 1024, 32
	freePieces, piecesPerValue = 1 << 14, 16
)

// plan decides on the pieces of all objects together, since those that are copied to each other are cut alike. An
// object that turns out not to be splittable is plain memory to the others, so they are planned again.
func (s *splitter) plan() {
	s.budget = freePieces + piecesPerValue*s.Func().NumIDs()
	for !s.cutAll() || !s.shapePieces() {
	}
}

// cutAll reports whether it refused nothing.
func (s *splitter) cutAll() bool {
	work, ok := make([]*object, 0, 16), true
	for _, o := range s.objects {
		if o.refusal == "" {
			s.checkOverlap(o)
		}
		if o.isQueued = o.refusal == ""; o.isQueued {
			o.cut()
			work = append(work, o)
		}
	}
	for len(work) > 0 {
		o := transform.Pop(&work)
		if o.isQueued = false; len(o.cuts) > maxCuts || len(o.cuts) > fewCuts && !s.affords(o) {
			o.refuse(tooManyPieces, nil)
			ok = false
			continue
		}
		for _, a := range o.accesses {
			if other, isLinked := s.otherEnd(a); isLinked && other.adopt(o, a) && !other.isQueued {
				other.isQueued, work = true, append(work, other.object)
			}
		}
	}
	return ok
}

// affords takes the pieces that an object's accesses cover from the budget, and reports whether it had them.
func (s *splitter) affords(o *object) bool {
	for _, a := range o.accesses {
		s.budget -= o.cutAt(a.end) - o.cutAt(a.start)
	}
	return s.budget >= 0
}

// otherEnd returns where a copy leads to or comes from, if that is split too.
func (s *splitter) otherEnd(a access) (place, bool) {
	switch a.kind {
	case copiesIn:
		return s.placeOf(a.inst.Args[1])
	case copiesOut:
		return s.placeOf(a.inst.Args[0])
	}
	return place{}, false
}

// checkOverlap refuses a memmove that shifts bytes over each other, whose pieces could be copied in the wrong order.
func (s *splitter) checkOverlap(o *object) {
	for _, a := range o.accesses {
		other, isLinked := s.otherEnd(a)
		if isLinked && other.object == o && other.offset > a.start && other.offset < a.end {
			o.refuse(overlapping, a.inst)
		}
	}
}

// cut finds the cuts that an object's own accesses ask for.
func (o *object) cut() {
	o.cuts = append(o.cuts[:0], 0, o.size)
	isCopiedTo := false
	for _, a := range o.accesses {
		if isCopiedTo = isCopiedTo || a.kind == copiesIn; a.kind != loads {
			o.cuts = append(o.cuts, a.start, a.end)
		}
	}
	o.sortCuts()
	// A load from within a stored value takes its part from that, which stays whole.
	isStored := make([]bool, len(o.cuts))
	for _, a := range o.accesses {
		if i := o.cutAt(a.start); a.kind == stores && !isCopiedTo {
			isStored[i] = isStored[i] || o.cuts[i+1] == a.end
		}
	}
	written := o.cuts
	for _, a := range o.accesses {
		if i := indexAt(written, a.start); a.kind == loads && (!isStored[i] || a.end > written[i+1]) {
			o.cuts = append(o.cuts, a.start, a.end)
		}
	}
	o.sortCuts()
}

func (o *object) sortCuts() {
	slices.Sort(o.cuts)
	o.cuts = slices.Compact(o.cuts)
}

// cutAt returns the index of the piece that holds an offset.
func (o *object) cutAt(offset uint64) int { return indexAt(o.cuts, offset) }

func indexAt(cuts []uint64, offset uint64) int {
	i, found := slices.BinarySearch(cuts, offset)
	if !found {
		i--
	}
	return i
}

// adopt gives one end of a copy the cuts that the other has, and reports whether any is new.
func (at place) adopt(from *object, a access) (isNew bool) {
	cuts := from.cuts[from.cutAt(a.start)+1 : from.cutAt(a.end)]
	if from == at.object {
		cuts = slices.Clone(cuts)
	}
	for _, cut := range cuts {
		cut += at.offset - a.start
		if i, found := slices.BinarySearch(at.cuts, cut); !found {
			at.cuts, isNew = slices.Insert(at.cuts, i, cut), true
		}
	}
	return isNew
}

// piecesIn returns the pieces that overlap a range.
func (o *object) piecesIn(start, end uint64) []piece {
	return o.pieces[o.cutAt(start) : o.cutAt(end-1)+1]
}
