package layout

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// FindOrigin dates the module by what passes don't change: its pointers, its data layout and its compiler's name.
// A later sign that contradicts an earlier one is left over from a conversion.
func FindOrigin(j *job.Job) {
	m := j.Module
	j.Origin = job.Span{First: feature.Oldest, Last: feature.Newest}
	narrow := func(fits func(release int) bool) {
		var fitting []int
		for release := j.Origin.First; release <= j.Origin.Last; release++ {
			if fits(release) {
				fitting = append(fitting, release)
			}
		}
		if fitting != nil {
			j.Origin = job.Span{First: fitting[0], Last: fitting[len(fitting)-1]}
		}
	}
	if !m.Dialect.TypedPointers || hasPointers(m) {
		narrow(func(release int) bool { return feature.OpaquePointers.Row().In(release) != m.Dialect.TypedPointers })
	}
	target, layout := targetOf(m), entries(strings.Split(m.DataLayout, "-"))
	narrow(func(release int) bool { // an old layout says nothing, since later releases read it
		return !slices.ContainsFunc(feature.LayoutChanges, func(c feature.LayoutChange) bool {
			return c.Came > release && slices.Contains(layout, c.New) && c.AppliesTo(target)
		})
	})
	producer := m.ProducerRelease()
	narrow(func(release int) bool { return release == producer })
}

// hasPointers reports whether the code has any, since a module without them counts as typed.
func hasPointers(m *ir.Module) bool {
	for _, f := range m.Funcs {
		if slices.ContainsFunc(f.ValueType.Params(), (*ir.Type).IsPointer) {
			return true
		}
		for inst := range f.Insts() {
			if inst.Op == ir.OpLoad || inst.Op == ir.OpStore || inst.Typ != nil && inst.Typ.IsPointer() {
				return true
			}
		}
	}
	return false
}

// source returns the release that the module is taken to come from. That is the job's own if it may be, and otherwise
// the one that differs most.
func source(j *job.Job) int {
	switch {
	case j.Origin.Has(j.Release):
		return j.Release
	case j.Release < j.Origin.First:
		return j.Origin.Last
	}
	return j.Origin.First
}
