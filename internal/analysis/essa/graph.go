// Package essa builds extended SSA (e-SSA), which LLVM calls PredicateInfo, as a graph beside the function.
//
// In SSA a value has one name everywhere, so it can have only one fact. In e-SSA it gets a new name, a refinement,
// below each branch or assumption that says more about it. The literature calls those sigma or pi nodes.
//
//	%c = icmp ult i32 %x, 10      ; uses the Def node of %x
//	br i1 %c, label %yes, label %no
//	yes: add i32 %x, 1            ; uses a Compare node: %x, which is ult 10
//	no:  sub i32 %x, 10           ; uses another: %x, which is uge 10
//
// A refinement is sound even for undef and poison, because branching on either is undefined behaviour: below the
// branch, every value that an operand can have satisfies the condition.
//
// The graph holds no facts. An analysis keeps one for each node, and evaluates the nodes in their order,
// in which only the inputs of a loop's phis come after their users.
package essa

import (
	"iter"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Ref is the index of a node.
type Ref int32

// None stands for an operand that is no parameter or instruction, and for code that can't be reached.
const None Ref = -1

// Kind says what a node stands for.
type Kind uint8

// The kinds of node. The last four are refinements of Prev.
const (
	Def     Kind = iota // Value itself; Inst is set unless it is a parameter
	Edge                // all the edges from the terminator Inst to one block
	Input               // operand Index of the phi Inst, on its edge; Prev is the operand
	Truth               // the condition Value, which is known to be Holds
	Compare             // operand Index of the comparison Inst, which is known to be Pred its other operand
	Operand             // operand Index of Inst, whose result is refined by the node Other
	Cases               // the value that the switch Inst tests, on the edge Other
)

// Node is one place where something is known. Its Kind says which fields are set.
type Node struct {
	Value       ir.Value
	Inst        *ir.Inst
	Prev, Other Ref
	Index       int32
	Region      Region
	Kind        Kind
	Pred        ir.Predicate
	Holds       bool
	// IsUnused marks a refinement that no operand gets, even by way of another. It needs no fact.
	IsUnused bool
}

// Region is the run of nodes that becomes executable with one block, or with one edge. A block's region is its ID.
type Region int32

// Graph holds the nodes of one function. Its memory is reused by the next [Graph.Build].
type Graph struct {
	Nodes []Node
	CFG   *irutil.CFG
	Dom   *irutil.DomTree
	// HasLoops says that some node comes before one that it depends on.
	HasLoops bool

	regions     []span
	edges       []edge
	succLinks   []succLink
	defs        []Ref   // by value ID
	firstArg    []int32 // by value ID, into args
	args        []Ref
	firstUser   []int32 // by node, into users, where 0 ends a list
	users       []userLink
	assumedArgs []assumedArg
	builder     builder
	ownCFG      irutil.CFG
	ownDom      irutil.DomTree
}

type span struct{ first, end Ref }

type edge struct {
	to        *ir.Block
	firstSucc int32 // into succLinks
}

// succLink lists the successor numbers that lead to one block.
type succLink struct{ index, next int32 }

type userLink struct {
	user Ref
	next int32
}

// Def returns the node that defines a parameter or an instruction with a result.
func (g *Graph) Def(id int32) Ref {
	if id < 0 || int(id) >= len(g.defs) {
		return None
	}
	return g.defs[id]
}

// Arg returns the node for operand i of a reachable instruction.
func (g *Graph) Arg(inst *ir.Inst, i int) Ref { return g.args[int(g.firstArg[inst.ID])+i] }

// NumRegions returns a bound on the regions.
func (g *Graph) NumRegions() int { return len(g.regions) }

// Span returns the nodes of a region: from first, up to but without end.
func (g *Graph) Span(r Region) (first, end Ref) { return g.regions[r].first, g.regions[r].end }

// Target returns where an Edge node leads: the region of its phi inputs, and that of the block.
func (g *Graph) Target(n *Node) (inputs, block Region) {
	return Region(len(g.regions)-len(g.edges)) + Region(n.Index), Region(g.edges[n.Index].to.ID)
}

// Successors yields the indices in its terminator's Blocks that an Edge node stands for.
func (g *Graph) Successors(n *Node) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := g.edges[n.Index].firstSucc; at >= 0 && yield(int(g.succLinks[at].index)); {
			at = g.succLinks[at].next
		}
	}
}

// maxChain bounds how many refinements of one value a question looks through.
const maxChain = 24

// Comparisons yields the Compare nodes that hold at ref, the nearest first.
func (g *Graph) Comparisons(ref Ref) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for steps := 0; ref != None && steps < maxChain; steps++ {
			n := &g.Nodes[ref]
			if n.Kind == Compare && !yield(n) {
				return
			}
			ref = n.Prev
		}
	}
}

// Bound returns what a Compare node compares its value with.
func (n *Node) Bound() ir.Value { return n.Inst.Args[1-n.Index] }

// Users yields the nodes that depend on ref, if the graph has loops. A phi is not listed for its inputs.
func (g *Graph) Users(ref Ref) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		if !g.HasLoops {
			return
		}
		for at := g.firstUser[ref]; at != 0 && yield(g.users[at].user); {
			at = g.users[at].next
		}
	}
}

func (g *Graph) linkUsers() {
	g.firstUser, g.users = reuse.Zeroed(g.firstUser, len(g.Nodes)), append(g.users[:0], userLink{})
	for i := range g.Nodes {
		n, user := &g.Nodes[i], Ref(i)
		if n.IsUnused {
			continue
		}
		g.link(n.Prev, user)
		if n.Kind == Operand {
			g.link(n.Other, user)
		}
		operands := 0
		switch {
		case n.Kind == Edge:
			operands = min(len(n.Inst.Args), 1)
		case n.Kind == Compare, n.Kind == Operand, n.Kind == Def && n.Inst != nil && n.Inst.Op != ir.OpPhi:
			operands = len(n.Inst.Args)
		}
		for arg := range operands {
			g.link(g.Arg(n.Inst, arg), user)
		}
	}
}

func (g *Graph) link(on, user Ref) {
	if on != None {
		g.users = append(g.users, userLink{user, g.firstUser[on]})
		g.firstUser[on] = int32(len(g.users) - 1)
	}
}
