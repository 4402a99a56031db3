package sroa

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// piece is a range of an object that is always written whole. It has up to two slots:
//
//	memcpy(%a, %in, 8)            %value = load ptr, ptr %in
//	                              %bytes = load <8 x i8>, ptr %in
//	%p = load ptr, ptr %a    =>   ; %p is %value
//	memcpy(%out, %a, 8)           store <8 x i8> %bytes, ptr %out
//
// One poison byte at %in makes %value poison, as it did %p, and must leave the others at %out as they are.
type piece struct {
	start, end uint64
	facts      facts
	value      *ir.Inst
	bytes      *ir.Inst // a vector or an array of i8

	firstLink [2]int32 // plus one, by direction
	// Pieces that are copied to each other have one type, which their leader holds.
	leader  *piece
	t       *ir.Type // nil if no value fits
	rank    rank
	isMixed bool // it is accessed in several types
}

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

// link is a copy between two pieces, in two lists.
type link struct {
	ends [2]*piece // where it leads, by direction
	next [2]int32
}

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

func (p *piece) size() uint64 { return p.end - p.start }

func (p *piece) has(f facts) bool { return p.facts&f == f }

func (p *piece) find() *piece {
	for p.leader != p {
		p.leader = p.leader.leader
		p = p.leader
	}
	return p
}

// shapePieces finds the type and the facts of each piece. It reports whether it refused nothing that matters to others.
func (s *splitter) shapePieces() bool {
	s.links = s.links[:0]
	s.eachObject((*splitter).makePieces)
	s.eachObject((*splitter).linkPieces)
	s.eachObject((*splitter).voteOnTypes)
	s.eachObject((*splitter).settleTypes)
	ok := true
	for _, o := range s.objects {
		if o.refusal == "" {
			s.findFacts(o)
			ok = ok && o.refusal == ""
		}
	}
	if ok {
		s.eachObject((*splitter).spreadFacts)
		s.eachObject((*splitter).keepIfWhole)
	}
	return ok
}

func (s *splitter) eachObject(do func(*splitter, *object)) {
	for _, o := range s.objects {
		if o.refusal == "" {
			do(s, o)
		}
	}
}

func (*splitter) makePieces(o *object) {
	o.pieces = o.pieces[:0]
	for i, end := range o.cuts[1:] {
		o.pieces = append(o.pieces, piece{start: o.cuts[i], end: end})
	}
	for i := range o.pieces {
		o.pieces[i].leader = &o.pieces[i]
	}
}

func (s *splitter) linkPieces(o *object) {
	for _, a := range o.accesses {
		source, isLinked := s.otherEnd(a)
		if !isLinked || a.kind != copiesIn {
			continue
		}
		targets, sources := o.piecesIn(a.start, a.end), source.pieces[source.cutAt(source.offset):]
		for i := range targets {
			to, from := &targets[i], &sources[i]
			to.find().leader = from.find()
			s.links = append(s.links, link{[2]*piece{to, from}, [2]int32{from.firstLink[forward], to.firstLink[backward]}})
			from.firstLink[forward], to.firstLink[backward] = int32(len(s.links)), int32(len(s.links))
		}
	}
}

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

var zeroByte = ir.NewInt(ir.I8, 0)

// fillOf returns the byte of a memset, or of a store of zeroinitializer.
func fillOf(inst *ir.Inst) ir.Value {
	if inst.Op == ir.OpStore {
		return zeroByte
	}
	return inst.Args[1]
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

func (p *piece) needsBytes() bool {
	return p.has(exported|ragged) || p.t == nil && p.has(exported|written)
}

func (p *piece) needsValue() bool { return p.t != nil && (p.has(loaded) || !p.needsBytes()) }

// maxByteVector is the widest vector that most targets have.
const maxByteVector = 16

// bytesType is a vector if that fits a register and the piece's values can be turned into it.
func (p *piece) bytesType(l *irutil.Layout) *ir.Type {
	if size := p.size(); p.t != nil && size <= maxByteVector && size&(size-1) == 0 && coerce.IsPlain(l, p.t) {
		return ir.VectorOf(size, ir.I8)
	}
	return ir.ArrayOf(p.size(), ir.I8)
}

// keepIfWhole leaves an object that would only become another like it.
func (*splitter) keepIfWhole(o *object) {
	if len(o.pieces) == 1 {
		if p := &o.pieces[0]; p.needsBytes() && !p.needsValue() && p.bytesType(o.layout).IsAggregate() {
			o.refuse(onlyCopied, nil)
		}
	}
}
