// Package internalize gives definitions internal linkage, so that later passes know all their uses.
//
// It rests on the user's word that other modules need only main and the names that are listed. What the linker, the
// loader, assembly or LLVM's own calls may find by name stays visible.
package internalize

import (
	"path"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

const preserve = "preserve-gv"

// Pass is internalize.
var Pass = pass.Pass{
	Name:    "internalize",
	Summary: "make every definition internal, except main",
	Params:  []pass.Param{{Name: preserve, Summary: "keep this global visible too; may be repeated", Takes: pass.Text}},
	New: func(params []string) (pass.Runner, error) {
		patterns := []string{"main", "wmain", "WinMain", "wWinMain", "DllMain"}
		for _, param := range params {
			patterns = append(patterns, strings.TrimPrefix(param, preserve+"="))
		}
		return pass.Runner{Module: func(ctx *pass.Context) error {
			run(ctx, patterns)
			return nil
		}}, nil
	},
}

var internalized = &pass.Event{Name: "Internalized", Counts: "definitions made internal"}

func run(ctx *pass.Context, patterns []string) {
	m, boundary := ctx.Module, linkage.BoundaryOf(ctx.Module)
	stays := map[ir.Global]bool{}
	for _, name := range [...]string{"llvm.used", "llvm.compiler.used"} {
		if list, ok := m.Global(name).(*ir.Variable); ok {
			usage.EachGlobal(list.Init, func(g ir.Global) { stays[g] = true })
		}
	}
	isVisible := map[*ir.Comdat]bool{}
	for g := range m.Globals() {
		if s := g.Sym(); !s.Linkage.IsLocal() && (stays[g] || mustStay(g) || boundary.MayBeNamed(s) || matches(patterns, s.Name)) {
			stays[g], isVisible[usage.ComdatOf(g)] = true, true
		}
	}
	delete(isVisible, nil)
	var dissolved []*ir.Symbol
	for g := range m.Globals() {
		s := g.Sym()
		if isVisible[usage.ComdatOf(g)] {
			continue
		}
		dissolved = append(dissolved, s)
		if !stays[g] && !s.Linkage.IsLocal() {
			s.Linkage, s.Visibility, s.DLLStorage, s.DSOLocal = ir.Internal, "", "", false
			ctx.RemarkOn(internalized, g, "is now internal")
		}
	}
	// The linker would drop such a comdat for a library's of the same name, and leave its users with nothing.
	for _, s := range dissolved {
		s.Comdat = nil
	}
	m.Comdats = slices.DeleteFunc(slices.Clone(m.Comdats), func(c *ir.Comdat) bool { return !isVisible[c] })
}

func mustStay(g ir.Global) bool {
	s := g.Sym()
	switch g := g.(type) {
	case *ir.Function:
		if g.IsDeclaration() {
			return true
		}
	case *ir.Variable:
		if g.Init == nil || g.ExternallyInitialized {
			return true
		}
	}
	return s.Linkage == ir.AvailableExternally || s.Linkage == ir.Appending || s.DLLStorage == "dllexport" ||
		ir.IsIntrinsicName(s.Name)
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		isMatch, _ := path.Match(pattern, name) // a name that is no valid pattern stands for itself
		return isMatch || pattern == name
	})
}
