package interp

import (
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// scalar is an integer, a float or a pointer.
type scalar struct {
	bits   word
	undef  word // the bits that each use may see differently; they are zero in bits
	poison bool
	from   *provenance // of a pointer into an object
}

// value lists the scalars of a vector or aggregate in order. Values are never changed in place.
type value []scalar

var poison = scalar{poison: true}

func undef(width int) scalar  { return scalar{undef: ones(width)} }
func integer(n uint64) scalar { return scalar{bits: small(n)} }

func truth(b bool) scalar {
	if b {
		return integer(1)
	}
	return integer(0)
}

func poisonIf(broken bool, bits word) scalar {
	if broken {
		return poison
	}
	return scalar{bits: bits}
}

func (s scalar) isDefined() bool { return !s.poison && s.undef.isZero() }

// allows reports whether the bits of t refine those of s.
func (s scalar) allows(t scalar) bool {
	return s.poison || !t.poison && s.bits.xor(t.bits).or(t.undef).without(s.undef).isZero()
}

func (s scalar) String() string {
	switch {
	case s.poison:
		return "poison"
	case s.from != nil:
		return fmt.Sprintf("%s%+d", s.from.object.name, int64(s.bits.lo-s.from.object.address))
	case !s.undef.isZero():
		return fmt.Sprintf("%#x with undef bits %#x", s.bits.number(maxWidth, false), s.undef.number(maxWidth, false))
	}
	return fmt.Sprintf("%#x", s.bits.number(maxWidth, false))
}

// leaf is the place of one scalar in a type.
type leaf struct {
	typ           *ir.Type
	offset, width int
}

// shape is a type as it lies in memory.
type shape struct {
	leaves            []leaf
	storeSize, stride int
	align             uint64
}

const pointerWidth, pointerSize = 64, 8

func widthOf(t *ir.Type) int {
	if t = t.Scalar(); t.IsPointer() {
		return pointerWidth
	}
	return t.Bits()
}

func (p *program) shapeOf(t *ir.Type) *shape {
	if s := p.shapes[t]; s != nil {
		return s
	}
	storeSize, _ := p.layout.StoreSize(t)
	stride, sized := p.layout.AllocSize(t)
	align, _ := p.layout.ABIAlign(t)
	s := &shape{storeSize: int(storeSize), stride: int(stride), align: align}
	switch {
	case t == ir.Void:
	case !sized || stride > maxObjectSize:
		refuse("the type " + t.String())
	case t.IsInt() && t.Bits() <= maxWidth, t == ir.Float, t == ir.Double, t.IsPointer():
		s.leaves = []leaf{{t, 0, widthOf(t)}}
	case t.IsAggregate(), t.IsVector():
		for i := range t.Len() {
			for _, l := range p.shapeOf(t.Member(i)).leaves {
				l.offset += p.memberOffset(t, int(i))
				s.leaves = append(s.leaves, l)
			}
		}
	default:
		refuse("the type " + t.String())
	}
	p.shapes[t] = s
	return s
}

func (p *program) memberOffset(t *ir.Type, i int) int {
	switch t.Kind() {
	case ir.StructKind:
		offset, _ := p.layout.FieldOffset(t, i)
		return int(offset)
	case ir.VectorKind:
		return i * widthOf(t) / 8
	}
	return i * p.shapeOf(t.Elem()).stride
}

// filled returns the value of type t that has fill's result in each scalar.
func (p *program) filled(t *ir.Type, fill func(leaf) scalar) value {
	leaves := p.shapeOf(t).leaves
	v := make(value, len(leaves))
	for i, l := range leaves {
		v[i] = fill(l)
	}
	return v
}

func (m *machine) constant(c ir.Constant) value {
	if v, ok := m.constants[c]; ok {
		return v
	}
	var v value
	switch c := c.(type) {
	case *ir.ConstInt:
		v = m.filled(c.Type(), func(l leaf) scalar { return scalar{bits: wrapped(c.Big(), l.width)} })
	case *ir.ConstFloat:
		_, bits := c.Bits()
		v = m.filled(c.Type(), func(leaf) scalar { return integer(bits) })
	case *ir.ConstZero:
		v = m.filled(c.Type(), func(leaf) scalar { return scalar{} })
	case *ir.ConstUndef:
		v = m.filled(c.Type(), func(l leaf) scalar { return undef(l.width) })
	case *ir.ConstPoison:
		v = m.filled(c.Type(), func(leaf) scalar { return poison })
	case *ir.ConstSplat:
		v = slices.Repeat(m.constant(c.Lane), len(m.shapeOf(c.Type()).leaves))
	case *ir.ConstString:
		v = m.filled(c.Type(), func(l leaf) scalar { return integer(uint64(c.Bytes[l.offset])) })
	case *ir.ConstAggregate:
		for _, member := range c.Members {
			v = append(v, m.constant(member)...)
		}
	case *ir.ConstExpr:
		operands, args := make([]ir.Value, len(c.Args)), make([]value, len(c.Args))
		for i, arg := range c.Args {
			operands[i], args[i] = arg, m.constant(arg)
		}
		return m.compute(&c.Operation, operands, args)
	case *ir.Alias:
		return m.constant(c.Target)
	case ir.Global:
		return value{m.global(c).pointer()}
	default:
		refuse(irtext.FormatValue(c))
	}
	if !slices.ContainsFunc(v, func(s scalar) bool { return m.withGuessedProvenance(s).from != nil }) {
		m.constants[c] = v
	}
	return v
}
