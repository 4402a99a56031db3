// Package retyped withholds the tags that a copy from one type to another could make false.
//
//	long t; f(&t); memcpy(&doubles[1], &t, 8);
//
// This is valid C, but LLVM may build t inside doubles, and f then stores a long where a double is read. A conversion
// that keeps the bits, as from long to long long, is such a copy too. Any function may be given the address of t, so
// its type gets no tag in the whole module.
package retyped

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Types holds the types of the locals that may come to lie in memory of another type.
type Types struct {
	moved  map[*tree.Type]bool
	locals locals
}

// New returns an empty set.
func New() *Types { return &Types{map[*tree.Type]bool{}, locals{}} }

// Add enters the node of a local, or of a part of one, with the nodes that it may also be accessed as.
func (ts *Types) Add(t *tree.Type) {
	if t != nil && t.Fields != nil {
		ts.moved[t] = true
	}
	// The last two are char and the root.
	for ; t != nil && t.Parent != nil && t.Parent.Parent != nil; t = t.Parent {
		ts.moved[t] = true
	}
}

// EachCopy calls visit for each end of a memcpy or memmove in f that is a local which LLVM may move.
func (ts *Types) EachCopy(f *ir.Function, visit func(local, other ir.Value)) {
	for inst := range f.Insts() {
		if !isCopy(inst) {
			continue
		}
		for end := range 2 {
			if ts.locals.inMemory(inst.Args[end]) != nil {
				visit(inst.Args[end], inst.Args[1-end])
			}
		}
	}
}

// isCopy goes by name alone, so that it also finds the old forms that LLVM upgrades.
func isCopy(inst *ir.Inst) bool {
	if inst.Op != ir.OpCall || inst.CalledFunc() == nil || len(inst.CallArgs()) < 2 {
		return false
	}
	id := ir.IntrinsicNamed(inst.CalledFunc().Name)
	return id.IsMemTransfer() || id == ir.IntrMemcpyAtomic || id == ir.IntrMemmoveAtomic
}

// Withhold returns the tags that mention none of the types, nor one that a load and a store among them convert.
func (ts *Types) Withhold(tags []tree.Assignment) []tree.Assignment {
	ts.addConverted(tags)
	if len(ts.moved) == 0 {
		return tags
	}
	return slices.DeleteFunc(tags, func(a tree.Assignment) bool {
		return ts.moved[a.Tag.Base] || slices.ContainsFunc(a.Regions, func(r tree.Region) bool { return ts.moved[r.Tag.Base] })
	})
}

// conversions follows the values that tagged stores copy.
type conversions struct {
	*Types
	loaded  map[*ir.Inst]*tree.Type // the type of each load that is stored
	sources map[*ir.Inst][]*ir.Inst // the loads that are stored to each alloca
	seen    map[conversion]bool
}

// conversion says that what an alloca holds is stored as some type.
type conversion struct {
	slot *ir.Inst
	to   *tree.Type
}

func (ts *Types) addConverted(tags []tree.Assignment) {
	c := conversions{ts, map[*ir.Inst]*tree.Type{}, map[*ir.Inst][]*ir.Inst{}, map[conversion]bool{}}
	for _, a := range tags {
		if load := storedLoad(a.Inst); load != nil {
			c.loaded[load] = nil
			if slot := allocaOf(a.Inst.Args[1]); slot != nil {
				c.sources[slot] = append(c.sources[slot], load)
			}
		}
	}
	for _, a := range tags {
		if _, isStored := c.loaded[a.Inst]; isStored {
			c.loaded[a.Inst] = a.Tag.Access
		}
	}
	for _, a := range tags {
		load := storedLoad(a.Inst)
		if from, to := c.loaded[load], a.Tag.Access; from != nil && !isAbove(from, to) && !isAbove(to, from) {
			c.addSources(load, to)
			ts.addIfMovable(a.Inst, to, from)
		}
	}
}

// addSources enters the locals that a load reads, also by way of variables that SROA removes.
func (c conversions) addSources(load *ir.Inst, to *tree.Type) {
	for pending := []*ir.Inst{load}; len(pending) > 0; {
		load, pending = pending[0], pending[1:]
		c.addIfMovable(load, c.loaded[load], to)
		step := conversion{allocaOf(load.Args[0]), to}
		if step.slot != nil && c.locals.inMemory(step.slot) == nil && !c.seen[step] {
			c.seen[step] = true
			pending = append(pending, c.sources[step.slot]...)
		}
	}
}

// addIfMovable enters own, and the nodes above it that other is apart from, if such accesses can copy a whole local.
func (ts *Types) addIfMovable(access *ir.Inst, own, other *tree.Type) {
	address, accessed := access.Access()
	if slot := ts.locals.inMemory(address); slot != nil && consistsOf(slot.Elem, accessed.Scalar()) {
		for t := own; t != nil && !isAbove(t, other); t = t.Parent {
			ts.moved[t] = true
		}
	}
}

// storedLoad returns the load whose bits inst stores, or nil.
func storedLoad(inst *ir.Inst) *ir.Inst {
	if inst.Op != ir.OpStore {
		return nil
	}
	if cast := ir.DefBy(inst.Args[0], ir.OpBitCast); cast != nil {
		return ir.DefBy(cast.Args[0], ir.OpLoad)
	}
	return ir.DefBy(inst.Args[0], ir.OpLoad)
}

// isAbove reports whether upper is t or one of its ancestors.
func isAbove(upper, t *tree.Type) bool {
	for t != nil && t != upper {
		t = t.Parent
	}
	return t != nil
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
