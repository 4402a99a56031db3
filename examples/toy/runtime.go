package main

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

var (
	boolType  = types.I1
	intType   = types.I64
	floatType = types.Double
	// An array points to its length and the address of its elements. Without alias tags, LLVM must assume that
	// a store to an element may change either.
	headerType = types.NewStruct(intType, types.NewPointer(floatType))
	arrayType  = types.NewPointer(headerType)

	namedTypes = map[string]types.Type{"int": intType, "float": floatType, "array": arrayType}
)

const (
	lengthField, elementsField = 0, 1
	headerSize, floatSize      = 16, 8
)

func typeName(t types.Type) string {
	for name, named := range namedTypes {
		if t.Equal(named) {
			return name
		}
	}
	return "comparison"
}

type builtin struct {
	param types.Type
	emit  func(*compiler, value.Value) value.Value
}

var builtins = map[string]*builtin{
	"array": {intType, (*compiler).newArray},
	"len":   {arrayType, (*compiler).length},
	"float": {intType, func(c *compiler, n value.Value) value.Value { return c.block.NewSIToFP(n, floatType) }},
}

// The runtime is what programs need from LLVM and the C library.
type runtime struct {
	calloc, printf, trap   *ir.Func
	intFormat, floatFormat constant.Constant
}

func (c *compiler) declareRuntime() {
	c.calloc = c.module.NewFunc("calloc", types.I8Ptr, ir.NewParam("", intType), ir.NewParam("", intType))
	c.printf = c.module.NewFunc("printf", types.I32, ir.NewParam("", types.I8Ptr))
	c.printf.Sig.Variadic = true
	c.trap = c.module.NewFunc("llvm.trap", types.Void)
	c.intFormat, c.floatFormat = c.cString("int.format", "%lld\n"), c.cString("float.format", "%.15g\n")
}

func (c *compiler) cString(name, text string) constant.Constant {
	global := c.module.NewGlobalDef(name, constant.NewCharArrayFromString(text+"\x00"))
	global.Linkage, global.Immutable = enum.LinkagePrivate, true
	return constant.NewBitCast(global, types.I8Ptr)
}

func (c *compiler) print(v value.Value) {
	format := c.floatFormat
	if v.Type().Equal(intType) {
		format = c.intFormat
	}
	c.block.NewCall(c.printf, format, v)
}

func (c *compiler) abort(b *ir.Block) {
	b.NewCall(c.trap)
	b.NewUnreachable()
}

// check stops the program unless the condition holds.
func (c *compiler) check(condition value.Value) {
	ok, failed := c.newBlock("ok"), c.newBlock("failed")
	c.abort(failed)
	c.branch(condition, ok, failed)
}

func (c *compiler) allocate(t types.Type, count value.Value, size int64) value.Value {
	memory := c.block.NewCall(c.calloc, count, constant.NewInt(intType, size))
	c.check(c.block.NewICmp(enum.IPredNE, memory, constant.NewNull(types.I8Ptr)))
	return c.block.NewBitCast(memory, types.NewPointer(t))
}

func (c *compiler) newArray(length value.Value) value.Value {
	c.check(c.block.NewICmp(enum.IPredSGE, length, constant.NewInt(intType, 0)))
	elements := c.allocate(floatType, length, floatSize)
	array := c.allocate(headerType, constant.NewInt(intType, 1), headerSize)
	c.block.NewStore(length, c.field(array, lengthField))
	c.block.NewStore(elements, c.field(array, elementsField))
	return array
}

func (c *compiler) field(array value.Value, index int64) value.Value {
	return c.block.NewGetElementPtr(headerType, array, constant.NewInt(types.I32, 0), constant.NewInt(types.I32, index))
}

func (c *compiler) length(array value.Value) value.Value {
	return c.block.NewLoad(intType, c.field(array, lengthField))
}

func (c *compiler) element(array, index value.Value) value.Value {
	elements := c.block.NewLoad(headerType.Fields[elementsField], c.field(array, elementsField))
	c.check(c.block.NewICmp(enum.IPredULT, index, c.length(array)))
	return c.block.NewGetElementPtr(floatType, elements, index)
}
