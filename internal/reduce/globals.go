package reduce

import (
	"maps"
	"slices"

	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func allUses(m *ir.Module) usage.Index { return usage.Find(m, func(ir.Global) bool { return true }) }

func removeAliases(m *ir.Module, take func() bool) {
	with := map[ir.Global]ir.Constant{}
	for _, alias := range m.Aliases {
		if !alias.IsIFunc && take() {
			with[alias] = alias.Target
		}
	}
	replaceGlobals(m, with)
}

// aliasees returns the globals that must stay definitions.
func aliasees(m *ir.Module) map[ir.Global]bool {
	found := map[ir.Global]bool{}
	for _, alias := range m.Aliases {
		usage.EachGlobal(alias.Target, func(g ir.Global) { found[g] = true })
	}
	return found
}

func removeBodies(m *ir.Module, take func() bool) {
	aliased := aliasees(m)
	for _, f := range m.Funcs {
		if !f.IsDeclaration() && !aliased[f] && take() {
			f.SetBlocks(nil)
			f.Personality, f.Prefix, f.Prologue, f.Attachments = nil, nil, nil, nil
			f.Linkage, f.Comdat = ir.External, nil
		}
	}
}

func removeInitializers(m *ir.Module, take func() bool) {
	aliased := aliasees(m)
	for _, v := range m.Vars {
		switch {
		case v.Init == nil || aliased[v] || !take():
		case v.Linkage == ir.Appending: // such as llvm.used, which can't be a declaration
			m.Remove(v)
		default:
			v.Init, v.Linkage, v.Comdat = nil, ir.External, nil
		}
	}
}

func zeroInitializers(m *ir.Module, take func() bool) {
	for _, v := range m.Vars {
		if v.Init != nil && v.Linkage != ir.Appending && hasZero(v.ValueType) &&
			!ir.Identical(v.Init, ir.Zero(v.ValueType)) && take() {
			v.Init = ir.Zero(v.ValueType)
		}
	}
}

func removeUnusedGlobals(m *ir.Module, take func() bool) {
	removeGlobalsIf(m, func(uses *usage.Uses) bool { return !uses.InHeader && len(uses.Operands) == 0 && take() })
}

// removeGlobals leaves what is called: a call to null would be undefined, and make a poor test.
func removeGlobals(m *ir.Module, take func() bool) {
	removeGlobalsIf(m, func(uses *usage.Uses) bool { return len(uses.Calls()) == 0 && take() })
}

func removeGlobalsIf(m *ir.Module, goes func(*usage.Uses) bool) {
	uses, with := allUses(m), map[ir.Global]ir.Constant{}
	for g := range m.Globals() {
		if goes(uses[g]) {
			with[g] = ir.Zero(g.Type())
		}
	}
	replaceGlobals(m, with)
}

func replaceGlobals(m *ir.Module, with map[ir.Global]ir.Constant) {
	if len(with) == 0 {
		return
	}
	irutil.ReplaceGlobals(m, with)
	m.ReplaceInMetadata(func(c ir.Constant) ir.Constant {
		if g, ok := c.(ir.Global); ok && with[g] != nil {
			return with[g]
		}
		return c
	})
	m.Remove(slices.Collect(maps.Keys(with))...)
}

func removeProperties(m *ir.Module, take func() bool) {
	for g := range m.Globals() {
		s := g.Sym()
		if s.Linkage != ir.Appending {
			reset(&s.Linkage, take)
		}
		reset(&s.DSOLocal, take)
		reset(&s.Align, take)
		reset(&s.Comdat, take)
		for _, keyword := range []*string{&s.Visibility, &s.DLLStorage, &s.ThreadLocal, &s.UnnamedAddr, &s.Section, &s.Partition} {
			reset(keyword, take)
		}
	}
	for _, v := range m.Vars {
		reset(&v.ExternallyInitialized, take)
		v.Properties = untaken(v.Properties, take)
	}
	uses := allUses(m)
	for _, f := range m.Funcs {
		reset(&f.GC, take)
		reset(&f.PrefAlign, take)
		reset(&f.Personality, take)
		reset(&f.Prefix, take)
		reset(&f.Prologue, take)
		if f.CallingConv != "" && take() {
			f.CallingConv = ""
			for _, call := range uses[f].Calls() {
				call.Call.CallingConv = ""
			}
		}
	}
}
