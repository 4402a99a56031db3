// Package globaldce removes the globals, and the bodies, that a module can do without.
//
// It is sound because a global goes only if its linkage lets it, and nothing that stays names it: no instruction,
// initializer, alias, assembly text or member of its comdat. An available_externally definition has, by its linkage, a
// copy in another module.
package globaldce

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is globaldce.
var Pass = pass.Pass{
	Name:    "globaldce",
	Summary: "remove unused functions, variables, aliases and declarations",
	New:     pass.OnModule(removeDead),
}

// ElimAvailExtern is elim-avail-extern.
var ElimAvailExtern = pass.Pass{
	Name:    "elim-avail-extern",
	Summary: "turn available_externally definitions into declarations",
	New:     pass.OnModule(dropCopies),
}

var (
	removed  = &pass.Event{Name: "Removed", Counts: "unused globals removed"}
	declared = &pass.Event{Name: "Declared", Counts: "definitions that became declarations"}
)

func removeDead(ctx *pass.Context) error {
	usage.RemoveDead(ctx.Module, func(g ir.Global) { ctx.RemarkOn(removed, g, "is removed: nothing uses it") })
	return nil
}

func dropCopies(ctx *pass.Context) error {
	isAliased := map[ir.Global]bool{} // an alias needs a definition
	for _, alias := range ctx.Module.Aliases {
		usage.EachGlobal(alias.Target, func(g ir.Global) { isAliased[g] = true })
	}
	for g := range ctx.Module.Globals() {
		if g.Sym().Linkage == ir.AvailableExternally && !isAliased[g] && dropDefinition(ctx, g) {
			g.Sym().Linkage, g.Sym().Comdat = ir.External, nil
			ctx.RemarkOn(declared, g, "is now a declaration: another module defines it")
		}
	}
	return nil
}

func dropDefinition(ctx *pass.Context, g ir.Global) bool {
	switch g := g.(type) {
	case *ir.Variable:
		g.Init = nil
		return true
	case *ir.Function:
		// No library need hold a copy of an alwaysinline function, and LLVM may yet inline what gopt could not.
		if ctx.Withheld[g] || g.FuncAttrs.Is(ir.AlwaysInline) ||
			slices.ContainsFunc(g.Blocks, func(b *ir.Block) bool { return b.AddressTaken }) {
			return false
		}
		g.SetBlocks(nil)
		g.Prefix, g.Prologue, g.Personality, g.Attachments = nil, nil, nil, nil
		return true
	}
	return false
}
