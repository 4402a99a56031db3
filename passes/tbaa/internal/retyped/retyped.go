// Package retyped withholds the tags that a copy from one type to another could make false.
//
//	long t; f(&t); memcpy(&doubles[1], &t, 8);
//
// This is valid C, but LLVM may build t inside doubles, and f then stores a long where a double is read. The copy may
// be a load and a store that only inlining brings together. So a local that stays in memory keeps its tags only if all
// that it can be copied to or from, anywhere in the module, is shown to have its type. Otherwise no access that its
// address can reach gets a tag, in its function or in those that can be inlined there, and then it may lie anywhere.
package retyped

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"sync"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

const anyLength = math.MaxUint64

// Withhold returns the tags of the accesses that can't touch a local which may be copied to or from another type.
// The declarations may be nil.
func Withhold(ctx *pass.Context, tags []tree.Assignment, d *Declarations) []tree.Assignment {
	if len(tags) == 0 {
		return tags
	}
	g := newFlow(ctx.Module, ctx.Layout, tags, d)
	moved := g.movedLocals(ctx.Module, slices.Concat(g.mismatched(g.reads, g.writes, g.backward),
		g.mismatched(g.writes, g.reads, g.forward), g.untypedCopies()))
	users := map[int32][]tree.Assignment{} // by address
	for _, a := range tags {
		for _, address := range addressesOf(a.Inst) {
			users[g.find(address)] = append(users[g.find(address)], a)
		}
	}
	withheld := map[*ir.Inst]bool{}
	marked, inScope := make([]bool, len(g.forward)), make([]bool, len(g.calls.callees))
	for t, locals := range moved {
		clear(marked)
		clear(inScope)
		object := newObject(ctx.Layout, t)
		for _, l := range locals {
			g.calls.callees.reach(g.calls.of(l.owner), inScope, func(int32) {})
		}
		for _, l := range locals {
			g.forward.reach(l.address, marked, func(n int32) {
				for _, a := range users[n] {
					if inScope[g.calls.of(a.Inst.Parent.Parent)] && object.admits(a) {
						withheld[a.Inst] = true
					}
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

// libraryCopy matches the functions that LLVM turns into llvm.memcpy or llvm.memmove.
var libraryCopy = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(__)?(memcpy|mempcpy|memmove|bcopy)(_chk)?$`)
})

func isLibraryCopy(inst *ir.Inst) bool {
	f := inst.CalledFunc()
	return f != nil && f.IsDeclaration() && len(inst.CallArgs()) >= 3 && libraryCopy().MatchString(f.Name)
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
