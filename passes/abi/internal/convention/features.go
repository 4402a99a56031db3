package convention

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// hasFeature reports whether the whole module is compiled with a feature that starts with one of these names: every
// definition names it in "target-features", and so does every declaration that has the attribute. One answer for the
// module keeps each call in step with its callee.
func hasFeature(m *ir.Module, names ...string) bool {
	enables := func(feature string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(feature, "+"+name) })
	}
	found := false
	for _, f := range m.Funcs {
		features, ok := f.FuncAttrs.Get(`"target-features"`)
		if !ok && f.IsDeclaration() {
			continue
		}
		if found = slices.ContainsFunc(strings.Split(features.Value, ","), enables); !found {
			break
		}
	}
	return found
}
