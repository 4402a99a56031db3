package sroa

import (
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/ir"
)

// rank says how good a reason there is for a type.
type rank uint8

const (
	unranked   rank = iota
	byteVector      // which is how bytes are moved
	covered         // by a larger access
	scalar
	vector
	pointer
	inconvertibleType
)

func (s *splitter) voteOnTypes(o *object) {
	for _, a := range o.accesses {
		_, isLinked := s.otherEnd(a)
		pieces := o.piecesIn(a.start, a.end)
		for i := range pieces {
			if p := &pieces[i]; a.t != nil {
				p.find().vote(o.proposal(a, p))
			} else if a.kind != copiesOut && !isLinked {
				p.find().isMixed = true
			}
		}
	}
}

// proposal returns the type that suits a load or a store.
func (o *object) proposal(a access, p *piece) (*ir.Type, rank) {
	t, size := a.t, p.size()
	switch isExact := a.start == p.start && a.end == p.end; {
	case !coerce.IsPlain(o.layout, t):
		return t, inconvertibleType
	case isByteVector(t):
		if t = smallInteger(size); t == nil && size <= a.end-a.start {
			t = ir.VectorOf(size, ir.I8)
		}
		if isExact && size > 8 {
			return a.t, vector
		}
		return t, byteVector
	case isExact && t.Scalar().IsPointer():
		return t, pointer
	case isExact && t.IsVector():
		return t, vector
	case isExact:
		return t, scalar
	case size > a.end-a.start:
		return nil, unranked
	}
	if lane := (a.end - a.start) / t.Lanes(); t.IsVector() && size == lane {
		return t.Elem(), covered
	} else if t.IsVector() && size%lane == 0 {
		return ir.VectorOf(size/lane, t.Elem()), covered
	}
	return integer(size), covered
}

func (p *piece) vote(t *ir.Type, r rank) {
	p.isMixed = p.isMixed || t == nil || p.t != nil && p.t != t
	switch {
	case t == nil, r < p.rank, t == p.t && r == p.rank:
	case r > p.rank, r == vector && t.Len() > p.t.Len():
		p.t, p.rank = t, r
	case r == scalar:
		p.t = integer(p.size())
	}
}

func integer(bytes uint64) *ir.Type { return ir.IntType(int(8 * bytes)) }

// smallInteger returns the integer of a size that targets have registers for, or nil.
func smallInteger(bytes uint64) *ir.Type {
	if bytes > 8 || bytes&(bytes-1) != 0 {
		return nil
	}
	return integer(bytes)
}

func (*splitter) settleTypes(o *object) {
	for i := range o.pieces {
		p := &o.pieces[i]
		switch leader := p.find(); {
		case leader.t == nil:
			p.t = smallInteger(p.size())
		case leader.isMixed && leader.t.IsInt() && leader.rank != inconvertibleType: // an i1 lacks bits that others have
			p.t = integer(p.size())
		default:
			p.t = leader.t
		}
	}
}
