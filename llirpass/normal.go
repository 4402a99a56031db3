package llirpass

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// endOfModule ends a module's lines, so that two modules of unequal length differ in a line that both have.
const endOfModule = "the end of the module"

// normalLines prints m with one spelling for what llir spells in its own way, and changes m to that end.
// Anything that is not listed here must come back from llir as it was.
func normalLines(m *ir.Module) []string {
	m.Types = slices.DeleteFunc(m.Types, func(def ir.TypeDef) bool { return def.Type.String() != def.Ref })
	sortBy(m.Types, func(def ir.TypeDef) string { return def.Ref })
	sortBy(m.Aliases, func(a *ir.Alias) string { return strconv.FormatBool(a.IsIFunc) })
	sortBy(m.Comdats, func(c *ir.Comdat) string { return c.Name })
	sortBy(m.NamedMetadata, func(named *ir.NamedMetadata) string { return named.Name })
	sortBy(m.AttrGroups, func(group *ir.AttrGroup) int { return group.Number })
	for _, group := range m.AttrGroups {
		group.Attrs = withoutSpaces(group.Attrs)
	}
	for _, node := range m.Metadata.Nodes() {
		normalizeNode(node)
	}
	layout, err := irutil.LayoutOf(m)
	for _, f := range m.Funcs {
		f.FuncAttrs = withoutSpaces(f.FuncAttrs)
		for inst := range f.Insts() {
			if inst.Call != nil {
				inst.Call.FuncAttrs = withoutSpaces(inst.Call.FuncAttrs)
			}
			for _, arg := range inst.Args {
				normalizeInline(arg)
			}
			for _, attachment := range inst.Attachments {
				normalizeInline(attachment.Node)
			}
			if err == nil && (inst.Op == ir.OpAtomicRMW || inst.Op == ir.OpCmpXchg) {
				// Without an alignment, these have that of their size.
				_, t := inst.Access()
				if size, _ := layout.StoreSize(t); inst.Align.Bytes() == size {
					inst.Align = 0
				}
			}
		}
	}
	return append(strings.FieldsFunc(irtext.FormatModule(m), func(r rune) bool { return r == '\n' }), endOfModule)
}

// withoutSpaces writes allocsize(0, 1) as LLVM 15 and later do: allocsize(0,1).
func withoutSpaces(set *ir.AttrSet) *ir.AttrSet {
	list := slices.Clone(set.List())
	for i, attr := range list {
		if !attr.Quoted {
			list[i].Value = strings.ReplaceAll(attr.Value, ", ", ",")
		}
	}
	if slices.Equal(list, set.List()) {
		return set
	}
	return ir.NewAttrSet(list...)
}

func sortBy[T any, K cmp.Ordered](list []T, key func(T) K) {
	slices.SortStableFunc(list, func(a, b T) int { return cmp.Compare(key(a), key(b)) })
}
