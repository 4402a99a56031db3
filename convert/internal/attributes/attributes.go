// Package attributes respells, drops or refuses the attributes that a release lacks or takes to mean something else.
package attributes

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// converter rewrites each distinct list once, and blames its first use.
type converter struct {
	*job.Job
	target         triple.Triple
	cpus, features *feature.Kind
	// mayBeNative says that the release may have written the module: it has typed pointers, and no newer attribute.
	mayBeNative bool

	valueSets    map[valueUse]*ir.AttrSet
	functionSets map[*ir.AttrSet]*ir.AttrSet
	groups       map[*ir.AttrGroup]*ir.AttrSet // the new members
	ownGroups    map[*ir.AttrGroup]bool
}

// Convert rewrites every attribute of the module. Groups keep their numbers, and one that ends up empty goes.
func Convert(j *job.Job) {
	m := j.Module
	c := &converter{
		Job: j, target: triple.Parse(m.Triple),
		valueSets: map[valueUse]*ir.AttrSet{}, functionSets: map[*ir.AttrSet]*ir.AttrSet{},
		groups: map[*ir.AttrGroup]*ir.AttrSet{}, ownGroups: map[*ir.AttrGroup]bool{},
	}
	c.cpus, c.features = feature.BackEndOf(c.target)
	c.mayBeNative = m.Dialect.TypedPointers && !c.knows("noundef") && !c.findsNewerAttribute()
	for _, group := range m.AttrGroups {
		c.ownGroups[group] = true
	}
	if !c.knows("range") {
		c.rangesToMetadata()
	}
	eachList(m, c.functionList, c.valueList)
	for _, group := range m.AttrGroups {
		group.Attrs = c.members(group, ir.NoPos)
	}
	m.AttrGroups = slices.DeleteFunc(m.AttrGroups, func(group *ir.AttrGroup) bool { return group.Attrs == nil })
}

// valueUse is the list of a parameter, an argument or a result.
type valueUse struct {
	attrs       *ir.AttrSet
	typ         *ir.Type
	ofIntrinsic bool
}

// eachList replaces each list that isn't empty. Those of variables and calls count as those of functions.
func eachList(
	m *ir.Module, ofFunction func(*ir.AttrSet, ir.Pos) *ir.AttrSet, ofValue func(valueUse, ir.Pos) *ir.AttrSet,
) {
	function := func(attrs **ir.AttrSet, pos ir.Pos) {
		if *attrs != nil {
			*attrs = ofFunction(*attrs, pos)
		}
	}
	value := func(attrs **ir.AttrSet, t *ir.Type, callee *ir.Function, pos ir.Pos) {
		if *attrs != nil {
			*attrs = ofValue(valueUse{*attrs, t, isIntrinsic(callee)}, pos)
		}
	}
	for _, v := range m.Vars {
		function(&v.Attrs, v.Pos)
	}
	for _, f := range m.Funcs {
		function(&f.FuncAttrs, f.Pos)
		value(&f.ResultAttrs, f.ValueType.Result(), f, f.Pos)
		for _, p := range f.Params {
			value(&p.Attrs, p.Typ, f, f.Pos)
		}
		for inst := range f.Insts() {
			if call := inst.Call; call != nil {
				pos, callee := job.Place(inst), inst.CalledFunc()
				function(&call.FuncAttrs, pos)
				value(&call.ResultAttrs, inst.Typ, callee, pos)
				for i := range call.ArgAttrs {
					value(&call.ArgAttrs[i], inst.Args[i].Type(), callee, pos)
				}
			}
		}
	}
}

func isIntrinsic(f *ir.Function) bool { return f != nil && ir.IsIntrinsicName(f.Name) }

func (c *converter) findsNewerAttribute() (found bool) {
	seen := map[*ir.AttrSet]bool{}
	look := func(attrs *ir.AttrSet, _ ir.Pos) *ir.AttrSet {
		if !seen[attrs] {
			seen[attrs] = true
			for a := range attrs.All() {
				found = found || !a.Quoted && !c.knows(a.Name)
			}
		}
		return attrs
	}
	eachList(c.Module, look, func(use valueUse, pos ir.Pos) *ir.AttrSet { return look(use.attrs, pos) })
	return found
}

// knows reports whether the release reads a keyword.
func (c *converter) knows(keyword string) bool {
	row, ok := feature.Attributes.Find(keyword)
	return ok && row.Came <= c.Release
}

func (c *converter) has(row feature.Row) bool { return row.In(c.Release) }

// keeps reports whether an attribute stays as it is. It refuses one that can neither stay nor go.
func (c *converter) keeps(a ir.Attr, pos ir.Pos) bool {
	if a.Quoted || c.knows(a.Name) {
		return true
	}
	switch row, ok := feature.Attributes.Find(a.Name); {
	case !ok && c.Release == feature.Newest:
		return true
	case !ok:
		c.Refusef(pos, "LLVM %d has no attribute %s", c.Release, a.Name)
	case row.Remedy == feature.Refuse:
		c.Lacks(pos, "the attribute "+a.Name, row)
	}
	return false
}

// functionList rewrites the attributes of a function, a call or a variable, and drops the references to empty groups.
func (c *converter) functionList(attrs *ir.AttrSet, pos ir.Pos) *ir.AttrSet {
	converted, ok := c.functionSets[attrs]
	if ok {
		return converted
	}
	list := slices.DeleteFunc(c.functionAttrs(attrs, pos), func(a ir.Attr) bool {
		return a.Group != nil && a.Group.Attrs != nil && c.members(a.Group, pos) == nil
	})
	for i, a := range list {
		// A group of another module must stay as it is.
		if a.Group != nil && !c.ownGroups[a.Group] && c.members(a.Group, pos) != a.Group.Attrs {
			list[i].Group = &ir.AttrGroup{Number: -1, Attrs: c.members(a.Group, pos)}
		}
	}
	converted = setOf(list, attrs)
	c.functionSets[attrs] = converted
	return converted
}

// members returns what a group is to hold.
func (c *converter) members(group *ir.AttrGroup, pos ir.Pos) *ir.AttrSet {
	members, ok := c.groups[group]
	if !ok {
		members = setOf(c.functionAttrs(group.Attrs, pos), group.Attrs)
		c.groups[group] = members
	}
	return members
}

// setOf returns old if it already holds list.
func setOf(list []ir.Attr, old *ir.AttrSet) *ir.AttrSet {
	if slices.Equal(list, old.List()) {
		return old
	}
	return ir.NewAttrSet(list...)
}
