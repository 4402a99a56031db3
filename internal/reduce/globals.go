package reduce

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

func allUses(m *ir.Module) usage.Index { return usage.Find(m, func(ir.Global) bool { return true }) }

func removeAliases(m *ir.Module, take func() bool) {
	with := map[ir.Global]ir.Constant{}
	for _, alias := range m.Aliases {
		if !alias.IsIFunc && take() {
			with[alias] = alias.Target
		}
	}
	transform.ReplaceAndRemove(m, with)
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
		// A body that a blockaddress names goes in a later round, after that has.
		isNamed := aliased[f] || slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.AddressTaken })
		if !f.IsDeclaration() && !isNamed && take() {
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

// removeListEntries thins llvm.used, llvm.global_ctors and their kin.
func removeListEntries(m *ir.Module, take func() bool) {
	for _, v := range m.Vars {
		if list, ok := v.Init.(*ir.ConstAggregate); ok && v.Linkage == ir.Appending && len(list.Members) > 1 {
			if kept := untaken(list.Members, take); len(kept) > 0 {
				v.ValueType = ir.ArrayOf(uint64(len(kept)), v.ValueType.Elem())
				v.Init = ir.NewAggregate(v.ValueType, kept...)
			}
		}
	}
}

func removeUnusedGlobals(m *ir.Module, take func() bool) {
	uses := allUses(m)
	removeGlobalsIf(m, func(g ir.Global) bool { return !uses[g].InHeader && len(uses[g].Operands) == 0 && take() })
}

// removeGlobals leaves what null can't stand for. A call to null would be valid, but undefined, and make a poor test.
func removeGlobals(m *ir.Module, take func() bool) {
	uses, needed := allUses(m), aliasees(m)
	for _, v := range m.Vars {
		if v.Linkage == ir.Appending && v.Init != nil {
			usage.EachGlobal(v.Init, func(g ir.Global) { needed[g] = true })
		}
	}
	for _, f := range m.Funcs {
		if f.Personality != nil {
			usage.EachGlobal(f.Personality, func(g ir.Global) { needed[g] = true })
		}
	}
	removeGlobalsIf(m, func(g ir.Global) bool { return !needed[g] && len(uses[g].Calls()) == 0 && take() })
}

func removeGlobalsIf(m *ir.Module, goes func(ir.Global) bool) {
	with := map[ir.Global]ir.Constant{}
	for g := range m.Globals() {
		if goes(g) {
			with[g] = ir.Zero(g.Type())
		}
	}
	transform.ReplaceAndRemove(m, with)
}

func removeProperties(m *ir.Module, take func() bool) {
	for g := range m.Globals() {
		s := g.Sym()
		if s.Linkage != ir.Appending && s.DLLStorage != "dllimport" {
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
