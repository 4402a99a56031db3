// Package usage finds where a module's globals are used, and removes those that are not.
package usage

import (
	"slices"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// EachGlobal visits the globals that an operand names. The address of a block names its function.
func EachGlobal(v ir.Value, visit func(ir.Global)) {
	switch v := v.(type) {
	case *ir.Function:
		visit(v)
	case *ir.Variable:
		visit(v)
	case *ir.Alias:
		visit(v)
	case *ir.ConstBlockAddress:
		visit(v.Block.Parent)
	case *ir.ConstAggregate, *ir.ConstExpr, *ir.ConstWrapper, *ir.ConstSplat:
		for _, part := range ir.Parts(v.(ir.Constant)) {
			EachGlobal(part, visit)
		}
	}
}

// eachInHeader visits the globals that g names outside its instructions.
func eachInHeader(g ir.Global, visit func(ir.Global)) {
	switch g := g.(type) {
	case *ir.Variable:
		EachGlobal(g.Init, visit)
	case *ir.Alias:
		EachGlobal(g.Target, visit)
	case *ir.Function:
		EachGlobal(g.Prefix, visit)
		EachGlobal(g.Prologue, visit)
		EachGlobal(g.Personality, visit)
	}
	for _, a := range g.Sym().Attachments {
		if a.Kind == "associated" || a.Kind == "implicit.ref" { // these become references in the object file
			EachGlobal(a.Node.ConstOperand(0), visit)
		}
	}
}

// Uses are the uses of one global.
type Uses struct {
	// Operands are those that are the global or a constant with it inside, in the order of the text.
	Operands []irutil.Use
	// InHeader says that an initializer, an alias or a function's header names the global.
	InHeader bool
}

// Index lists the uses of some globals. It doesn't follow edits.
type Index map[ir.Global]*Uses

// Find returns the uses of the globals for which wanted is true.
func Find(m *ir.Module, wanted func(ir.Global) bool) Index {
	index := Index{}
	for g := range m.Globals() {
		if wanted(g) {
			index[g] = new(Uses)
		}
	}
	if len(index) == 0 {
		return index
	}
	type hit struct {
		irutil.Use
		of *Uses
	}
	hits := make([][]hit, len(m.Funcs))
	_ = parallel.Each(len(m.Funcs), func(i int) error {
		var use irutil.Use
		note := func(g ir.Global) {
			if uses := index[g]; uses != nil {
				hits[i] = append(hits[i], hit{use, uses})
			}
		}
		for inst := range m.Funcs[i].Insts() {
			for at, arg := range inst.Args {
				use = irutil.Use{Inst: inst, Index: at}
				EachGlobal(arg, note)
			}
		}
		return nil
	})
	for _, list := range hits {
		for _, h := range list {
			h.of.Operands = append(h.of.Operands, h.Use)
		}
	}
	for g := range m.Globals() {
		eachInHeader(g, func(named ir.Global) {
			if uses := index[named]; uses != nil {
				uses.InHeader = true
			}
		})
	}
	return index
}

// IsDirectCall reports whether a use is the callee of a call that has the function's own type.
func IsDirectCall(use irutil.Use) bool {
	return use.Inst.Call != nil && use.Index == len(use.Inst.Args)-1 && use.Inst.CalledFunc() != nil
}

// AreAllCalls reports whether the global is a function whose address is never taken.
func (u *Uses) AreAllCalls() bool {
	for _, use := range u.Operands {
		if !IsDirectCall(use) {
			return false
		}
	}
	return !u.InHeader
}

// Calls returns the direct calls among the uses.
func (u *Uses) Calls() (calls []*ir.Inst) {
	for _, use := range u.Operands {
		if IsDirectCall(use) {
			calls = append(calls, use.Inst)
		}
	}
	return calls
}

// IsPortable reports whether a constant may be written in another function or initializer than its own. It may not if
// it depends on the thread, may trap, or names a block or what the linker may drop with a comdat.
func IsPortable(c ir.Constant) bool {
	switch c := c.(type) {
	case *ir.ConstBlockAddress:
		return false
	case ir.Global:
		return c.Sym().ThreadLocal == "" && (!c.Sym().Linkage.IsLocal() || ComdatOf(c) == nil)
	case *ir.ConstExpr:
		if c.Op.IsDivision() {
			return false
		}
	}
	return !slices.ContainsFunc(ir.Parts(c), func(part ir.Constant) bool { return !IsPortable(part) })
}
