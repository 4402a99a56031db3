package sroa

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/coerce"
)

// facts is what may happen to a piece's contents, also before or after a copy between pieces.
type facts uint8

const (
	written  facts = 1 << iota
	ragged         // poison may cover just a part of a scalar or a lane
	loaded         // a load reads whole scalars or lanes
	exported       // something reads finer parts than that
)

const (
	forward = iota
	backward
)

// flows holds the facts that follow a copy in each direction.
var flows = [2]facts{forward: written | ragged, backward: loaded | exported}

func (p *piece) has(f facts) bool { return p.facts&f == f }

func (s *splitter) findFacts(o *object) {
	for _, a := range o.accesses {
		if _, isLinked := s.otherEnd(a); isLinked {
			continue
		}
		pieces := o.piecesIn(a.start, a.end)
		for i := range pieces {
			p := &pieces[i]
			if !o.canConvert(a, p) {
				o.refuse(inconvertible, a.inst)
				return
			}
			switch isFine := o.isFine(a, p); {
			case a.kind == copiesOut, a.kind == loads && isFine:
				p.facts |= exported
			case a.kind == loads:
				p.facts |= loaded
			case isFine:
				p.facts |= written | ragged
			default:
				p.facts |= written
			}
		}
	}
}

func (o *object) canConvert(a access, p *piece) bool {
	switch {
	case a.kind == fills:
		return p.t == nil || coerce.CanSplat(o.layout, fillOf(a.inst), p.t)
	case a.t == nil:
		return true
	case p.t == nil:
		return false
	case a.start == p.start && a.end == p.end:
		return coerce.CanCast(o.layout, a.t, p.t)
	}
	return coerce.IsPlain(o.layout, a.t) && coerce.IsPlain(o.layout, p.t)
}

// isFine reports whether an access tells apart bytes that the piece's value can only make poison together.
func (o *object) isFine(a access, p *piece) bool {
	if a.kind == fills { // it also sets the bits that a type such as <4 x i1> lacks
		if p.t == nil {
			return false
		}
		bits, _ := o.layout.SizeBits(p.t)
		return bits%8 != 0
	}
	if a.t == p.t && a.start == p.start && a.t != nil {
		return false
	}
	if p.t == nil || p.t.IsVector() && !coerce.IsPlain(o.layout, p.t) {
		return true
	}
	grain := p.size() / p.t.Lanes()
	switch {
	case a.t == nil:
		return grain > 1
	case a.t.IsVector() && ((a.end-a.start)/a.t.Len()%grain != 0 || a.start%grain != p.start%grain):
		return true
	}
	return (max(a.start, p.start)-p.start)%grain != 0 || (min(a.end, p.end)-p.start)%grain != 0
}

func (s *splitter) spreadFacts(o *object) {
	work := make([]*piece, 0, 16)
	for i := range o.pieces {
		for work = append(work, &o.pieces[i]); len(work) > 0; {
			p := transform.Pop(&work)
			for direction, flow := range flows {
				for at := p.firstLink[direction]; at != 0; at = s.links[at-1].next[direction] {
					if other := s.links[at-1].ends[direction]; !other.has(p.facts & flow) {
						other.facts |= p.facts & flow
						work = append(work, other)
					}
				}
			}
		}
	}
}
