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
