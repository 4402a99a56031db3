package debuginfo

import (
	"cmp"

	"github.com/gopt/gopt/ir"
)

// Scope is the body of a function, or a block in it.
type Scope struct {
	*subprogram
	node *ir.MDNode
	file *File
}

// subprogram is what the scopes of one function share.
type subprogram struct {
	unit      *Unit
	function  *ir.Function
	variables *list // keeps a variable known when its value has been optimised away
	numParams uint64
}

// Function describes a definition, with the types that it has in the source. Set the function's Linkage first.
// Each call in the function then needs a location.
func (u *Unit) Function(f *ir.Function, name string, at Pos, result *Type, params ...*Type) *Scope {
	if f == nil || f.IsDeclaration() || f.Attachments.Get("dbg") != nil {
		u.builder.Failf("%s needs a function that is defined, and not yet described", name)
		f = u.builder.Module.NewFunction(name, ir.FuncOf(ir.Void, false))
	}
	types := []ir.Metadata{result.metadata()}
	for _, param := range params {
		types = append(types, param.metadata())
	}
	if f.ValueType.IsVariadic() {
		types = append(types, nil)
	}
	flags := "DISPFlagDefinition"
	if f.Linkage.IsLocal() {
		flags += " | DISPFlagLocalToUnit"
	}
	if u.isOptimized {
		flags += " | DISPFlagOptimized"
	}
	s := &Scope{subprogram: &subprogram{unit: u, function: f, variables: newList()}, file: cmp.Or(at.File, u.file)}
	s.node = u.distinct("DISubprogram", append(at.place(u.file),
		text("name", name), linkageName(f, name), link("scope", s.file.node),
		link("type", shared("DISubroutineType", link("types", ir.NewTuple(types...).Share()))),
		number("scopeLine", uint64(at.line())), keyword("flags", "DIFlagPrototyped"), keyword("spFlags", flags),
		link("unit", u.node), link("retainedNodes", s.variables.node))...)
	f.Attachments = f.Attachments.With("dbg", s.node)
	return s
}

// Block opens a scope within s.
func (s *Scope) Block(at Pos) *Scope {
	node := s.unit.distinct("DILexicalBlock",
		append(at.place(s.file), number("column", uint64(at.column())), link("scope", s.node))...)
	return &Scope{s.subprogram, node, cmp.Or(at.File, s.file)}
}

// Location returns a place in the scope, for [ir.Builder]'s Loc.
func (s *Scope) Location(at Pos) *ir.MDNode {
	scope := s.node
	if at.File != nil && at.File != s.file {
		scope = shared("DILexicalBlockFile", link("scope", scope), link("file", at.File.node), number("discriminator", 0))
	}
	return ir.NewLocation(ir.Location{Line: at.line(), Column: at.column(), Scope: scope})
}

// Variable is a local variable or a parameter.
type Variable struct {
	function       *ir.Function
	node, location *ir.MDNode
}

// Local describes a local variable.
func (s *Scope) Local(name string, t *Type, at Pos) *Variable {
	return s.variable(name, t, at, ir.MDField{})
}

// Param describes the function's next parameter.
func (s *Scope) Param(name string, t *Type, at Pos) *Variable {
	if s.node != s.function.Attachments.Get("dbg") {
		s.unit.builder.Failf("the parameter %s belongs in the scope of a function, not of a block", name)
	}
	s.numParams++
	return s.variable(name, t, at, number("arg", s.numParams))
}

func (s *Scope) variable(name string, t *Type, at Pos, arg ir.MDField) *Variable {
	if t == nil {
		s.unit.builder.Failf("the variable %s needs a type", name)
	}
	node := s.unit.distinct("DILocalVariable", append(at.place(s.file),
		text("name", name), arg, link("scope", s.node), ir.MDField{Name: "type", Value: t.metadata()})...)
	s.variables.add(node)
	return &Variable{s.function, node, s.Location(at)}
}

// Declare says that the variable lives at an address, such as that of an [ir.Builder.Local].
func (v *Variable) Declare(b ir.Builder, address ir.Value) { v.record(b, ir.OpDbgDeclare, address) }

// SetValue says what a variable that has no address holds from the builder's insertion point on.
func (v *Variable) SetValue(b ir.Builder, value ir.Value) { v.record(b, ir.OpDbgValue, value) }

func (v *Variable) record(b ir.Builder, op ir.Opcode, operand ir.Value) {
	if b.Func() != v.function {
		b.Failf("the builder is not in %s, which the variable belongs to", v.function.Ref())
		return
	}
	b.Loc = v.location
	b.DebugRecord(op, &ir.MDValue{Value: operand}, v.node, ir.DIExpr{}.Node())
}
