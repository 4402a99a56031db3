package interp

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// Each object has a slot of addresses to itself, far from any number that a program computes.
const (
	firstSlot     = 0x5a3c_0000_0000
	slotSize      = 1 << 18
	maxObjectSize = slotSize / 4
)

// cell is a byte of memory.
type cell struct {
	bits, undef uint8
	poison      bool
	from        *provenance
}

func (c cell) scalar() scalar {
	return scalar{bits: small(uint64(c.bits)), undef: small(uint64(c.undef)), poison: c.poison}
}

func cellOf(s scalar, index int) cell {
	return cell{uint8(s.bits.shr(8 * index).lo), uint8(s.undef.shr(8 * index).lo), s.poison, s.from}
}

type lifeStage uint8

const (
	alive   lifeStage = iota
	dormant           // an alloca outside its lifetime markers
	freed
)

type object struct {
	name     string
	address  uint64
	cells    []cell
	stage    lifeStage
	constant bool
	onHeap   bool
	owner    *frame       // of an alloca or a byval copy
	function *ir.Function // whose address this is

	direct, guessed provenance
	// stored marks the bytes that the current call from outside has written, in an object that other threads know.
	stored []bool
	// view is what the world last saw of the object, until the object changes.
	view *view
}

// provenance says which object a pointer may access, and through which parameters it came.
type provenance struct {
	object *object
	loan   *loan
}

func (o *object) pointer() scalar { return scalar{bits: small(o.address), from: &o.direct} }

func (o *object) forget() {
	for i := range o.cells {
		o.cells[i] = cell{undef: 0xff}
	}
	o.view = nil
}

// allocate returns an uninitialised object that has the given alignment and no greater one.
func (m *machine) allocate(name string, size, align uint64) *object {
	if size > maxObjectSize || align > maxObjectSize/2 {
		panic(halt{outOfSteps, "an object is too large"})
	}
	o := &object{name: name, cells: make([]cell, size)}
	o.address = m.nextAddress() + maxObjectSize + align
	o.direct.object, o.guessed.object = o, o
	o.forget()
	m.objects = append(m.objects, o)
	return o
}

func (m *machine) nextAddress() uint64 { return firstSlot + uint64(len(m.objects))*slotSize }

func (m *machine) allocateOnStack(f *frame, name string, t *ir.Type, count, align uint64) *object {
	s := m.shapeOf(t)
	if align == 0 {
		align = s.align
	}
	o := m.allocate(name, min(count, slotSize)*uint64(s.stride), align)
	o.owner, f.allocas = f, append(f.allocas, o)
	return o
}

// withGuessedProvenance lets an address that was an integer access the object that lies there.
func (m *machine) withGuessedProvenance(s scalar) scalar {
	if slot := (s.bits.lo - firstSlot) / slotSize; s.from == nil && s.isDefined() && s.bits.hi == 0 &&
		slot < uint64(len(m.objects)) {
		s.from = &m.objects[slot].guessed
	}
	return s
}

func (s scalar) offset() uint64 { return s.bits.lo - s.from.object.address }

// isInBounds reports whether size bytes at s lie in its object, which need not be alive.
func (s scalar) isInBounds(size uint64) bool {
	if s.from == nil || !s.isDefined() {
		return false
	}
	length := uint64(len(s.from.object.cells))
	return s.offset() <= length && size <= length-s.offset()
}

// mode is a set of ways to access memory.
type mode uint8

const (
	read mode = 1 << iota
	write
)

func (how mode) String() string { return [...]string{"nothing", "a read", "a write", "an access"}[how] }

// access returns the bytes that a pointer leads to, after all checks that it may access them.
func (m *machine) access(pointer scalar, size, align uint64, how mode) []cell {
	if size == 0 {
		return nil
	}
	if !pointer.isInBounds(size) {
		undefined("%v of %d bytes at %v is out of bounds", how, size, pointer)
	}
	o, offset := pointer.from.object, pointer.offset()
	switch {
	case align > 1 && pointer.bits.lo%align != 0:
		undefined("%v is not aligned to %d", pointer, align)
	case o.stage == dormant && how == read:
		return slices.Repeat([]cell{{poison: true}}, int(size))
	case o.stage != alive:
		undefined("%v of %v outside its lifetime", how, pointer)
	case o.constant && how != read:
		undefined("a write to the constant %v", pointer)
	}
	if !o.constant {
		m.checkAccess(span{o, offset, offset + size}, pointer.from, how)
	}
	if how != read {
		m.changes++
		o.view = nil
		for i := offset; o.stored != nil && i < offset+size; i++ {
			o.stored[i] = true
		}
	}
	return o.cells[offset : offset+size]
}

// byteAt returns where the byte of this significance lies, among those of a scalar.
func (p *program) byteAt(significance, size int) int {
	if p.bigEndian {
		return size - 1 - significance
	}
	return significance
}

func (m *machine) decodeScalar(cells []cell, isPointer bool) scalar {
	s := scalar{from: cells[0].from}
	for i := range cells {
		c := cells[m.byteAt(i, len(cells))]
		if c.poison {
			return poison
		}
		s.bits, s.undef = s.bits.or(small(uint64(c.bits)).shl(8*i)), s.undef.or(small(uint64(c.undef)).shl(8*i))
		if c.from != s.from {
			s.from = nil
		}
	}
	if isPointer {
		return m.withGuessedProvenance(s)
	}
	s.from = nil
	return s
}

func (p *program) storedShape(t *ir.Type) *shape {
	if t.IsVector() && widthOf(t)%8 != 0 {
		refuse(t.String() + " in memory")
	}
	return p.shapeOf(t)
}

func (m *machine) load(t *ir.Type, pointer scalar, align uint64) value {
	cells := m.access(pointer, uint64(m.storedShape(t).storeSize), align, read)
	return m.filled(t, func(l leaf) scalar {
		s := m.decodeScalar(cells[l.offset:][:(l.width+7)/8], l.typ.IsPointer())
		s.bits, s.undef = s.bits.trunc(l.width), s.undef.trunc(l.width)
		return s
	})
}

func (m *machine) store(t *ir.Type, v value, pointer scalar, align uint64) {
	m.encode(t, v, m.access(pointer, uint64(m.storedShape(t).storeSize), align, write), cell{undef: 0xff})
}

func (p *program) encode(t *ir.Type, v value, cells []cell, padding cell) {
	for i := range cells {
		cells[i] = padding
	}
	for i, l := range p.storedShape(t).leaves {
		size := (l.width + 7) / 8
		for b := range size {
			cells[l.offset+p.byteAt(b, size)] = cellOf(v[i], b)
		}
	}
}

func isInterposable(g ir.Global) bool {
	linkage := g.Sym().Linkage
	return linkage == ir.WeakAny || linkage == ir.LinkOnce || linkage == ir.Common || linkage == ir.ExternWeak
}

// global returns the object of a variable or function. The world gives the contents of one that it may define.
func (m *machine) global(g ir.Global) *object {
	name := g.Sym().Ref()
	if o := m.globals[name]; o != nil {
		return o
	}
	v, ok := g.(*ir.Variable)
	if !ok {
		o := m.allocate(name, 0, 1)
		o.function, o.constant, m.globals[name] = g.(*ir.Function), true, o
		return o
	}
	s, align := m.shapeOf(v.ValueType), v.Align.Bytes()
	if align == 0 {
		align, _ = m.layout.PrefAlign(v.ValueType)
	}
	o := m.allocate(name, uint64(s.stride), align)
	o.constant, m.globals[name] = v.IsConstant, o
	if v.Init == nil || isInterposable(v) || v.ExternallyInitialized {
		scramble(o.cells, m.diceFor(hashText(name)))
	} else {
		m.encode(v.ValueType, m.constant(v.Init), o.cells, cell{})
	}
	return o
}
