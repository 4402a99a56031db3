package irtext

import (
	"fmt"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

func (p *printer) typ(t *ir.Type) { p.text(t.String()) }

// operand prints a value after its type.
func (p *printer) operand(v ir.Value) {
	p.out = append(append(p.out, v.Type().String()...), ' ')
	p.value(v)
}

func (p *printer) global(s *ir.Symbol) {
	p.text("@")
	if s.Name == "" {
		p.number(int64(p.globalNumber(s)))
	} else {
		p.out = ir.AppendName(p.out, s.Name)
	}
}

func (p *printer) value(v ir.Value) {
	switch v := v.(type) {
	case *ir.Inst:
		p.local(v.Name, v.ID, v.Number)
	case *ir.Param:
		p.local(v.Name, v.ID, v.Number)
	case *ir.ConstInt:
		p.integer(v)
	case *ir.Function:
		p.global(&v.Symbol)
	case *ir.MDNode:
		p.node(v)
	case *ir.Block:
		p.block(v)
	case *ir.InlineAsm:
		p.inlineAsm(v)
	case ir.Constant:
		p.constant(v)
	case ir.Metadata:
		p.metadata(v)
	}
}

func (p *printer) integer(c *ir.ConstInt) {
	switch v, fits := c.Int64(); {
	case c.Type() == ir.I1 && v == 0:
		p.text("false")
	case c.Type() == ir.I1:
		p.text("true")
	case fits:
		p.number(v)
	default:
		p.out = c.Big().Append(p.out, 10)
	}
}

func (p *printer) constant(c ir.Constant) {
	switch c := c.(type) {
	case *ir.ConstFloat:
		if p.module.Dialect.Has(feature.TypedFloatLiterals) {
			p.out = appendFloat(p.out, c)
		} else {
			p.out = appendOldFloat(p.out, c)
		}
	case *ir.ConstZero:
		switch c.Type().Kind() {
		case ir.ByteKind:
			p.text("0")
		case ir.PointerKind:
			p.text("null")
		case ir.TokenKind:
			p.text("none")
		default:
			p.text("zeroinitializer")
		}
	case *ir.ConstUndef:
		p.text("undef")
	case *ir.ConstPoison:
		p.text("poison")
	case *ir.ConstString:
		p.text("c")
		p.quoted(c.Bytes)
	case *ir.ConstAggregate:
		p.aggregate(c)
	case *ir.ConstSplat:
		p.splat(c)
	case *ir.ConstExpr:
		p.constantExpr(c)
	case *ir.ConstBlockAddress:
		p.text("blockaddress(")
		p.global(&c.Block.Parent.Symbol)
		p.text(", ")
		p.block(c.Block)
		p.text(")")
	case *ir.ConstWrapper:
		p.text(c.Keyword)
		if len(c.Args) == 1 {
			p.text(" ")
			p.value(c.Args[0])
		} else {
			p.members(" (", c.Args, ")")
		}
	case ir.Global:
		p.global(c.Sym())
	}
}

func (p *printer) members(opening string, members []ir.Constant, closing string) {
	p.text(opening)
	for i, member := range members {
		p.comma(i)
		p.operand(member)
	}
	p.text(closing)
}

func (p *printer) aggregate(c *ir.ConstAggregate) {
	switch t := c.Type(); {
	case t.IsVector():
		p.members("<", c.Members, ">")
	case t.Kind() == ir.ArrayKind:
		p.members("[", c.Members, "]")
	case len(c.Members) == 0:
		p.text("zeroinitializer")
	case t.IsPacked():
		p.members("<{ ", c.Members, " }>")
	default:
		p.members("{ ", c.Members, " }")
	}
}

// splat spells the lanes out for a dialect without the keyword.
func (p *printer) splat(c *ir.ConstSplat) {
	switch t := c.Type(); {
	case p.module.Dialect.Has(feature.Splat):
		p.text("splat (")
		p.operand(c.Lane)
		p.text(")")
	case t.IsScalable():
		p.out = fmt.Appendf(p.out, "shufflevector (%s insertelement (%[1]s poison, ", t)
		p.operand(c.Lane)
		p.out = fmt.Appendf(p.out, ", i32 0), %s poison, %s zeroinitializer)", t, t.WithScalar(ir.I32))
	default:
		p.text("<")
		for i := range t.Len() {
			p.textIf(i > 0, ", ")
			p.operand(c.Lane)
		}
		p.text(">")
	}
}

func (p *printer) constantExpr(expr *ir.ConstExpr) {
	if bits := ir.ByteBits(expr); bits != nil {
		p.out = bits.Big().Append(p.out, 10)
		return
	}
	p.text(expr.Op.String())
	p.flags(expr.Flags)
	p.predicate(&expr.Operation)
	if expr.InRange != "" {
		p.text(" inrange(" + expr.InRange + ")")
	}
	args := make([]ir.Value, 0, 8)
	for _, arg := range expr.Args {
		args = append(args, arg)
	}
	p.text(" (")
	p.operation(&expr.Operation, args, expr)
	p.text(")")
}

func (p *printer) inlineAsm(asm *ir.InlineAsm) {
	p.text("asm ")
	p.textIf(asm.SideEffect, "sideeffect ")
	p.textIf(asm.AlignStack, "alignstack ")
	p.textIf(asm.IntelDialect, "inteldialect ")
	p.textIf(asm.MayThrow, "unwind ")
	p.quoted(asm.Text)
	p.text(", ")
	p.quoted(asm.Constraints)
}
