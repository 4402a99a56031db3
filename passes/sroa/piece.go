package sroa

import (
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

// link is a copy between two pieces, in two lists.
type link struct {
	ends [2]*piece // where it leads, by direction
	next [2]int32
}

func (p *piece) size() uint64 { return p.end - p.start }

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

var zeroByte = ir.NewInt(ir.I8, 0)

// fillOf returns the byte of a memset, or of a store of zeroinitializer.
func fillOf(inst *ir.Inst) ir.Value {
	if inst.Op == ir.OpStore {
		return zeroByte
	}
	return inst.Args[1]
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
