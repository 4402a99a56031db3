package transform

import (
	"maps"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// ReplaceAndRemove removes some globals from a module. Their uses, also those in metadata, get other constants.
func ReplaceAndRemove(m *ir.Module, with map[ir.Global]ir.Constant) {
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
