// Package retyped withholds the tags that a copy from one type to another could make false.
//
//	long t; f(&t); memcpy(&doubles[1], &t, 8);
//
// This is valid C, but LLVM may build t inside doubles, and f then stores a long where a double is read. The copy may
// be a load and a store that only inlining brings together. So a local that stays in memory keeps its tags only if all
// that it can be copied to or from, anywhere in the module, is shown to have its type. Otherwise no access that its
// address can reach gets a tag, and then it may lie anywhere.
package retyped

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

const anyLength = math.MaxUint64

// Withhold returns the tags of the accesses that can't touch a local which may be copied to or from another type.
func Withhold(ctx *pass.Context, tags []tree.Assignment) []tree.Assignment {
	if len(tags) == 0 {
		return tags
	}
	g := newFlow(ctx.Module, ctx.Layout, tags)
	moved := g.movedLocals(slices.Concat(g.mismatched(g.reads, g.writes, g.backward),
		g.mismatched(g.writes, g.reads, g.forward), g.untypedCopies()))
	users := map[int32][]tree.Assignment{} // by address
	for _, a := range tags {
		for _, address := range addressesOf(a.Inst) {
			users[g.find(address)] = append(users[g.find(address)], a)
		}
	}
	withheld, marked := map[*ir.Inst]bool{}, make([]bool, len(g.forward))
	for t, locals := range moved {
		clear(marked)
		object := newObject(ctx.Layout, t)
		for _, local := range locals {
			g.forward.reach(local, marked, func(n int32) {
				for _, a := range users[n] {
					withheld[a.Inst] = withheld[a.Inst] || object.admits(a)
				}
			})
		}
	}
	return slices.DeleteFunc(tags, func(a tree.Assignment) bool { return withheld[a.Inst] })
}

func addressesOf(inst *ir.Inst) []ir.Value {
	if address, _ := inst.Access(); address != nil {
		return []ir.Value{address}
	}
	return inst.Args[:2]
}

// find is of for a graph that is complete.
func (g *flow) find(v ir.Value) int32 { return g.numbers[node{value: v}] }

// mismatched returns the ends that share bits with one of the others that is not shown to have their type.
// The edges lead from the others to them.
func (g *flow) mismatched(ends, others []end, towards edges) []end {
	// For each node, the lowest of the types that reach it, or mixed if they don't lie on one line to the root.
	mixed, met := &tree.Type{}, make([]*tree.Type, len(towards))
	var pending []int32
	meet := func(n int32, t *tree.Type) {
		switch old := met[n]; {
		case n == nowhere, old == mixed, isAbove(t, old):
			return
		case old != nil && !isAbove(old, t):
			t = mixed
		}
		met[n], pending = t, append(pending, n)
	}
	for _, other := range others {
		meet(other.bits, cmp.Or(other.typ, mixed))
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, next := range towards[pending[0]] {
			meet(next, met[pending[0]])
		}
	}
	return slices.DeleteFunc(slices.Clone(ends), func(e end) bool {
		t := met[e.bits]
		return t == nil || isAbove(t, e.typ) || isAbove(e.typ, t)
	})
}

// untypedCopies returns the ends of each memcpy but those between structs of one type. These count too where another
// copy of their length could take the bytes further.
func (g *flow) untypedCopies() (ends []end) {
	for _, call := range g.copies {
		if length := lengthOf(call); g.untyped[length] {
			ends = append(ends, end{address: call.Args[0], length: length}, end{address: call.Args[1], length: length})
		}
	}
	return ends
}

// movedLocals returns, by type, the locals that one of the ends can copy whole.
func (g *flow) movedLocals(ends []end) map[*ir.Type][]int32 {
	moved := map[*ir.Type][]int32{}
	locals := map[int32]*ir.Type{}
	for n, number := range g.numbers {
		if t := g.localType(n.value); t != nil {
			locals[number] = t
		}
	}
	inner := g.laterMembers()
	slices.SortFunc(ends, func(a, b end) int { return cmp.Compare(b.span(g.layout), a.span(g.layout)) })
	marks := map[*ir.Type][]bool{} // widest first, so one visit for each scalar is enough
	for _, e := range ends {
		if marks[e.scalar] == nil {
			marks[e.scalar] = make([]bool, len(g.backward))
			if e.scalar == nil || e.scalar == ir.I8 { // other scalars copy a struct member by member
				copy(marks[e.scalar], inner)
			}
		}
		g.backward.reach(g.find(e.address), marks[e.scalar], func(n int32) {
			if t := locals[n]; t != nil {
				if size, _ := g.layout.AllocSize(t); size <= e.span(g.layout) || consistsOf(t, e.scalar) {
					moved[t] = append(moved[t], n)
				}
			}
		})
	}
	return moved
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
	case !isCertain, e.scalar == ir.I8: // a loop over bytes becomes a memcpy
		return anyLength
	case e.typ == nil: // ABI coercion moves a struct in two parts
		return 2 * size
	}
	return size
}

// libraryCopy matches the functions that LLVM turns into llvm.memcpy or llvm.memmove.
var libraryCopy = regexp.MustCompile(`^(__)?(memcpy|mempcpy|memmove|bcopy)(_chk)?$`)

func isLibraryCopy(inst *ir.Inst) bool {
	f := inst.CalledFunc()
	return f != nil && f.IsDeclaration() && len(inst.CallArgs()) >= 3 && libraryCopy.MatchString(f.Name)
}

func lengthOf(call *ir.Inst) uint64 {
	if c, ok := call.Args[2].(*ir.ConstInt); ok {
		if length, ok := c.Uint64(); ok {
			return length
		}
	}
	return anyLength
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
