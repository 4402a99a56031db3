package pointers

import (
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// constants gives constants typed pointers, once the globals have their types.
type constants struct {
	shapes  typeMap
	offsets offsets
}

// natural converts a constant to the type that needs no cast.
func (cs constants) natural(c ir.Constant) ir.Constant {
	switch c := c.(type) {
	case ir.Global, *ir.ConstInt, *ir.ConstFloat, *ir.ConstString:
		return c
	case *ir.ConstBlockAddress:
		return ir.NewBlockAddress(cs.shapes.of(c.Type()), c.Block)
	case *ir.ConstWrapper:
		args, _ := retype.MapEach(c.Args, cs.natural)
		return ir.NewWrapper(c.Keyword, args...)
	case *ir.ConstExpr:
		return cs.expression(c)
	}
	return cs.generic(c)
}

// generic converts a constant, which may be nil, to the type with i8* for each pointer.
func (cs constants) generic(c ir.Constant) ir.Constant {
	if c == nil {
		return nil
	}
	return cs.as(c, cs.shapes.of(c.Type()))
}

// as converts a constant to a type of its shape.
func (cs constants) as(c ir.Constant, t *ir.Type) ir.Constant {
	switch c := c.(type) {
	case *ir.ConstAggregate:
		var i uint64
		members, changed := retype.MapEach(c.Members, func(member ir.Constant) ir.Constant {
			i++
			return cs.as(member, t.Member(i-1))
		})
		if !changed && t == c.Type() {
			return c
		}
		return ir.NewAggregate(t, members...)
	case *ir.ConstSplat:
		return ir.NewSplat(t, cs.as(c.Lane, t.Elem()))
	case *ir.ConstZero, *ir.ConstUndef, *ir.ConstPoison:
		return cs.cast(c, t)
	}
	return cs.cast(cs.natural(c), t)
}

// cast gives a constant that is already converted another type.
func (cs constants) cast(c ir.Constant, t *ir.Type) ir.Constant {
	if c.Type() == t {
		return c
	}
	if retyped := retype.Blank(c, t); retyped != nil {
		return retyped
	}
	if expr, ok := c.(*ir.ConstExpr); ok && expr.Op == ir.OpIntToPtr {
		retyped := *expr
		retyped.Typ = t
		return &retyped
	}
	if operation, zeros := toFirstMember[ir.Constant](cs.offsets, c, t); zeros != nil {
		return &ir.ConstExpr{Operation: operation, Args: append([]ir.Constant{c}, zeros...)}
	}
	return irutil.BitCast(c, t)
}

func (cs constants) expression(c *ir.ConstExpr) ir.Constant {
	expr, convert := *c, cs.generic
	if c.Op.IsCast() || c.Op == ir.OpGetElementPtr {
		convert = cs.natural
	}
	expr.Typ = cs.shapes.of(c.Typ)
	expr.Args, _ = retype.MapEach(c.Args, convert)
	switch operand := expr.Args[0]; {
	case c.Op == ir.OpBitCast && c.Typ.IsPointer() && operand.Type().IsPointer():
		return operand
	case c.Op == ir.OpAddrSpaceCast:
		expr.Typ = pointingTo(expr.Typ, operand.Type().Scalar().Elem())
	case c.Op == ir.OpGetElementPtr:
		expr.Elem = cs.leadingType(operand.Type().Scalar().Elem(), cs.shapes.of(c.Elem))
		if c.InRange == "" && c.InRangeArg == 0 {
			expr.Args = asMemberAddress(cs.offsets, &expr.Operation, expr.Args, nil)
		}
		expr.Typ = addressType(&expr.Operation, expr.Args)
		expr.Args = append([]ir.Constant{cs.cast(operand, pointingTo(operand.Type(), expr.Elem))}, expr.Args[1:]...)
	}
	return &expr
}

// leadingType returns t or a first member of it if that has a shape, and otherwise the shape.
func (cs constants) leadingType(t, shape *ir.Type) *ir.Type {
	for depth := 1; cs.shapes.of(t) != shape; depth++ {
		if depth == maxLeading || !hasFirstMember(t) {
			return shape
		}
		t = firstMember(t)
	}
	return t
}
