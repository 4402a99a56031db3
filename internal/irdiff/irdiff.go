// Package irdiff compares modules up to the renaming of values, blocks, attribute groups, metadata, numbered types
// and unnamed globals.
//
// Each line is split into its shape, which is all that no renaming changes, and its references. Lines are aligned by
// heuristics, which match values with values. Two lines are then the same if their shapes are equal and their
// references correspond one to one. So a poor alignment can make a diff longer, but can't hide a difference.
package irdiff

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// Options narrow a comparison.
type Options struct {
	Functions       []string // the only ones to compare, named as for [IsNamed]; the whole module if empty
	IgnoreDebugInfo bool
}

// Compare returns how two modules differ. It may strip or convert them, so the caller must own both.
func Compare(before, after *ir.Module, o Options) Result {
	if o.IgnoreDebugInfo {
		stripDebugInfo(before)
		stripDebugInfo(after)
	}
	before, after, notes := bringTogether(before, after)
	first := make(chan *snapshot)
	go func() { first <- newSnapshot(before, o.Functions) }()
	second := newSnapshot(after, o.Functions)
	return Result{Changes: compareModules(<-first, second), Notes: notes}
}

// IsNamed reports whether one of the names is f's: bare, or as IR spells it, with or without its @.
func IsNamed(f *ir.Function, names []string) bool {
	ref := f.Ref()
	return slices.ContainsFunc(names, func(name string) bool {
		return name == f.Name && name != "" || strings.TrimPrefix(name, "@") == ref[1:]
	})
}

// Unmatched returns the names that no function of the modules has.
func Unmatched(names []string, modules ...*ir.Module) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(modules, func(m *ir.Module) bool {
			return slices.ContainsFunc(m.Funcs, func(f *ir.Function) bool { return IsNamed(f, []string{name}) })
		})
	})
}

// Tracker follows one module as passes change it.
type Tracker struct{ last *snapshot }

// Track starts from the module as it is now. With names, it follows only those functions.
func Track(m *ir.Module, functions []string) *Tracker { return &Tracker{newSnapshot(m, functions)} }

// Changes returns what has changed since the last call.
func (t *Tracker) Changes() []Change {
	before := t.last
	t.last = newSnapshot(before.module, before.only)
	return compareModules(before, t.last)
}

// ChangesIn is [Tracker.Changes] for some functions. It takes no time for the rest of the module.
func (t *Tracker) ChangesIn(funcs []*ir.Function) (changes []Change) {
	for _, f := range funcs {
		before, after := t.last.reread(f)
		c := newComparer()
		c.compareUnit(before, after)
		changes = append(changes, c.changes...)
	}
	return changes
}
