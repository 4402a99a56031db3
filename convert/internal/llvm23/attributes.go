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
			*attrs = respelled(j, *attrs)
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
		group.Attrs = respelled(j, group.Attrs)
	}
	m.AttrGroups = slices.DeleteFunc(m.AttrGroups, func(group *ir.AttrGroup) bool { return group.Attrs == nil })
}

// respelled returns the attributes of a function or a call in the release's words.
func respelled(j *job.Job, attrs *ir.AttrSet) *ir.AttrSet {
	const noOutline = "nooutline"
	d := j.Module.Dialect
	row, _ := feature.Attributes.Find(noOutline)
	foreign, own := noOutline, ir.Attr{Name: noOutline, Quoted: !row.In(d.Release())}
	if !own.Quoted {
		foreign = `"` + noOutline + `"`
	}
	if attrs.Has(foreign) {
		attrs = attrs.Without(foreign).With(own)
	}
	if j.Has(feature.DenormalEnv) {
		refuseUnknownModes(j, attrs.Denormals())
	}
	return attrs.WithDenormalsOf(d)
}

// refuseUnknownModes is needed because a string attribute may hold any text, and denormal_fpenv only keywords.
func refuseUnknownModes(j *job.Job, env ir.DenormalEnv) {
	for _, flush := range [...]ir.Flush{env.Other.Output, env.Other.Input, env.Float.Output, env.Float.Input} {
		switch flush {
		case ir.FlushNone, ir.FlushKeepingSign, ir.FlushToPlusZero, ir.FlushSetAtRunTime:
		default:
			j.Refusef(ir.NoPos, "LLVM %d can't express the denormal mode %q", j.Release, flush)
		}
	}
}
