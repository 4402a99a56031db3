package main

import (
	"slices"
	"strconv"
	"text/scanner"

	"github.com/gopt/gopt/ir"
)

// A value is an IR value with its type in the language. For a place, it is the address and the type of what is there.
type value struct {
	ir  ir.Value
	typ *typ
}

// An operator has opcodes or, if it compares, predicates.
type operator struct {
	precedence         int
	intOp, floatOp     ir.Opcode
	intPred, floatPred ir.Predicate
}

var operators = map[string]operator{
	"<": {precedence: 1, intPred: ir.SLT, floatPred: ir.FloatOLT},
	">": {precedence: 1, intPred: ir.SGT, floatPred: ir.FloatOGT},
	"+": {precedence: 2, intOp: ir.OpAdd, floatOp: ir.OpFAdd},
	"-": {precedence: 2, intOp: ir.OpSub, floatOp: ir.OpFSub},
	"*": {precedence: 3, intOp: ir.OpMul, floatOp: ir.OpFMul},
}

func (c *compiler) expression() value { return c.operation(1) }

func (c *compiler) expressionOf(want *typ) ir.Value {
	at := c.at
	v := c.expression()
	if v.typ != want {
		fail(at, "expected %s, found %s", want.name, v.typ.name)
	}
	return v.ir
}

// operation reads operands, and the operators between them that bind at least as tightly as precedence.
func (c *compiler) operation(precedence int) value {
	x := c.operand()
	for operators[c.token].precedence >= precedence {
		at := c.at
		op := operators[c.next()]
		y := c.operation(op.precedence + 1)
		if x.typ != y.typ || x.typ != c.intType && x.typ != c.floatType {
			fail(at, "expected two ints or two floats, found %s and %s", x.typ.name, y.typ.name)
		}
		c.locate(at)
		x = c.apply(op, x, y)
	}
	return x
}

func (c *compiler) apply(op operator, x, y value) value {
	switch isComparison := op.intOp == ir.OpInvalid; {
	case isComparison && x.typ == c.intType:
		return value{c.b.ZExt(c.b.ICmp(op.intPred, x.ir, y.ir), ir.I32), c.intType}
	case isComparison:
		return value{c.b.ZExt(c.b.FCmp(op.floatPred, x.ir, y.ir), ir.I32), c.intType}
	case x.typ == c.intType:
		return value{c.b.Binary(op.intOp, x.ir, y.ir), x.typ}
	}
	return value{c.b.Binary(op.floatOp, x.ir, y.ir), x.typ}
}

func (c *compiler) operand() value {
	switch {
	case c.kind == scanner.Int:
		n, err := strconv.ParseInt(c.token, 0, 32)
		return c.literal(c.intType, n, err)
	case c.kind == scanner.Float:
		x, err := strconv.ParseFloat(c.token, 64)
		return c.literal(c.floatType, x, err)
	case c.kind == scanner.String:
		text, err := strconv.Unquote(c.token)
		return c.literal(c.stringType, text, err)
	case c.accept("("):
		v := c.expression()
		c.expect(")")
		return v
	}
	name, at := c.name()
	if c.accept("(") {
		return c.call(name, at)
	}
	address := c.place(name, at)
	return value{c.b.Load(address.typ.IR(), address.ir), address.typ}
}

func (c *compiler) literal(t *typ, goValue any, err error) value {
	if err != nil {
		fail(c.at, "%s is not a valid %s", c.token, t.name)
	}
	c.next()
	return value{c.b.Const(t.IR(), goValue), t}
}

func (c *compiler) place(name string, at scanner.Position) value {
	address, isDeclared := c.variables[name]
	if !isDeclared {
		fail(at, "%s is not a variable", name)
	}
	for c.accept(".") {
		name, at := c.name()
		t := address.typ
		i := slices.IndexFunc(t.fields, func(f field) bool { return f.name == name })
		if i < 0 {
			fail(at, "%s has no field %s", t.name, name)
		}
		address = value{c.b.FieldAddr(t.IR(), address.ir, i), t.fields[i].typ}
	}
	return address
}

func (c *compiler) call(name string, at scanner.Position) value {
	if t := c.types[name]; t != nil && t.IR().IsAggregate() {
		made := ir.Value(ir.Poison(t.IR()))
		for i, member := range c.arguments(at, t.fields, false) {
			made = c.b.InsertValue(made, member, i)
		}
		return value{made, t}
	}
	f := c.functions[name]
	if f == nil {
		fail(at, "%s is not a function or a struct", name)
	}
	args := c.arguments(at, f.params, f.ValueType.IsVariadic())
	c.locate(at)
	return value{c.b.Call(f.Function, args...), f.result}
}

func (c *compiler) arguments(at scanner.Position, params []field, isVariadic bool) (args []ir.Value) {
	c.list(")", func() {
		if len(args) < len(params) {
			args = append(args, c.expressionOf(params[len(args)].typ))
		} else {
			args = append(args, c.expression().ir)
		}
	})
	if len(args) < len(params) || len(args) > len(params) && !isVariadic {
		fail(at, "expected %d arguments, found %d", len(params), len(args))
	}
	return args
}
