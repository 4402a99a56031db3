// Package debuginfo describes a source program to debuggers, for a front end that uses [ir.Builder].
//
// A [Unit] makes files, types, functions and globals, and a function's [Scope] makes blocks, locations and variables.
// Sizes and offsets come from the module's data layout. Everything is in the module as soon as it is made, so there is
// nothing to finish. A misuse is reported as the builder's are, by [ir.Module.Err].
package debuginfo

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Language is DWARF's name for a source language. It tells a debugger how to read and print expressions.
type Language string

// Some of the languages that every LLVM knows.
const (
	C         Language = "DW_LANG_C99"
	CPlusPlus Language = "DW_LANG_C_plus_plus"
	Go        Language = "DW_LANG_Go"
	Rust      Language = "DW_LANG_Rust"
)

// Config describes a compile unit.
type Config struct {
	File, Directory string
	Producer        string   // the compiler's name
	Language        Language // C by default
	DWARFVersion    int      // 4 by default; a module's first unit decides
	IsOptimized     bool
}

// Unit is a compile unit.
type Unit struct {
	builder     ir.Builder
	layout      *irutil.Layout
	node        *ir.MDNode
	file        *File
	globals     *list
	isOptimized bool
}

// NewUnit adds a compile unit to a module. Set the module's Triple or DataLayout first.
func NewUnit(m *ir.Module, config Config) *Unit {
	u := &Unit{builder: ir.Builder{Module: m}, globals: newList(), isOptimized: config.IsOptimized}
	var err error
	if u.layout, err = irutil.LayoutOf(m); err != nil {
		u.builder.Failf("%v", err)
		u.layout, _ = irutil.LayoutOf(new(ir.Module))
	}
	u.file = u.File(config.File, config.Directory)
	u.node = u.distinct("DICompileUnit",
		keyword("language", cmp.Or(config.Language, C)), link("file", u.file.node), text("producer", config.Producer),
		boolean("isOptimized", config.IsOptimized), keyword("emissionKind", "FullDebug"), link("globals", u.globals.node))
	addNamed(m, "llvm.dbg.cu", u.node)

	const warnIfDifferent, takeGreatest = 2, 7 // what the linker does with two modules' flags
	addFlag(m, takeGreatest, "Dwarf Version", cmp.Or(config.DWARFVersion, 4))
	addFlag(m, warnIfDifferent, "Debug Info Version", 3)
	return u
}

func addFlag(m *ir.Module, behaviour int, key string, value int) {
	if m.Flag(key) == 0 {
		i32 := func(n int) ir.Metadata { return &ir.MDValue{Value: ir.NewInt(ir.I32, int64(n))} }
		addNamed(m, "llvm.module.flags", ir.NewTuple(i32(behaviour), ir.MDString(key), i32(value)).Share())
	}
}

func addNamed(m *ir.Module, name string, node *ir.MDNode) {
	at := slices.IndexFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool { return named.Name == name })
	if at < 0 {
		at, m.NamedMetadata = len(m.NamedMetadata), append(m.NamedMetadata, &ir.NamedMetadata{Name: name})
	}
	m.NamedMetadata[at].Nodes = append(m.NamedMetadata[at].Nodes, node)
}

// File is a source file.
type File struct{ node *ir.MDNode }

// File describes a further source file, such as a header.
func (u *Unit) File(name, directory string) *File {
	return &File{shared("DIFile", text("filename", name), text("directory", directory))}
}

// Pos is a place in the source. Lines and columns count from 1, and 0 is unknown.
type Pos struct {
	File         *File // nil for the file of the scope or unit
	Line, Column int
}

// place returns the fields that say where something is declared.
func (p Pos) place(usual *File) []ir.MDField {
	return []ir.MDField{link("file", cmp.Or(p.File, usual).node), number("line", uint64(p.line()))}
}

func (p Pos) line() uint32 { return uint32(max(p.Line, 0)) }

// column gives up on a column that LLVM's 16 bits can't hold.
func (p Pos) column() uint32 {
	if p.Column < 0 || p.Column >= 1<<16 {
		return 0
	}
	return uint32(p.Column)
}

// Global describes a global variable that the module defines. Set the variable's Linkage first.
func (u *Unit) Global(v *ir.Variable, name string, t *Type, at Pos) {
	if v == nil || v.Init == nil || t == nil {
		u.builder.Failf("%s needs a defined variable and a type", name)
		return
	}
	variable := u.distinct("DIGlobalVariable", append(at.place(u.file),
		text("name", name), linkageName(v, name), link("scope", u.node), link("type", t.node),
		boolean("isLocal", v.Linkage.IsLocal()), boolean("isDefinition", true))...)
	node := shared("DIGlobalVariableExpression", link("var", variable), link("expr", ir.DIExpr{}.Node()))
	v.Attachments = append(slices.Clip(v.Attachments), ir.Attachment{Kind: "dbg", Node: node})
	u.globals.add(node)
}

func linkageName(g ir.Global, name string) ir.MDField {
	if g.Sym().Name == name {
		return ir.MDField{}
	}
	return text("linkageName", g.Sym().Name)
}
