package pointsto

import "github.com/gopt/gopt/ir"

func (b *builder) global(g ir.Global) *Object {
	if b.globals[g] == nil {
		size := int64(unbounded)
		if v, ok := g.(*ir.Variable); ok {
			size = sizeOrFar(b.layout.AllocSize(v.ValueType))
		}
		b.globals[g] = b.newObject(g, size)
	}
	return b.globals[g]
}

// constant returns the variable of a constant, and lets what it turns into an integer escape.
func (b *builder) constant(c ir.Constant) ref {
	switch c := c.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstString, *ir.ConstUndef, *ir.ConstPoison:
		return nothing
	case *ir.ConstZero:
		if b.nullIsValid && b.holdsPointers(c.Type()) {
			return outside
		}
		return nothing
	}
	v, ok := b.constants[c]
	if !ok {
		v = b.newConstant(c)
		b.constants[c] = v
	}
	return v
}

func (b *builder) newConstant(c ir.Constant) ref {
	v, passesOn := b.newVariable(), false
	switch c := c.(type) {
	case ir.Global:
		b.pointAt(v, b.global(c))
		if _, isCode := c.(*ir.Function); isCode { // its bytes may be anything, as its prefix data is
			b.flow(outside, b.cell(b.global(c), everything, storesFrom))
		}
		return v
	case *ir.ConstAggregate, *ir.ConstSplat:
		passesOn = true
	case *ir.ConstExpr:
		if c.Op == ir.OpGetElementPtr {
			for _, index := range c.Args[1:] {
				b.constant(index)
			}
			b.addMove(b.constant(c.Args[0]), v, move{expr: c})
			return v
		}
		passesOn = c.Op == ir.OpBitCast
	}
	if !passesOn {
		v = outside
	}
	for _, part := range ir.Parts(c) {
		b.flow(b.constant(part), v)
	}
	return v
}

// initialize stores a global's initializer. The elements of an array share their cells.
func (b *builder) initialize(address ref, at Offsets, c ir.Constant) {
	t := c.Type()
	aggregate, hasMembers := c.(*ir.ConstAggregate)
	switch {
	case !b.holdsPointers(t):
		if b.constant(c); !isZero(c) || b.nullIsValid {
			b.addAccess(storesFrom, address, outside, Span{at, b.sizeOf(t)})
		}
	case !hasMembers || t.IsVector():
		b.addAccess(storesFrom, address, b.constant(c), Span{at, b.sizeOf(t)})
		if _, isComputed := c.(*ir.ConstExpr); isComputed && t.IsAggregate() {
			b.addAccess(storesFrom, address, outside, Span{at, b.sizeOf(t)})
		}
	case t.Kind() == ir.ArrayKind:
		at = at.plus(b.elements(t))
		for _, element := range aggregate.Members {
			b.initialize(address, at, element)
		}
	default:
		for i, field := range aggregate.Members {
			b.initialize(address, at.plus(b.field(t, i)), field)
		}
	}
}
