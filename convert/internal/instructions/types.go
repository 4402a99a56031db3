package instructions

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// refuseTypes finds the types that the release lacks.
func refuseTypes(j *job.Job) {
	top := typeChecker{Job: j}
	for _, def := range j.Module.Types {
		top.checkParts(def.Type, def.Pos)
	}
	for g := range j.Module.Globals() {
		top.check(g.Sym().ValueType, g.Sym().Pos)
	}
	for _, f := range j.Module.Funcs {
		for _, param := range f.Params {
			top.checkAttrs(param.Attrs, f.Pos)
		}
	}
	j.EachDefinition(func(f *ir.Function) {
		c := typeChecker{Job: j}
		for inst := range f.Insts() {
			pos := job.Place(inst)
			c.check(inst.Typ, pos)
			c.check(inst.Elem, pos)
			if _, t := inst.Access(); isScalableStruct(t) || inst.Op == ir.OpAlloca && isScalableStruct(inst.Elem) {
				j.Require(pos, feature.StoredScalableStructs)
			}
			if inst.Call != nil {
				for _, attrs := range inst.Call.ArgAttrs {
					c.checkAttrs(attrs, pos)
				}
			}
			for _, arg := range inst.Args {
				if constant, ok := arg.(ir.Constant); ok {
					c.checkConstant(constant, pos)
				}
			}
		}
	})
}

type typeChecker struct {
	*job.Job
	seen map[*ir.Type]bool
}

func (c *typeChecker) checkAttrs(attrs *ir.AttrSet, pos ir.Pos) {
	for _, attr := range attrs.List() {
		c.check(attr.Type, pos)
	}
}

func (c *typeChecker) checkConstant(constant ir.Constant, pos ir.Pos) {
	c.check(constant.Type(), pos)
	if expr, ok := constant.(*ir.ConstExpr); ok {
		c.check(expr.Elem, pos)
	}
	for _, part := range ir.Parts(constant) {
		c.checkConstant(part, pos)
	}
}

// check leaves a named struct to its definition.
func (c *typeChecker) check(t *ir.Type, pos ir.Pos) {
	if t == nil || t.IsInt() || t == ir.Ptr || t == ir.Void || t.IsIdentified() || c.seen[t] {
		return
	}
	if c.seen == nil {
		c.seen = map[*ir.Type]bool{}
	}
	c.seen[t] = true
	c.checkParts(t, pos)
}

func (c *typeChecker) checkParts(t *ir.Type, pos ir.Pos) {
	if row, isMissing := c.Missing(&feature.Types, rowName(t)); isMissing {
		c.Lacks(pos, "the type "+t.String(), row)
	}
	c.check(t.Elem(), pos)
	for _, member := range t.Fields() {
		c.check(member, pos)
	}
}

// rowName returns the name that t would have in [feature.Types].
func rowName(t *ir.Type) string {
	switch kind := t.Kind(); {
	case t == ir.BFloat, t == ir.X86MMX, t == ir.X86AMX:
		return t.String()
	case kind == ir.TargetKind:
		return "target(...)"
	case t.IsScalable():
		return "<vscale x ...>"
	case isScalableStruct(t):
		return "{ <vscale x ...> }"
	case kind == ir.ArrayKind && t.Elem().IsScalable():
		return "[n x <vscale x ...>]"
	}
	return ""
}

// isScalableStruct is for a type that is in memory, whose fields are then all scalable if one is.
func isScalableStruct(t *ir.Type) bool {
	return t != nil && t.Kind() == ir.StructKind && len(t.Fields()) > 0 && t.Fields()[0].IsScalable()
}
