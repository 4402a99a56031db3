// Package callgraph orders a module's functions so that callees come before their callers.
package callgraph

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
)

// Graph has an edge from each definition to those that it names. Taking an address counts, since the call through it may
// become direct.
type Graph struct {
	nodes []node
	of    map[*ir.Function]*node
}

type node struct {
	f     *ir.Function
	names []*node
	size  int // without debug info, which must not change the order
	level int // from 1; 0 until it is known

	index, low       int // of Tarjan's algorithm
	onStack, entered bool
}

// New reads all of m.
func New(m *ir.Module) *Graph {
	g := &Graph{of: make(map[*ir.Function]*node, len(m.Funcs))}
	for _, f := range m.Funcs {
		if !f.IsDeclaration() {
			g.nodes = append(g.nodes, node{f: f})
		}
	}
	for i := range g.nodes {
		g.of[g.nodes[i].f] = &g.nodes[i]
	}
	_ = parallel.Each(len(g.nodes), func(i int) error {
		g.scan(&g.nodes[i])
		return nil
	})
	g.findComponents()
	return g
}

func (g *Graph) scan(n *node) {
	for inst := range n.f.Insts() {
		if inst.Typ == ir.Void && inst.DebugOp() != ir.OpInvalid {
			continue
		}
		n.size++
		for _, arg := range inst.Args {
			g.addNames(n, arg)
		}
	}
}

func (g *Graph) addNames(n *node, v ir.Value) {
	switch v := v.(type) {
	case *ir.Function:
		if !v.IsDeclaration() {
			n.names = append(n.names, g.of[v])
		}
	case *ir.Alias:
		if f, ok := v.Target.(*ir.Function); ok {
			g.addNames(n, f)
		}
	case *ir.ConstExpr, *ir.ConstAggregate:
		for _, part := range ir.Parts(v.(ir.Constant)) {
			g.addNames(n, part)
		}
	}
}

// Levels returns the definitions in groups. Each names only those of earlier groups, except along the edges that close a
// cycle. Within a group the largest come first, so that threads end together.
func (g *Graph) Levels() (levels [][]*ir.Function) {
	order := make([]*node, len(g.nodes))
	for i := range g.nodes {
		order[i] = &g.nodes[i]
	}
	slices.SortStableFunc(order, func(a, b *node) int { return cmp.Or(a.level-b.level, b.size-a.size) })
	for _, n := range order {
		if n.level > len(levels) {
			levels = append(levels, nil)
		}
		levels[n.level-1] = append(levels[n.level-1], n.f)
	}
	return levels
}

// search is a depth-first search that needs no deep stack. It goes on to a node if enter says so, and calls leave once
// all of a node's edges are done.
func search(root *node, enter func(*node) bool, leave func(*node)) {
	type frame struct {
		*node
		next int
	}
	if !enter(root) {
		return
	}
	for stack := append(make([]frame, 0, 16), frame{node: root}); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.next++; top.next > len(top.names) {
			leave(top.node)
			stack = stack[:len(stack)-1]
		} else if to := top.names[top.next-1]; enter(to) {
			stack = append(stack, frame{node: to})
		}
	}
}

// findComponents is Tarjan's algorithm, which ends each strongly connected component after those that it leads to.
func (g *Graph) findComponents() {
	var open []*node
	count := 0
	enter := func(n *node) bool {
		if n.index != 0 {
			return false
		}
		count++
		n.index, n.low, n.onStack, open = count, count, true, append(open, n)
		return true
	}
	leave := func(n *node) {
		for _, to := range n.names {
			if to.onStack {
				n.low = min(n.low, to.low)
			}
		}
		if n.low < n.index {
			return
		}
		first := len(open)
		for n.onStack {
			first--
			open[first].onStack = false
		}
		rank(open[first:])
		open = open[:first]
	}
	for i := range g.nodes {
		search(&g.nodes[i], enter, leave)
	}
}

// rank gives levels to a component. It cuts cycles at the largest member, which is the least likely to be inlined.
func rank(component []*node) {
	enter := func(n *node) (isNew bool) {
		isNew, n.entered = !n.entered, true
		return isNew
	}
	search(slices.MaxFunc(component, func(a, b *node) int { return a.size - b.size }), enter, func(n *node) {
		level := 0
		for _, to := range n.names {
			level = max(level, to.level)
		}
		n.level = level + 1
	})
}
