package bytetypes

import (
	"regexp"
	"sync/atomic"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// retyper puts integers in the place of bytes. Each thread has its own.
type retyper struct {
	lowerer
	pos     ir.Pos
	types   map[*ir.Type]*ir.Type
	changed *atomic.Bool
}

// retype leaves each instruction its opcode, and reports whether the module had any byte type.
func (l lowerer) retype() bool {
	m, r := l.Module, retyper{lowerer: l, changed: new(atomic.Bool)}
	l.EachDefinition(func(f *ir.Function) {
		own := r
		for inst := range f.Insts() {
			own.instruction(inst)
		}
	})
	for i, def := range m.Types {
		if !def.Type.IsIdentified() {
			m.Types[i].Type = r.typ(def.Type)
		} else if fields, differ := retype.MapEach(def.Type.Fields(), r.typ); differ {
			def.Type.SetBody(def.Type.IsPacked(), fields...)
		}
	}
	var intrinsics []*ir.Function
	for g := range m.Globals() {
		old := g.Sym().ValueType
		r.global(g)
		if f, ok := g.(*ir.Function); ok && f.ValueType != old && ir.IsIntrinsicName(f.Name) {
			intrinsics = append(intrinsics, f)
		}
	}
	for _, group := range m.AttrGroups {
		group.Attrs = r.attrs(group.Attrs)
	}
	m.ReplaceConstantsInMetadata(r.constant)
	rename(m, intrinsics)
	return r.changed.Load()
}

// typ leaves a named struct to its definition.
func (r *retyper) typ(t *ir.Type) *ir.Type {
	switch {
	case t == nil:
		return nil
	case t.IsByte():
		r.changed.Store(true)
		return ir.IntType(t.Bits())
	case t.Elem() == nil && len(t.Fields()) == 0, t.IsIdentified():
		return t
	}
	lowered := r.types[t]
	if lowered == nil {
		if lowered = r.composite(t); r.types == nil {
			r.types = map[*ir.Type]*ir.Type{}
		}
		r.types[t] = lowered
	}
	return lowered
}

func (r *retyper) composite(t *ir.Type) *ir.Type {
	if parts, differ := retype.MapEach(retype.Parts(t), r.typ); differ {
		return retype.WithParts(t, parts)
	}
	if _, differ := retype.MapEach(t.Fields(), r.typ); differ { // of a target's type, whose meaning is the target's secret
		r.Lacks(r.pos, "the type "+t.String(), feature.ByteTypes.Row())
	}
	return t
}

func (r *retyper) constant(c ir.Constant) ir.Constant {
	switch c.(type) {
	case nil, ir.Global, *ir.ConstInt, *ir.ConstFloat, *ir.ConstBlockAddress:
		return c
	}
	t := r.typ(c.Type())
	parts, differ := retype.MapEach(ir.Parts(c), r.constant)
	if expr, ok := c.(*ir.ConstExpr); ok {
		return r.expression(expr, t, parts, differ)
	}
	if t == c.Type() && !differ {
		return c
	}
	return retype.Constant(c, t, parts)
}

func (r *retyper) expression(expr *ir.ConstExpr, t *ir.Type, args []ir.Constant, differ bool) ir.Constant {
	if expr.Op == ir.OpByteCast {
		c := args[0]
		if joinsLanes(c.Type(), expr.Typ) {
			c = frozen(c)
		}
		for _, step := range r.casts(r.typ(c.Type()), t, r.pos) {
			c = &ir.ConstExpr{Operation: step, Args: []ir.Constant{c}}
		}
		return c
	}
	if elem := r.typ(expr.Elem); differ || t != expr.Typ || elem != expr.Elem {
		lowered := *expr
		lowered.Typ, lowered.Elem, lowered.Args = t, elem, args
		return &lowered
	}
	return expr
}

func (r *retyper) attrs(set *ir.AttrSet) *ir.AttrSet { return retype.Attrs(set, r.typ) }

func (r *retyper) instruction(inst *ir.Inst) {
	r.pos = job.Place(inst)
	inst.Typ, inst.Elem = r.typ(inst.Typ), r.typ(inst.Elem)
	for i, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.Inst, *ir.Param:
		case *ir.InlineAsm:
			if t := r.typ(arg.Typ); t != arg.Typ {
				inst.Args[i] = retype.Asm(arg, t)
			}
		case ir.Constant:
			inst.Args[i] = r.constant(arg)
		}
	}
	if call := inst.Call; call != nil {
		call.FuncAttrs, call.ResultAttrs = r.attrs(call.FuncAttrs), r.attrs(call.ResultAttrs)
		call.ArgAttrs, _ = retype.MapEach(call.ArgAttrs, r.attrs)
	}
}

func (r *retyper) global(g ir.Global) {
	s := g.Sym()
	r.pos = s.Pos
	s.Typ, s.ValueType = r.typ(s.Typ), r.typ(s.ValueType)
	switch g := g.(type) {
	case *ir.Variable:
		g.Init = r.constant(g.Init)
	case *ir.Alias:
		g.Target = r.constant(g.Target)
	case *ir.Function:
		g.Prefix, g.Prologue, g.Personality = r.constant(g.Prefix), r.constant(g.Prologue), r.constant(g.Personality)
		for _, p := range g.Params {
			p.Typ, p.Attrs = r.typ(p.Typ), r.attrs(p.Attrs)
		}
	}
}

// rename gives intrinsics the suffixes of their new types: llvm.masked.load.v4b8.p0 becomes llvm.masked.load.v4i8.p0.
func rename(m *ir.Module, intrinsics []*ir.Function) {
	if intrinsics == nil {
		return
	}
	mangledBytes, merged := regexp.MustCompile(`b(\d)`), map[ir.Global]ir.Constant{}
	for _, f := range intrinsics {
		name := mangledBytes.ReplaceAllString(f.Name, "i$1")
		if other := m.Func(name); other == nil {
			m.Rename(f, name)
		} else if other != f {
			merged[f] = other
		}
	}
	transform.ReplaceAndRemove(m, merged)
}
