// Package linkage says how far a module's text can be trusted to show what a global will be at run time.
package linkage

import "github.com/gopt/gopt/ir"

// Rules answers for one module.
type Rules struct {
	interposes bool // the loader may replace any symbol that is not dso_local
}

// Of returns the rules of m.
func Of(m *ir.Module) Rules { return Rules{m.Flag("SemanticInterposition") != 0} }

// IsInterposable reports whether the linker or the loader may put something different in the place of a global.
func (r Rules) IsInterposable(s *ir.Symbol) bool {
	switch s.Linkage {
	case ir.WeakAny, ir.LinkOnce, ir.Common, ir.ExternWeak, ir.Appending:
		return true
	}
	return r.interposes && !s.DSOLocal && !s.Linkage.IsLocal() && s.Visibility == ""
}

// RunsAsWritten reports whether a call to f runs the very instructions in its body. Another module's copy of an inline
// function means the same, but may have been refined in another way. A coroutine is rewritten before it runs.
func (r Rules) RunsAsWritten(f *ir.Function) bool {
	return !f.IsDeclaration() && !r.IsInterposable(&f.Symbol) &&
		(f.Linkage.IsLocal() || f.Linkage == ir.External && f.Comdat == nil) &&
		f.Prologue == nil && !f.FuncAttrs.Has("naked") && !IsCoroutine(f)
}

// IsCoroutine reports whether f is marked as a coroutine that is yet to be split.
func IsCoroutine(f *ir.Function) bool {
	return f.FuncAttrs.Has("presplitcoroutine") || f.FuncAttrs.Has(`"coroutine.presplit"`)
}
