package irtext

import (
	"math"

	"github.com/gopt/gopt/ir"
)

func (p *parser) predicate(op ir.Opcode) ir.Predicate {
	first, last := ir.EQ, ir.SLE
	if op == ir.OpFCmp {
		first, last = ir.FloatFalse, ir.FloatTrue
	}
	for pred := first; pred <= last; pred++ {
		if p.acceptWord(pred.String()) {
			return pred
		}
	}
	p.failExpected("a predicate of " + op.String())
	return 0
}

// operation reads the operands of what can be an instruction or, if expr is set, a constant expression.
func (p *parser) operation(o *ir.Operation, expr *ir.ConstExpr) {
	if o.Op == ir.OpGetElementPtr {
		p.getElementPtr(o, expr)
		return
	}
	start := p.start
	first := p.operand()
	o.Typ = first
	switch op := o.Op; {
	case op.IsCast():
		p.expectWord("to")
		if o.Typ = p.firstClassType(); op == ir.OpBitCast {
			o.Op = ir.BitCastOp(first, o.Typ)
		}
	case op.IsBinary(), op == ir.OpICmp, op == ir.OpFCmp:
		if p.expect(','); expr != nil {
			p.operand()
		} else {
			p.values.push(p.value(first))
		}
		if !op.IsBinary() {
			o.Typ = first.WithScalar(ir.I1)
		}
	case op == ir.OpSelect:
		o.Typ = p.nextOperand()
		p.nextOperand()
	case op == ir.OpExtractValue:
		o.Typ = p.memberIndices(first)
	case op == ir.OpInsertValue:
		p.nextOperand()
		p.memberIndices(first)
	case op == ir.OpExtractElement, op == ir.OpInsertElement, op == ir.OpShuffleVector:
		if !first.IsVector() {
			failAt(start, op.String()+" needs a vector, not "+first.String())
		}
		if p.nextOperand(); op == ir.OpExtractElement {
			o.Typ = first.Elem()
		} else if last := p.nextOperand(); op == ir.OpShuffleVector {
			o.Typ = last.WithScalar(first.Elem())
		}
	}
}

// memberIndices reads the path of extractvalue or insertvalue, and returns the type that it leads to.
func (p *parser) memberIndices(t *ir.Type) *ir.Type {
	p.expect(',')
	for more := true; more; more = p.more() {
		start := p.start
		index := p.unsigned("an index", math.MaxUint32)
		if !t.IsAggregate() || t.Member(index) == nil {
			failAt(start, t.String()+" has no such member")
		}
		t = t.Member(index)
		p.values.push(p.intConstant(ir.I32, int64(index)))
	}
	return t
}

func (p *parser) getElementPtr(o *ir.Operation, expr *ir.ConstExpr) {
	o.Elem = p.explicitType(ir.OpGetElementPtr, (*parser).typ)
	start, mark := p.start, p.values.mark()
	base := p.operand()
	if !base.Scalar().IsPointer() {
		failAt(start, "getelementptr needs a pointer, not "+base.String())
	}
	shape, reached := base, o.Elem
	for arg := 1; p.more(); arg++ {
		if expr != nil && p.acceptWord("inrange") {
			expr.InRangeArg = arg
		}
		start = p.start
		if t := p.operand(); t.IsVector() {
			shape = t
		}
		if arg > 1 {
			inner := reached.Indexed(p.values.items[mark+arg])
			if inner == nil {
				failAt(start, "this index selects nothing in "+reached.String())
			}
			reached = inner
		}
	}
	o.Typ = shape.WithScalar(p.pointerTo(reached, base.AddrSpace()))
}
