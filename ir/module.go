package ir

import (
	"iter"
	"strings"
	"sync/atomic"
)

// Module is one file of IR. Each list is in the order in which it is printed.
type Module struct {
	Source  Source // what positions refer to
	Dialect Dialect

	SourceFilename string
	DataLayout     string
	Triple         string
	Asm            []string // the lines of module asm
	// AsmTargets holds, by their index, the lines of Asm that are for another target than the line before.
	AsmTargets map[int]AsmTarget

	Types         []TypeDef
	Comdats       []*Comdat
	Vars          []*Variable
	Aliases       []*Alias
	Funcs         []*Function
	AttrGroups    []*AttrGroup
	NamedMetadata []*NamedMetadata
	Metadata      MDTable
	Summary       []string // ThinLTO's ^0 = ... lines, as text

	symbols symbolIndex
	misuse  atomic.Pointer[BuildError] // the first
}

// AsmTarget is what module asm is assembled for. The zero value is the module's target.
type AsmTarget struct{ Features, CPU string }

// TypeDef is a line %name = type ...: the definition of an identified struct, or another name for a type.
type TypeDef struct {
	Ref  string // with its %
	Type *Type
	Pos  Pos
}

// Globals yields the variables, the aliases and the functions.
func (m *Module) Globals() iter.Seq[Global] {
	return func(yield func(Global) bool) {
		_ = yieldEach(m.Vars, yield) && yieldEach(m.Aliases, yield) && yieldEach(m.Funcs, yield)
	}
}

func yieldEach[G Global](list []G, yield func(Global) bool) bool {
	for _, g := range list {
		if !yield(g) {
			return false
		}
	}
	return true
}

// NewFunction returns a declaration that belongs to m, but is not yet among its Funcs: see [Module.Add].
func (m *Module) NewFunction(name string, signature *Type) *Function {
	f := &Function{Module: m}
	f.Name, f.ValueType, f.Typ = name, signature, m.Dialect.PointerTo(signature, ProgramAddrSpace(m.DataLayout))
	for _, t := range signature.Params() {
		f.Params = append(f.Params, &Param{Typ: t, ID: f.NewID()})
	}
	return f
}

// Named returns the nodes of the named metadata !name.
func (m *Module) Named(name string) []*MDNode {
	for _, named := range m.NamedMetadata {
		if named.Name == name {
			return named.Nodes
		}
	}
	return nil
}

// Flag returns the integer value of a module flag, or 0 if the module has no such flag.
func (m *Module) Flag(key string) int64 {
	for _, flag := range m.Named("llvm.module.flags") {
		if flag.Operand(1) == MDString(key) {
			value, _ := flag.IntOperand(2)
			return value
		}
	}
	return 0
}

// ProgramAddrSpace returns the address space of functions under a data layout.
func ProgramAddrSpace(dataLayout string) uint32 { return LayoutAddrSpace(dataLayout, "P") }

// LayoutAddrSpace returns the address space that a data layout gives to programs (P), globals (G) or allocas (A).
func LayoutAddrSpace(dataLayout, letter string) (addrSpace uint32) {
	for spec := range strings.SplitSeq(dataLayout, "-") {
		if number, ok := strings.CutPrefix(spec, letter); ok {
			addrSpace = uint32(Attr{Value: number}.Uint())
		}
	}
	return addrSpace
}
