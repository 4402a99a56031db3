package sroa

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// object is an alloca, and what is done with it.
type object struct {
	alloca *ir.Inst
	size   uint64
	// layout is the module's, or else standIn.
	layout *irutil.Layout

	pointers []*ir.Inst // the alloca, and then what is derived from it
	users    []user
	accesses []access
	merges   []*ir.Inst // the phis and selects that take one of the pointers

	cuts     []uint64
	pieces   []piece
	isQueued bool

	refusal refusal
	culprit *ir.Inst
}

// place is an offset in an object.
type place struct {
	*object
	offset uint64
}

// user is a use of one of an object's pointers.
type user struct {
	irutil.Use
	offset uint64
}

type accessKind uint8

const (
	loads accessKind = iota
	stores
	fills
	copiesIn
	copiesOut
)

// access is a memory intrinsic, or a load or a store of a value that is no aggregate, or of one member.
type access struct {
	kind       accessKind
	start, end uint64
	t          *ir.Type // of a load or a store
	inst       *ir.Inst
}

const (
	// maxMembers bounds the members, at all depths, of an aggregate that is loaded or stored.
	maxMembers = 256
	// maxSize keeps offsets far from overflow.
	maxSize = 1 << 30
)

// standIn serves where the layout is unknown. Any layout will do to tell members apart, as long as each access follows
// the alloca's own type.
var standIn, _ = irutil.ParseLayout("e")

// scanAll makes an object of each alloca.
func (s *splitter) scanAll() {
	s.slots = s.slots[:0]
	if missing := s.Func().NumIDs() - len(s.places); missing > 0 {
		s.places = append(s.places, make([]place, missing)...)
	}
	for i, alloca := range s.allocas {
		if i == len(s.spare) {
			s.spare = append(s.spare, new(object))
		}
		o := s.spare[i]
		*o = object{
			alloca: alloca, pointers: o.pointers[:0], users: o.users[:0], accesses: o.accesses[:0], merges: o.merges[:0],
			cuts: o.cuts[:0], pieces: o.pieces[:0],
		}
		s.scan(o)
	}
	s.objects = s.spare[:len(s.allocas)]
}

func (s *splitter) forget() {
	for _, o := range s.objects {
		for _, pointer := range o.pointers {
			s.places[pointer.ID] = place{}
		}
	}
}

// placeOf returns where a pointer points, if that is in an object that is being split.
func (s *splitter) placeOf(pointer ir.Value) (place, bool) {
	if inst, ok := pointer.(*ir.Inst); ok && int(inst.ID) < len(s.places) {
		at := s.places[inst.ID]
		return at, at.object != nil && at.refusal == ""
	}
	return place{}, false
}

func (s *splitter) scan(o *object) {
	s.measure(o)
	s.derive(o, o.alloca, 0)
	for i := 0; i < len(o.pointers) && o.refusal == ""; i++ {
		pointer := o.pointers[i]
		for use := range s.Users(pointer) {
			if s.scanUse(o, user{use, s.places[pointer.ID].offset}); o.refusal != "" {
				break
			}
		}
	}
	if o.layout == standIn && o.refusal == "" {
		o.checkTypes()
	}
	switch {
	case o.refusal == tooLarge, o.refusal == unknownSize, o.refusal == needsLayout: // it may still go as a whole
		s.slots = append(s.slots, o.alloca)
	case len(o.merges) > 0:
		o.refuse(merged, o.merges[0])
	case o.refusal == "" && s.isScalar(o):
		s.slots = append(s.slots, o.alloca)
		o.refuse(returnsTwice, nil) // all that can keep it from being promoted
	}
}

func (s *splitter) measure(o *object) {
	size, certain := s.ctx.Layout.AllocSize(o.alloca.Elem)
	if o.layout = s.ctx.Layout; !certain {
		o.layout = standIn
		size, certain = standIn.AllocSize(o.alloca.Elem)
	}
	count := uint64(1)
	if len(o.alloca.Args) > 0 && certain {
		count, certain = unsignedValue(o.alloca.Args[0])
	}
	high, total := bits.Mul64(size, count)
	switch o.size = total; {
	case o.alloca.Flags&(ir.InAlloca|ir.SwiftError) != 0:
		o.refuse(special, nil)
	case !certain, high != 0, total > maxSize:
		o.refuse(unknownSize, nil)
	}
}

func unsignedValue(v ir.Value) (uint64, bool) {
	if c, ok := v.(*ir.ConstInt); ok {
		return c.Uint64()
	}
	return 0, false
}

func (s *splitter) derive(o *object, pointer *ir.Inst, offset uint64) {
	o.pointers, s.places[pointer.ID] = append(o.pointers, pointer), place{o, offset}
}

func (s *splitter) scanUse(o *object, u user) {
	switch inst := u.Inst; {
	case inst.Op == ir.OpGetElementPtr && inst.Typ.IsPointer():
		if offset, why := o.offsetAfter(inst, u.offset); why == "" {
			s.derive(o, inst, offset)
		} else {
			o.refuse(why, inst)
		}
		return
	case (inst.Op == ir.OpBitCast || inst.Op == ir.OpAddrSpaceCast) && inst.Typ.IsPointer():
		s.derive(o, inst, u.offset)
		return
	case inst.Op == ir.OpPhi, inst.Op == ir.OpSelect:
		o.merges = append(o.merges, inst)
		return
	case inst.Flags.Has(ir.Volatile):
		o.refuse(volatile, inst)
	case inst.Op == ir.OpLoad: // no other thread can reach the object, so an atomic access orders nothing
		o.addMembers(loads, inst.Typ, u)
	case inst.Op == ir.OpStore && u.Index == 1 && o.isLargeZero(inst.Args[0]):
		size, _ := o.layout.StoreSize(inst.Args[0].Type())
		o.add(fills, u.offset, size, nil, inst)
	case inst.Op == ir.OpStore && u.Index == 1:
		o.addMembers(stores, inst.Args[0].Type(), u)
	case inst.Op == ir.OpCall:
		s.scanCall(o, u)
	default:
		o.refuse(escapes, inst)
	}
	o.users = append(o.users, u)
}

func (s *splitter) scanCall(o *object, u user) {
	call := u.Inst
	in := call.Intrinsic()
	switch {
	case in.IsLifetime(), in == ir.IntrFakeUse, in == ir.IntrAssume && u.Index >= len(call.CallArgs()):
		return
	case !in.IsMemset() && !in.IsMemTransfer(), len(call.Call.Bundles) > 0, in == ir.IntrMemcpyAtomic, in == ir.IntrMemmoveAtomic:
		o.refuse(escapes, call)
		return
	}
	length, isConstant := unsignedValue(call.Args[2])
	switch {
	case !ir.Identical(call.Args[3], ir.False):
		o.refuse(volatile, call)
	case !isConstant:
		o.refuse(variableLength, call)
	case in.IsMemset():
		o.add(fills, u.offset, length, nil, call)
	case u.Index == 0:
		o.add(copiesIn, u.offset, length, nil, call)
	default:
		o.add(copiesOut, u.offset, length, nil, call)
	}
}

// offsetAfter follows a getelementptr that stays within the object.
func (o *object) offsetAfter(gep *ir.Inst, start uint64) (uint64, refusal) {
	offset := int64(start)
	for i, step := range irutil.Steps(o.layout, gep.Elem, gep.Args[1:]) {
		index, isConstant := gep.Args[1+i].(*ir.ConstInt)
		if !isConstant {
			return 0, variableOffset
		}
		n, fits := index.Int64()
		switch {
		case fits && n == 0:
		case !step.IsKnown:
			return 0, needsLayout
		case step.IsField:
			offset += int64(step.Bytes)
		case !fits, n > maxSize, n < -maxSize, step.Bytes > maxSize:
			return 0, outOfBounds
		default:
			offset += n * int64(step.Bytes)
		}
		if offset < 0 || offset > int64(o.size) {
			return 0, outOfBounds
		}
	}
	return uint64(offset), ""
}

func (o *object) add(kind accessKind, start, size uint64, t *ir.Type, inst *ir.Inst) {
	if start > o.size || size > o.size-start {
		o.refuse(outOfBounds, inst)
	} else if size > 0 {
		o.accesses = append(o.accesses, access{kind, start, start + size, t, inst})
	}
}

func (o *object) addMembers(kind accessKind, t *ir.Type, u user) {
	budget := maxMembers
	if !o.walk(t, u.offset, &budget, func(leaf *ir.Type, offset, size uint64) { o.add(kind, offset, size, leaf, u.Inst) }) {
		o.refuse(tooLarge, u.Inst)
	}
}

// walk visits the members of a type that are no aggregates, and reports whether it got to the end.
func (o *object) walk(t *ir.Type, offset uint64, budget *int, visit func(leaf *ir.Type, offset, size uint64)) bool {
	size, certain := o.layout.StoreSize(t)
	if *budget--; *budget < 0 || !certain || t == ir.X86AMX {
		return false
	}
	if !t.IsAggregate() {
		visit(t, offset, size)
		return true
	}
	for i := range t.Len() {
		start, certain := o.layout.MemberOffset(t, i)
		if !certain || !o.walk(t.Member(i), offset+start, budget, visit) {
			return false
		}
	}
	return true
}

// isLargeZero reports whether a stored value is zeroinitializer with too many members to take one by one.
func (o *object) isLargeZero(v ir.Value) bool {
	if _, isZero := v.(*ir.ConstZero); !isZero || !v.Type().IsAggregate() {
		return false
	}
	budget := maxMembers
	_, certain := o.layout.StoreSize(v.Type())
	return certain && o.layout != standIn && !o.walk(v.Type(), 0, &budget, func(*ir.Type, uint64, uint64) {})
}

// isScalar reports whether the alloca can be promoted as it is.
func (s *splitter) isScalar(o *object) bool {
	return !o.alloca.Elem.IsAggregate() &&
		!slices.ContainsFunc(o.pointers, func(pointer *ir.Inst) bool { return s.places[pointer.ID].offset != 0 }) &&
		!slices.ContainsFunc(o.users, func(u user) bool {
			_, t := u.Inst.Access()
			in := u.Inst.Intrinsic()
			return t != nil && t != o.alloca.Elem || in.IsMemset() || in.IsMemTransfer()
		})
}
