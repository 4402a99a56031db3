package llvm23

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// respellAttributes changes the module's groups in place, and so leaves alone a list that only names one.
func respellAttributes(j *job.Job) {
	m := j.Module
	isOwn := make(map[*ir.AttrGroup]bool, len(m.AttrGroups))
	for _, group := range m.AttrGroups {
		isOwn[group] = true
	}
	respell := func(attrs **ir.AttrSet) {
		if list := (*attrs).List(); len(list) > 1 || len(list) == 1 && !isOwn[list[0].Group] {
			*attrs = respelled(*attrs, m.Dialect)
		}
	}
	for _, f := range m.Funcs {
		respell(&f.FuncAttrs)
	}
	j.EachDefinition(func(f *ir.Function) {
		for inst := range f.Insts() {
			if inst.Call != nil {
				respell(&inst.Call.FuncAttrs)
			}
		}
	})
	for _, group := range m.AttrGroups {
		group.Attrs = respelled(group.Attrs, m.Dialect)
	}
	m.AttrGroups = slices.DeleteFunc(m.AttrGroups, func(group *ir.AttrGroup) bool { return group.Attrs == nil })
}

// respelled returns the attributes of a function or a call in a dialect's words.
func respelled(attrs *ir.AttrSet, d ir.Dialect) *ir.AttrSet {
	const noOutline = "nooutline"
	row, _ := feature.Attributes.Find(noOutline)
	foreign, own := noOutline, ir.Attr{Name: noOutline, Quoted: !row.In(d.Release())}
	if !own.Quoted {
		foreign = `"` + noOutline + `"`
	}
	if attrs.Has(foreign) {
		attrs = attrs.Without(foreign).With(own)
	}
	return attrs.WithDenormalsOf(d)
}
