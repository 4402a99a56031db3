package main

import (
	"fmt"
	"maps"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// A compiler emits IR as it parses. Every variable lives on the stack, and nothing is folded, flagged or tagged.
type compiler struct {
	lexer
	runtime
	module    *ir.Module
	functions map[string]*ir.Func

	function  *ir.Func
	block     *ir.Block // Where the next instruction goes.
	variables map[string]*ir.InstAlloca
}

func compile(filename, source string) (module *ir.Module, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case sourceError:
			err = fault
		default:
			panic(fault)
		}
	}()
	c := &compiler{module: ir.NewModule(), functions: map[string]*ir.Func{}}
	c.declareRuntime()
	c.start(filename, source)
	for c.token != "" {
		c.definition()
	}
	start := c.functions["main"]
	if start == nil || len(start.Params) > 0 {
		fail(c.scanner.Pos(), "the program needs a func main()")
	}
	entry := c.module.NewFunc("main", types.I32).NewBlock("")
	entry.NewCall(start)
	entry.NewRet(constant.NewInt(types.I32, 0))
	return c.module, nil
}

func (c *compiler) definition() {
	c.expect("func")
	name, at := c.name()
	if c.functions[name] != nil || builtins[name] != nil {
		fail(at, "%s is already defined", name)
	}
	var names []string
	var params []*ir.Param
	c.expect("(")
	c.list(func() {
		name, _ := c.name()
		names, params = append(names, name), append(params, ir.NewParam("", c.namedType()))
	})
	var result types.Type = types.Void
	if c.token != "{" {
		result = c.namedType()
	}

	// The prefix keeps the program's names apart from the C library's.
	c.function = c.module.NewFunc("toy."+name, result, params...)
	c.functions[name] = c.function
	c.block = c.function.NewBlock("entry")
	c.variables = map[string]*ir.InstAlloca{}
	for i, param := range params {
		c.declare(names[i], param)
	}
	c.body()
	if result == types.Void {
		c.block.NewRet(nil)
	} else {
		c.abort(c.block) // The function forgot to return.
	}
}

func (c *compiler) namedType() types.Type {
	t := namedTypes[c.token]
	if t == nil {
		c.expected("a type")
	}
	c.next()
	return t
}

func (c *compiler) body() {
	outer := maps.Clone(c.variables)
	c.expect("{")
	for !c.accept("}") {
		c.statement()
	}
	c.variables = outer
}

func (c *compiler) statement() {
	switch {
	case c.accept("var"):
		name, _ := c.name()
		c.expect("=")
		c.declare(name, c.expression())
	case c.accept("print"):
		c.print(c.expressionOf(intType, floatType))
	case c.accept("while"):
		c.while()
	case c.accept("if"):
		c.ifElse()
	case c.accept("return"):
		var result value.Value
		if t := c.function.Sig.RetType; t != types.Void {
			result = c.expressionOf(t)
		}
		c.block.NewRet(result)
		c.block = c.newBlock("dead")
	default:
		name, at := c.name()
		if c.accept("(") {
			c.call(name, at)
			return
		}
		address, t := c.place(name, at)
		c.expect("=")
		v := c.expressionOf(t)
		c.block.NewStore(v, address)
	}
}

func (c *compiler) declare(name string, initial value.Value) {
	entry := c.function.Blocks[0]
	slot := entry.NewAlloca(initial.Type())
	slot.SetName(fmt.Sprintf("%s.%d", name, len(entry.Insts)))
	c.block.NewStore(initial, slot)
	c.variables[name] = slot
}

func (c *compiler) while() {
	test, loop, done := c.newBlock("while"), c.newBlock("do"), c.newBlock("done")
	c.jump(test, test)
	c.branch(c.expressionOf(boolType), loop, done)
	c.body()
	c.jump(test, done)
}

func (c *compiler) ifElse() {
	then, otherwise, done := c.newBlock("then"), c.newBlock("else"), c.newBlock("done")
	c.branch(c.expressionOf(boolType), then, otherwise)
	c.body()
	c.jump(done, otherwise)
	if c.accept("else") {
		c.body()
	}
	c.jump(done, done)
}

func (c *compiler) newBlock(name string) *ir.Block {
	return c.function.NewBlock(fmt.Sprintf("%s%d", name, len(c.function.Blocks)))
}

// jump ends the current block with a jump to target, and goes on emitting in next.
func (c *compiler) jump(target, next *ir.Block) {
	c.block.NewBr(target)
	c.block = next
}

// branch ends the current block, and goes on emitting in then.
func (c *compiler) branch(condition value.Value, then, otherwise *ir.Block) {
	c.block.NewCondBr(condition, then, otherwise)
	c.block = then
}
