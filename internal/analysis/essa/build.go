package essa

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// builder walks the dominator tree, and renames each value to its innermost refinement, as SSA construction does.
type builder struct {
	*Graph
	region  Region
	current []Ref   // by value ID
	uses    []uint8 // by value ID, up to 2
	undo    []binding
	scopes  []scope
	blocks  []blockInfo
	inputs  []phiInput
}

type binding struct {
	id  int32
	ref Ref
}

// scope is a subtree of the dominator tree, which ends at a place in the preorder.
type scope struct {
	end      int32
	undoMark int
}

type blockInfo struct {
	firstInput int32 // the phi inputs that come from this block, listed target by target
	lastEdge   Ref   // the latest Edge node that leads here
	entryEdge  Ref   // the Edge node that dominates the block, if there is one
}

type phiInput struct {
	phi         *ir.Inst
	index, next int32
}

// Build makes g the graph of f, which must be valid. If f has an editor, pass that too, to share its dominators.
func (g *Graph) Build(f *ir.Function, e *irutil.Editor) {
	if e != nil {
		e.Sync()
		g.CFG, g.Dom = e.CFG(), e.Dom()
	} else {
		g.CFG, g.Dom = &g.ownCFG, &g.ownDom
		g.CFG.Build(f)
		g.Dom.Build(g.CFG)
	}
	b := &g.builder
	b.Graph = g
	b.prepare(f)
	for _, param := range f.Params {
		b.define(param.ID, Node{Value: param})
	}
	for i, block := range g.Dom.Preorder() {
		for len(b.scopes) > 0 && int(b.scopes[len(b.scopes)-1].end) <= i {
			b.restore(b.scopes[len(b.scopes)-1].undoMark)
			b.scopes = b.scopes[:len(b.scopes)-1]
		}
		_, end := g.Dom.Interval(block)
		b.scopes = append(b.scopes, scope{end, len(b.undo)})
		b.block(block)
	}
	g.regions[0].first = 0 // the parameters
	if g.HasLoops {
		g.linkUsers()
	}
}

func (b *builder) prepare(f *ir.Function) {
	values := f.NumIDs()
	b.Nodes, b.edges, b.succLinks, b.HasLoops = slices.Grow(b.Nodes[:0], values), b.edges[:0], b.succLinks[:0], false
	b.region, b.undo, b.scopes, b.inputs = 0, b.undo[:0], b.scopes[:0], b.inputs[:0]
	b.assumedArgs = b.assumedArgs[:0]
	b.regions = reuse.Zeroed(b.regions, len(f.Blocks))
	b.blocks = reuse.Filled(b.blocks, len(f.Blocks), blockInfo{-1, None, None})
	b.defs, b.current = reuse.Filled(b.defs, values, None), reuse.Filled(b.current, values, None)
	b.uses, b.firstArg = reuse.Zeroed(b.uses, values), reuse.Zeroed(b.firstArg, values)
	args := 0
	for _, block := range b.CFG.Order() {
		for _, inst := range block.Insts {
			b.firstArg[inst.ID] = int32(args)
			args += len(inst.Args)
			b.countUses(inst)
		}
	}
	b.args = reuse.Filled(b.args, args, None)
}

func (b *builder) countUses(inst *ir.Inst) {
	for i, arg := range inst.Args {
		if id := ir.LocalID(arg); id >= 0 && b.uses[id] < 2 {
			b.uses[id]++
		}
		if inst.Op == ir.OpPhi {
			from := &b.blocks[inst.Blocks[i].ID]
			b.inputs = append(b.inputs, phiInput{inst, int32(i), from.firstInput})
			from.firstInput = int32(len(b.inputs) - 1)
		}
	}
}

func (b *builder) add(n Node) Ref {
	n.Region = b.region
	b.Nodes = append(b.Nodes, n)
	return Ref(len(b.Nodes) - 1)
}

func (b *builder) define(id int32, n Node) {
	n.Prev = None
	b.defs[id] = b.add(n)
	b.current[id] = b.defs[id]
}

func (b *builder) bind(id int32, ref Ref) {
	b.undo = append(b.undo, binding{id, b.current[id]})
	b.current[id] = ref
}

func (b *builder) restore(mark int) {
	for _, earlier := range slices.Backward(b.undo[mark:]) {
		b.current[earlier.id] = earlier.ref
	}
	b.undo = b.undo[:mark]
}

func (b *builder) lookup(v ir.Value) Ref {
	if id := ir.LocalID(v); id >= 0 {
		b.markUsed(b.current[id])
		return b.current[id]
	}
	return None
}

func (b *builder) markUsed(ref Ref) {
	for ; ref != None && b.Nodes[ref].IsUnused; ref = b.Nodes[ref].Prev {
		n := &b.Nodes[ref]
		if n.IsUnused = false; n.Kind == Operand {
			b.markUsed(n.Other)
		}
	}
}

func (b *builder) block(block *ir.Block) {
	b.region = Region(block.ID)
	first := Ref(len(b.Nodes))
	if b.hasSingleEntryEdge(block) {
		b.blocks[block.ID].entryEdge = b.blocks[block.ID].lastEdge
		b.refineOnEdge(b.blocks[block.ID].entryEdge, 0)
	}
	for at, inst := range block.Insts {
		if inst.Op != ir.OpPhi {
			args := b.args[b.firstArg[inst.ID]:]
			for i, arg := range inst.Args {
				args[i] = b.lookup(arg)
			}
		}
		if inst.Typ != ir.Void {
			b.define(inst.ID, Node{Value: inst, Inst: inst})
		} else if isAssume(inst) {
			b.assume(inst.Args[0], true, 0)
			b.noteAssumedArgs(block.Insts[:at])
		}
	}
	b.addEdges(block.Terminator())
	b.regions[block.ID] = span{first, Ref(len(b.Nodes))}
	b.addInputs(block)
}

// hasSingleEntryEdge reports whether all edges into a block, apart from those that it dominates, leave one block.
func (b *builder) hasSingleEntryEdge(block *ir.Block) bool {
	parent := b.Dom.Parent(block)
	return parent != nil && !slices.ContainsFunc(b.CFG.Preds(block), func(pred *ir.Block) bool {
		return pred != parent && !b.Dom.Dominates(block, pred)
	})
}

// addEdges adds one Edge node for each block that a terminator leads to.
func (b *builder) addEdges(terminator *ir.Inst) {
	first := Ref(len(b.Nodes))
	for i, to := range terminator.Blocks {
		info := &b.blocks[to.ID]
		if info.lastEdge < first {
			info.lastEdge = b.add(Node{Kind: Edge, Inst: terminator, Index: int32(len(b.edges)), Prev: None})
			b.edges = append(b.edges, edge{to, -1})
			b.regions = append(b.regions, span{})
			b.HasLoops = b.HasLoops || b.comesBefore(to, terminator.Parent) || to == terminator.Parent
		}
		e := &b.edges[b.Nodes[info.lastEdge].Index]
		b.succLinks = append(b.succLinks, succLink{int32(i), e.firstSucc})
		e.firstSucc = int32(len(b.succLinks) - 1)
	}
}

func (b *builder) comesBefore(x, y *ir.Block) bool {
	xPlace, _ := b.Dom.Interval(x)
	yPlace, _ := b.Dom.Interval(y)
	return xPlace < yPlace
}

// addInputs adds the phi inputs that come from a block, each refined by its own edge.
func (b *builder) addInputs(block *ir.Block) {
	for at := b.blocks[block.ID].firstInput; at >= 0; {
		to, mark, first := b.inputs[at].phi.Parent, len(b.undo), Ref(len(b.Nodes))
		edge := b.blocks[to.ID].lastEdge
		b.region, _ = b.Target(&b.Nodes[edge])
		b.refineOnEdge(edge, 0)
		for ; at >= 0 && b.inputs[at].phi.Parent == to; at = b.inputs[at].next {
			phi, index := b.inputs[at].phi, b.inputs[at].index
			value := phi.Args[index]
			input := Node{Kind: Input, Value: value, Inst: phi, Index: index, Prev: b.lookup(value)}
			b.args[b.firstArg[phi.ID]+index] = b.add(input)
		}
		b.regions[b.region] = span{first, Ref(len(b.Nodes))}
		b.restore(mark)
	}
}
