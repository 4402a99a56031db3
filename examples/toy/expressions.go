package main

import (
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

var precedence = map[string]int{"<": 1, ">": 1, "==": 1, "+": 2, "-": 2, "*": 3, "/": 3}

func (c *compiler) expression() value.Value { return c.operatorsAbove(0) }

// expressionOf reads an expression that must have one of the given types.
func (c *compiler) expressionOf(allowed ...types.Type) value.Value {
	at := c.at
	v := c.expression()
	if !slices.ContainsFunc(allowed, v.Type().Equal) {
		var names []string
		for _, t := range allowed {
			names = append(names, typeName(t))
		}
		fail(at, "expected %s, found %s", strings.Join(names, " or "), typeName(v.Type()))
	}
	return v
}

func (c *compiler) operatorsAbove(level int) value.Value {
	x := c.operand()
	for precedence[c.token] > level {
		at := c.at
		operator := c.next()
		y := c.operatorsAbove(precedence[operator])
		x = c.operation(x, operator, y, at)
	}
	return x
}

func (c *compiler) operation(x value.Value, operator string, y value.Value, at scanner.Position) value.Value {
	signature := typeName(x.Type()) + " " + operator + " " + typeName(y.Type())
	switch signature {
	case "int + int":
		return c.block.NewAdd(x, y)
	case "int - int":
		return c.block.NewSub(x, y)
	case "int * int":
		return c.block.NewMul(x, y)
	case "int < int":
		return c.block.NewICmp(enum.IPredSLT, x, y)
	case "int > int":
		return c.block.NewICmp(enum.IPredSGT, x, y)
	case "int == int":
		return c.block.NewICmp(enum.IPredEQ, x, y)
	case "float + float":
		return c.block.NewFAdd(x, y)
	case "float - float":
		return c.block.NewFSub(x, y)
	case "float * float":
		return c.block.NewFMul(x, y)
	case "float / float":
		return c.block.NewFDiv(x, y)
	case "float < float":
		return c.block.NewFCmp(enum.FPredOLT, x, y)
	case "float > float":
		return c.block.NewFCmp(enum.FPredOGT, x, y)
	case "float == float":
		return c.block.NewFCmp(enum.FPredOEQ, x, y)
	}
	fail(at, "%s is not defined", signature)
	return nil
}

func (c *compiler) operand() value.Value {
	switch {
	case c.kind == scanner.Int || c.kind == scanner.Float:
		return c.number()
	case c.accept("("):
		v := c.expression()
		c.expect(")")
		return v
	case c.kind != scanner.Ident:
		c.expected("an expression")
	}
	name, at := c.name()
	if c.accept("(") {
		result := c.call(name, at)
		if result.Type().Equal(types.Void) {
			fail(at, "%s returns nothing", name)
		}
		return result
	}
	address, t := c.place(name, at)
	return c.block.NewLoad(t, address)
}

func (c *compiler) number() value.Value {
	if n, err := strconv.ParseInt(c.token, 10, 64); err == nil {
		c.next()
		return constant.NewInt(intType, n)
	}
	x, err := strconv.ParseFloat(c.token, 64)
	if err != nil || c.kind != scanner.Float {
		c.expected("a 64-bit decimal number")
	}
	c.next()
	return constant.NewFloat(floatType, x)
}

// place returns the address and type of a variable, or of its element if an index follows.
func (c *compiler) place(name string, at scanner.Position) (value.Value, types.Type) {
	slot := c.variables[name]
	if slot == nil {
		fail(at, "there is no variable %s", name)
	}
	if !c.accept("[") {
		return slot, slot.ElemType
	}
	if !slot.ElemType.Equal(arrayType) {
		fail(at, "%s is not an array", name)
	}
	index := c.expressionOf(intType)
	c.expect("]")
	return c.element(c.block.NewLoad(arrayType, slot), index), floatType
}

// call reads what follows the opening parenthesis.
func (c *compiler) call(name string, at scanner.Position) value.Value {
	if b := builtins[name]; b != nil {
		return b.emit(c, c.arguments(b.param)[0])
	}
	callee := c.functions[name]
	if callee == nil {
		fail(at, "there is no function %s", name)
	}
	args := c.arguments(callee.Sig.Params...)
	return c.block.NewCall(callee, args...)
}

func (c *compiler) arguments(params ...types.Type) (args []value.Value) {
	for i, t := range params {
		if i > 0 {
			c.expect(",")
		}
		args = append(args, c.expressionOf(t))
	}
	c.expect(")")
	return args
}
