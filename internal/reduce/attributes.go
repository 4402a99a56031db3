package reduce

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// removeAttributes takes a reference to a group as one item, and then each member of the group.
func removeAttributes(m *ir.Module, take func() bool) {
	thin := func(set **ir.AttrSet) {
		kept := slices.DeleteFunc(slices.Clone((*set).List()), func(a ir.Attr) bool {
			// Only LLVM knows all the intrinsics that need elementtype.
			return a.Name != "elementtype" && take()
		})
		if len(kept) < len((*set).List()) {
			*set = ir.NewAttrSet(kept...)
		}
	}
	for _, v := range m.Vars {
		thin(&v.Attrs)
	}
	for _, f := range m.Funcs {
		thin(&f.FuncAttrs)
		thin(&f.ResultAttrs)
		for _, p := range f.Params {
			thin(&p.Attrs)
		}
	}
	for inst := range instructions(m) {
		if inst.Call != nil {
			thin(&inst.Call.FuncAttrs)
			thin(&inst.Call.ResultAttrs)
			for i := range inst.Call.ArgAttrs {
				thin(&inst.Call.ArgAttrs[i])
			}
		}
	}
	for _, group := range m.AttrGroups {
		if attrs := group.Attrs.List(); len(attrs) > 1 { // LLVM refuses an empty group
			if kept := untaken(attrs, take); len(kept) > 0 {
				group.Attrs = ir.NewAttrSet(kept...)
			}
		}
	}
}
