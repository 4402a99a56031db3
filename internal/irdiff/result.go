package irdiff

import "github.com/gopt/gopt/ir"

// Result is how two modules differ.
type Result struct {
	// Changes is empty if the modules are the same up to renaming.
	Changes []Change
	// Notes says what was done to make the modules comparable, such as a conversion.
	Notes []string
}

// Kind is the sort of thing that has changed.
type Kind uint8

// The kinds, in the order in which their changes are listed.
const (
	ModuleLines Kind = iota // the target, module asm, comdats, named metadata and the summary
	Types                   // the definitions of named types
	Variable                // also an alias or an ifunc
	Function                // a definition or a declaration
)

// Change is one function or variable that differs, or the module's own lines, or its types.
type Change struct {
	Kind Kind
	// Name is a global's name as IR spells it, such as @main, and otherwise "module" or "types".
	Name string
	// Before and After are nil on the side that lacks the global, and where the change is not to a global.
	Before, After ir.Global
	// Rows holds every line of both sides. After them come the definitions, such as !5 = ... or attributes #0 = ...,
	// that explain why lines differ.
	Rows []Row
}

// Row is a line that is the same on both sides, or that only one has. In a run of changed rows the removed come first.
type Row struct {
	Before, After *Line
	// Why says what differs, on an added row where the text may not show it: "%3 here is not the old %3".
	Why string
}

// IsSame reports whether both sides have the line.
func (r Row) IsSame() bool { return r.Before != nil && r.After != nil }

// IsRemoved reports whether only the first module has the line.
func (r Row) IsRemoved() bool { return r.After == nil }

// IsAdded reports whether only the second module has the line.
func (r Row) IsAdded() bool { return r.Before == nil }

// Line is one line of text as its side spells it, without comment and line end. A switch, an invoke or a landingpad
// has several.
type Line struct {
	Text  string
	Inst  *ir.Inst  // nil for a label, and outside a body
	Block *ir.Block // nil outside a body
}
