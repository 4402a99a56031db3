package program

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
)

// node is a definition in the call graph.
type node struct {
	*ir.Function
	calls         []*call // those that it makes
	callers       []*call
	addressed     []*ir.Function // whose address it takes
	isWanted      bool
	wantsExtents  bool // it has a getelementptr that may gain inbounds
	isExact       bool // its body is the one that runs: no other can replace it
	hasResult     bool // callers may learn from its result
	hasAllCallers bool // every call to it is in callers

	height, depth int // the longest chains of calls below and above it, recursion aside
	isRanked      bool
	solved        sync.WaitGroup
	isSolved      bool
	result        value
}

// call is a direct call to an exact definition.
type call struct {
	inst     *ir.Inst
	from, to *node
	args     []value
	isLive   bool
}

type graph struct {
	nodes []*node
	of    map[*ir.Function]*node
	rules linkage.Rules
}

func newGraph(m *ir.Module, client Client) *graph {
	g := &graph{of: make(map[*ir.Function]*node, len(m.Funcs))}
	nodes, bodies := make([]node, len(m.Funcs)), make([]linkage.Body, len(m.Funcs))
	for i, f := range m.Funcs {
		if nodes[i].Function = f; !f.IsDeclaration() {
			g.nodes, g.of[f] = append(g.nodes, &nodes[i]), &nodes[i]
		}
	}
	_ = parallel.Each(len(nodes), func(i int) error {
		g.scan(&nodes[i], &bodies[i], client)
		return nil
	})
	boundary := linkage.NewBoundary(m, bodies)
	g.rules = boundary.Rules
	for _, n := range g.nodes {
		n.isExact = boundary.RunsAsWritten(n.Function) && !client.Skips(n.Function)
	}
	for _, n := range g.nodes {
		n.calls = slices.DeleteFunc(n.calls, func(c *call) bool { return !c.to.isExact })
	}
	g.findAllCallers(m, boundary)
	g.nodes = slices.DeleteFunc(g.nodes, func(n *node) bool { return client.Skips(n.Function) })
	for _, n := range g.nodes {
		for _, c := range n.calls {
			c.to.callers = append(c.to.callers, c)
		}
	}
	for _, n := range g.nodes {
		n.hasResult = n.hasUsefulResult()
	}
	g.rank()
	return g
}

// scan lists a function's calls. The callees of a skipped function count as having unknown callers.
func (g *graph) scan(n *node, body *linkage.Body, client Client) {
	body.AddHeader(n.Function)
	isSkipped := client.Skips(n.Function)
	note := func(f *ir.Function) { n.addressed = append(n.addressed, f) }
	for inst := range n.Insts() {
		args := inst.Args
		if inst.Call != nil {
			body.AddCall(inst)
			if callee := g.of[inst.CalledFunc()]; callee != nil && !isSkipped {
				n.calls, args = append(n.calls, &call{inst: inst, from: n, to: callee}), args[:len(args)-1]
			}
		}
		n.isWanted = n.isWanted || client.Wants(inst)
		n.wantsExtents = n.wantsExtents || inst.Op == ir.OpGetElementPtr && !inst.Flags.Has(ir.InBounds)
		for _, arg := range args {
			eachFunction(arg, note)
		}
	}
}

func eachFunction(v ir.Value, visit func(*ir.Function)) {
	switch v := v.(type) {
	case *ir.Function:
		if v.Linkage.IsLocal() {
			visit(v)
		}
	case *ir.ConstAggregate, *ir.ConstExpr, *ir.ConstWrapper, *ir.ConstSplat:
		for _, part := range ir.Parts(v.(ir.Constant)) {
			eachFunction(part, visit)
		}
	}
}

func (g *graph) findAllCallers(m *ir.Module, boundary *linkage.Boundary) {
	isNamed := map[*ir.Function]bool{}
	note := func(f *ir.Function) { isNamed[f] = true }
	for _, c := range boundary.Exposed() {
		eachFunction(c, note)
	}
	for _, v := range m.Vars {
		eachFunction(v.Init, note)
	}
	for _, n := range g.nodes {
		for _, f := range n.addressed {
			note(f)
		}
	}
	for _, n := range g.nodes {
		n.hasAllCallers = n.isExact && !isNamed[n.Function] && boundary.Hides(&n.Symbol)
	}
}

// rank sets heights and depths, by a depth-first search that needs no deep stack.
func (g *graph) rank() {
	type frame struct {
		*node
		next int
	}
	var stack []frame
	var postorder []*node
	enter := func(n *node) {
		if !n.isRanked {
			n.isRanked, stack = true, append(stack, frame{node: n})
		}
	}
	for _, root := range g.nodes {
		for enter(root); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if top.next++; top.next <= len(top.calls) {
				enter(top.calls[top.next-1].to)
				continue
			}
			for _, c := range top.calls {
				top.height = max(top.height, c.to.height)
			}
			top.height++
			postorder, stack = append(postorder, top.node), stack[:len(stack)-1]
		}
	}
	for _, n := range slices.Backward(postorder) {
		for _, c := range n.callers {
			n.depth = max(n.depth, c.from.depth)
		}
		n.depth++
	}
}

// inOrder runs job on the nodes in parallel, the lowest ranks first. A job may wait for those of lower rank.
func (g *graph) inOrder(rank func(*node) int, job func(*node)) {
	slices.SortStableFunc(g.nodes, func(a, b *node) int {
		return cmp.Or(rank(a)-rank(b), b.NumIDs()-a.NumIDs()) // large ones first, to end together
	})
	for _, n := range g.nodes {
		n.solved.Add(1)
	}
	_ = parallel.Each(len(g.nodes), func(i int) error {
		defer g.nodes[i].solved.Done()
		job(g.nodes[i])
		return nil
	})
}
