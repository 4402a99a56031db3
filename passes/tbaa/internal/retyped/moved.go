package retyped

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// local is an alloca that stays in memory, or a byval parameter.
type local struct {
	address int32 // in the flow
	owner   *ir.Function
	typ     *ir.Type
}

// movedLocals returns, by type, the locals that one of the ends can copy whole.
func (g *flow) movedLocals(m *ir.Module, ends []end) map[*ir.Type][]local {
	moved, unmoved, inner := map[*ir.Type][]local{}, g.localsOf(m), g.laterMembers()
	slices.SortFunc(ends, func(a, b end) int { return cmp.Compare(b.span(g.layout), a.span(g.layout)) })
	type kind struct {
		scalar     *ir.Type
		isBytewise bool
	}
	marks := map[kind][]bool{} // widest first, so one visit for each kind is enough
	for _, e := range ends {
		k := kind{e.scalar, e.isBytewise()}
		if marks[k] == nil {
			marks[k] = make([]bool, len(g.backward))
			if k.isBytewise {
				copy(marks[k], inner)
			}
		}
		g.backward.reach(g.find(e.address), marks[k], func(n int32) {
			if l, ok := unmoved[n]; ok && e.canCopy(g.layout, l.typ) {
				moved[l.typ] = append(moved[l.typ], l)
				delete(unmoved, n)
			}
		})
	}
	return moved
}

// localsOf returns the locals of m by address.
func (g *flow) localsOf(m *ir.Module) map[int32]local {
	all := map[int32]local{}
	for _, f := range m.Funcs {
		add := func(v ir.Value) {
			if t := g.localType(v); t != nil {
				all[g.find(v)] = local{g.find(v), f, t}
			}
		}
		for _, p := range f.Params {
			add(p)
		}
		for inst := range f.Insts() {
			add(inst)
		}
	}
	return all
}

// isBytewise reports whether an end copies an object from its start. Other scalars copy a struct member by member.
func (e end) isBytewise() bool { return e.scalar == nil || e.scalar == ir.I8 && !e.isMember }

// canCopy reports whether an end can help to copy the whole of an object of type t.
func (e end) canCopy(layout *irutil.Layout, t *ir.Type) bool {
	size, _ := layout.AllocSize(t)
	return size <= e.span(layout) || consistsOf(t, e.scalar)
}

// laterMembers marks the addresses at which no copy of a whole object starts: those of members that don't start their
// struct, unless the module steps back by that many bytes, as container_of does.
func (g *flow) laterMembers() []bool {
	offsets, stepsBack := make([]uint64, len(g.backward)), map[uint64]bool{}
	for n, number := range g.numbers {
		gep := ir.DefBy(n.value, ir.OpGetElementPtr)
		if gep == nil {
			continue
		}
		for i, step := range irutil.Steps(g.layout, gep.Elem, gep.Args[1:]) {
			if step.IsKnown && step.IsField {
				offsets[number] += step.Bytes
			} else if index, ok := gep.Args[1+i].(*ir.ConstInt); ok && gep.Elem == ir.I8 {
				bytes, _ := index.Int64()
				stepsBack[uint64(-bytes)] = true
			}
		}
	}
	marks := make([]bool, len(offsets))
	for number, offset := range offsets {
		marks[number] = offset > 0 && !stepsBack[offset]
	}
	return marks
}

// localType returns the type of the object that v is, if LLVM may move that, and otherwise nil.
func (g *flow) localType(v ir.Value) *ir.Type {
	switch v := v.(type) {
	case *ir.Param:
		byval, _ := v.Attrs.Get("byval")
		return byval.Type
	case *ir.Inst:
		if v.Op == ir.OpAlloca && g.locals.inMemory(v) != nil {
			if len(v.Args) > 0 { // a count
				return ir.ArrayOf(0, v.Elem)
			}
			return v.Elem
		}
	}
	return nil
}

// span returns the size of the largest object of mixed scalars that an end can help to copy.
func (e end) span(layout *irutil.Layout) uint64 {
	if e.access == nil {
		return e.length
	}
	size, isCertain := layout.AllocSize(e.access)
	switch {
	case !isCertain, e.isBytewise(): // a loop over bytes becomes a memcpy
		return anyLength
	case e.typ == nil: // ABI coercion moves a struct in two parts
		return 2 * size
	}
	return size
}

// consistsOf reports whether t holds nothing but the scalar part.
func consistsOf(t, part *ir.Type) bool {
	for t.Member(0) != nil {
		first := t.Member(0)
		if t.Kind() == ir.StructKind && slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return field != first }) {
			return false
		}
		t = first
	}
	return t.Scalar() == part
}
