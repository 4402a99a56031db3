package irutil_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// graphFunc returns the only function of a module, in which block i branches to the blocks succs(i).
func graphFunc(blocks int, succs func(i int) []int) *ir.Function {
	m := new(ir.Module)
	f := m.NewFunction("f", ir.FuncOf(ir.Void, false, ir.Ptr))
	m.Funcs = append(m.Funcs, f)
	for i := range blocks {
		f.NewBlock(fmt.Sprint("b", i))
	}
	for i, b := range f.Blocks {
		branch := f.NewInst(ir.OpIndirectBr, ir.Void, f.Params[0])
		for _, succ := range succs(i) {
			branch.Blocks = append(branch.Blocks, f.Blocks[succ])
		}
		b.Append(branch)
	}
	return f
}

func randomGraph(r *rand.Rand) *ir.Function {
	blocks, density := 2+r.IntN(20), 2+r.IntN(3)
	return graphFunc(blocks, func(i int) (succs []int) {
		if i+1 < blocks && r.IntN(4) > 0 {
			succs = append(succs, i+1)
		}
		for range r.IntN(density) {
			succs = append(succs, 1+r.IntN(blocks-1))
		}
		return succs
	})
}

// reachedWithout returns the blocks that the entry reaches if no path may enter avoid.
func reachedWithout(f *ir.Function, avoid *ir.Block) []bool {
	reached := make([]bool, len(f.Blocks))
	var visit func(*ir.Block)
	visit = func(b *ir.Block) {
		if b != avoid && !reached[b.ID] {
			reached[b.ID] = true
			for _, succ := range b.Succs() {
				visit(succ)
			}
		}
	}
	visit(f.Blocks[0])
	return reached
}

func TestCFGOfRandomGraphs(t *testing.T) {
	for seed := range uint64(500) {
		f := randomGraph(rand.New(rand.NewPCG(seed, 0)))
		g, reached := irutil.NewCFG(f), reachedWithout(f, nil)
		preds := make([][]*ir.Block, len(f.Blocks))
		for _, b := range f.Blocks {
			for _, succ := range b.Succs() {
				preds[succ.ID] = append(preds[succ.ID], b)
			}
		}
		for _, b := range f.Blocks {
			if !slices.Equal(g.Preds(b), preds[b.ID]) || g.Reachable(b) != reached[b.ID] ||
				g.Index(b) != slices.Index(g.Order(), b) || (g.Index(b) >= 0) != reached[b.ID] {
				t.Fatalf("seed %d: wrong facts on %s", seed, b.Ref())
			}
		}
	}
}

func TestOrderIsReversePostorder(t *testing.T) {
	succs := [][]int{{1, 2}, {4}, {3, 4}, {2}, {}, {4}}
	var got []int32
	for _, b := range irutil.NewCFG(graphFunc(len(succs), func(i int) []int { return succs[i] })).Order() {
		got = append(got, b.ID)
	}
	if want := []int32{0, 1, 2, 3, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	for seed := range uint64(3000) {
		f := randomGraph(rand.New(rand.NewPCG(seed, 0)))
		g := irutil.NewCFG(f)
		d := irutil.NewDomTree(g)
		for _, a := range f.Blocks {
			reached := reachedWithout(f, a)
			for _, b := range f.Blocks {
				if d.Dominates(a, b) == reached[b.ID] {
					t.Fatalf("seed %d: Dominates(%s, %s) is %t", seed, a.Ref(), b.Ref(), reached[b.ID])
				}
			}
			if fault := treeFault(g, d, a); fault != "" {
				t.Fatalf("seed %d: wrong %s of %s", seed, fault, a.Ref())
			}
		}
	}
}

// treeFault names a fact about b that disagrees with Dominates.
func treeFault(g *irutil.CFG, d *irutil.DomTree, b *ir.Block) string {
	var (
		parent       *ir.Block
		depth, below int
		children     []*ir.Block
	)
	in, out := d.Interval(b)
	for _, other := range g.Order() {
		if other != b && g.Reachable(b) && d.Dominates(other, b) {
			parent, depth = other, depth+1
		}
		if d.Parent(other) == b {
			children = append(children, other)
		}
		if d.Dominates(b, other) {
			below++
			if !slices.Contains(d.Preorder()[in:out], other) {
				return "interval"
			}
		}
	}
	switch {
	case d.Parent(b) != parent:
		return "parent"
	case d.Depth(b) != depth:
		return "depth"
	case !slices.Equal(d.Children(b), children):
		return "children"
	case int(out-in) != below || below > 0 && d.Preorder()[in] != b:
		return "place in preorder"
	}
	return ""
}

// comb is a chain of n blocks, each of which shares an exit with the entry. Finding dominators by walking up
// the tree takes quadratic time on it.
func comb(n int) *ir.Function {
	return graphFunc(2*n+1, func(i int) (succs []int) {
		switch {
		case i == 0:
			succs = []int{1}
			for exit := range n {
				succs = append(succs, n+1+exit)
			}
		case i < n:
			succs = []int{i + 1, n + i}
		}
		return succs
	})
}

func TestDeepTree(t *testing.T) {
	const n = 100_000
	f := comb(n)
	d := irutil.NewDomTree(irutil.NewCFG(f))
	if depth, children := d.Depth(f.Blocks[n]), len(d.Children(f.Blocks[0])); depth != n || children != n+1 {
		t.Errorf("the chain is %d deep, and the entry has %d children", depth, children)
	}
}

func BenchmarkDomTree(b *testing.B) {
	for _, n := range []int{5, 1000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			f := comb(n)
			for b.Loop() {
				irutil.NewDomTree(irutil.NewCFG(f))
			}
		})
	}
}
