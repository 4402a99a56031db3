package main

import (
	"os"
	"text/scanner"

	"github.com/gopt/gopt/debuginfo"
	"github.com/gopt/gopt/ir"
)

// A compiler emits IR as it parses. Every variable lives on the stack, and structs are passed as plain values.
type compiler struct {
	lexer
	b     ir.Builder
	debug *debuginfo.Unit

	intType, floatType, stringType *typ
	types                          map[string]*typ
	functions                      map[string]*function

	function  *function
	scope     *debuginfo.Scope
	variables map[string]value // Their addresses.
}

// A typ is a type of the language. Its description knows its IR type.
type typ struct {
	*debuginfo.Type
	name   string
	fields []field
}

// A field is a name with a type, in a struct or a signature.
type field struct {
	name string
	typ  *typ
	at   scanner.Position
}

type function struct {
	*ir.Function
	params []field
	result *typ
}

func compile(m *ir.Module, source string) (err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case sourceError:
			err = fault
		default:
			panic(fault)
		}
	}()
	directory, err := os.Getwd()
	if err != nil {
		return err
	}
	debug := debuginfo.NewUnit(m, debuginfo.Config{File: m.SourceFilename, Directory: directory, Producer: "mini"})
	c := &compiler{
		b: ir.Builder{Module: m}, debug: debug, functions: map[string]*function{},
		intType:    &typ{name: "int", Type: debug.Basic("int", ir.I32, debuginfo.Signed)},
		floatType:  &typ{name: "float", Type: debug.Basic("float", ir.Double, debuginfo.Float)},
		stringType: &typ{name: "string", Type: debug.Pointer(debug.Basic("char", ir.I8, debuginfo.SignedChar))},
	}
	c.types = map[string]*typ{"int": c.intType, "float": c.floatType, "string": c.stringType}
	for c.start(m.SourceFilename, source); c.token != ""; {
		c.declaration()
	}
	return m.Err()
}

func pos(at scanner.Position) debuginfo.Pos { return debuginfo.Pos{Line: at.Line, Column: at.Column} }

func (c *compiler) declaration() {
	switch {
	case c.accept("struct"):
		c.structure()
	case c.accept("extern"):
		c.signature()
	case c.accept("func"):
		c.definition()
	default:
		c.expected("a declaration")
	}
}

func (c *compiler) newName() (string, scanner.Position) {
	name, at := c.name()
	if c.types[name] != nil || c.functions[name] != nil {
		fail(at, "%s is already declared", name)
	}
	return name, at
}

func (c *compiler) namedType() *typ {
	t := c.types[c.token]
	if t == nil {
		c.expected("a type")
	}
	c.next()
	return t
}

func (c *compiler) field() field {
	name, at := c.name()
	return field{name, c.namedType(), at}
}

func (c *compiler) structure() {
	name, at := c.newName()
	t := &typ{name: name, Type: c.debug.Struct(name, c.b.OpaqueStruct(name), pos(at))}
	var described []debuginfo.Field
	c.expect("{")
	c.list("}", func() {
		f := c.field()
		t.fields = append(t.fields, f)
		described = append(described, debuginfo.Field{Name: f.name, Type: f.typ.Type, Pos: pos(f.at)})
	})
	c.debug.SetFields(t.Type, described...)
	c.types[name] = t
}

// signature declares a function just as its prototype reads, whatever the target does with structs.
func (c *compiler) signature() *function {
	name, _ := c.newName()
	f := new(function)
	var params []*ir.Type
	isVariadic := false
	c.expect("(")
	c.list(")", func() {
		if isVariadic {
			fail(c.at, "nothing can follow '...'")
		}
		if isVariadic = c.accept("..."); !isVariadic {
			param := c.field()
			f.params, params = append(f.params, param), append(params, param.typ.IR())
		}
	})
	f.result = c.namedType()
	f.Function = c.b.Declare(name, ir.FuncOf(f.result.IR(), isVariadic, params...))
	c.functions[name] = f
	return f
}

func (c *compiler) definition() {
	at := c.at
	f := c.signature()
	c.b.Define(f.Name, f.ValueType)
	var params []*debuginfo.Type
	for _, param := range f.params {
		params = append(params, param.typ.Type)
	}
	c.function, c.variables = f, map[string]value{}
	c.scope = c.debug.Function(f.Function, f.Name, pos(at), f.result.Type, params...)
	for i, param := range f.params {
		c.declare(param.name, value{f.Params[i], param.typ}, c.scope.Param(param.name, param.typ.Type, pos(param.at)))
	}
	c.statements()
	if !c.b.IsTerminated() {
		c.b.Ret(ir.Zero(f.result.IR()))
	}
}
