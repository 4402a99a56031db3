package main

import (
	"maps"
	"text/scanner"

	"github.com/gopt/gopt/debuginfo"
	"github.com/gopt/gopt/ir"
)

// locate sets the location of the instructions that follow.
func (c *compiler) locate(at scanner.Position) { c.b.Loc = c.scope.Location(pos(at)) }

func (c *compiler) statements() {
	c.expect("{")
	for c.locate(c.at); c.token != "}"; c.locate(c.at) {
		if c.b.IsTerminated() {
			c.expected("'}' after a return")
		}
		c.statement()
	}
	c.next()
}

// block compiles statements into first, in a scope of their own, and then jumps to next.
func (c *compiler) block(first, next *ir.Block) {
	scope, variables := c.scope, maps.Clone(c.variables)
	c.b.At, c.scope = ir.AtEnd(first), scope.Block(pos(c.at))
	c.statements()
	if !c.b.IsTerminated() {
		c.b.Br(next)
	}
	c.scope, c.variables = scope, variables
}

func (c *compiler) statement() {
	switch {
	case c.accept("var"):
		name, at := c.name()
		c.expect("=")
		initial := c.expression()
		c.declare(name, initial, c.scope.Local(name, initial.typ.Type, pos(at)))
	case c.accept("while"):
		test, body, done := c.b.NewBlock("while"), c.b.NewBlock("do"), c.b.NewBlock("done")
		c.b.Br(test)
		c.b.At = ir.AtEnd(test)
		c.branch(body, done)
		c.block(body, test)
		c.b.At = ir.AtEnd(done)
	case c.accept("if"):
		then, done := c.b.NewBlock("then"), c.b.NewBlock("done")
		c.branch(then, done)
		c.block(then, done)
		c.b.At = ir.AtEnd(done)
	case c.accept("return"):
		result := c.expressionOf(c.function.result)
		c.b.Ret(result)
	default:
		name, at := c.name()
		if c.accept("(") {
			c.call(name, at)
			return
		}
		address := c.place(name, at)
		c.expect("=")
		v := c.expressionOf(address.typ)
		c.b.Store(v, address.ir)
	}
}

// branch goes to then if the next expression isn't 0.
func (c *compiler) branch(then, otherwise *ir.Block) {
	condition := c.expressionOf(c.intType)
	c.b.CondBr(c.b.ICmp(ir.NE, condition, ir.Zero(ir.I32)), then, otherwise)
}

func (c *compiler) declare(name string, initial value, described *debuginfo.Variable) {
	slot := c.b.Local(initial.typ.IR()).WithName(name)
	described.Declare(c.b, slot)
	c.b.Store(initial.ir, slot)
	c.variables[name] = value{slot, initial.typ}
}
