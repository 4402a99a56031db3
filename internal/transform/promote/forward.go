package promote

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// point orders instructions. The low half is the place in the text. Once dominators are needed, the high
// half is the block's place in the dominator tree's preorder, so what a point dominates follows it in one run.
type point uint64

const blockEnd point = math.MaxUint32

// access is a load or a definition. A definition is a store, a llvm.lifetime.start, an alloca or a phi; the inst of
// a phi is nil until something reads it.
type access struct {
	at    point
	block *ir.Block
	inst  *ir.Inst
}

// span says that from a point on, up to the next span, a definition is the nearest that dominates.
type span struct {
	from point
	def  int // an index into defs, or -1
}

func sortAccesses(list []access) {
	if len(list) > 1 {
		slices.SortFunc(list, func(a, b access) int { return cmp.Compare(a.at, b.at) })
	}
}

// isBlockLocal reports whether all accesses are in one block, and a definition comes first.
func (p *promoter) isBlockLocal() bool {
	if len(p.defs) == 0 {
		return false
	}
	first := p.defs[0]
	return first.at < p.loads[0].at && first.block == p.defs[len(p.defs)-1].block &&
		first.block == p.loads[len(p.loads)-1].block
}

// forwardLocally replaces the loads of a slot if the order of the text says what each of them reads: when
// all is in one block, or all definitions are in the entry, which runs first and once.
func (p *promoter) forwardLocally(s *slot) bool {
	if len(p.loads) > 0 && len(p.defs) > 0 && p.defs[len(p.defs)-1].block.ID != 0 && !p.isBlockLocal() {
		return false
	}
	def := -1
	for _, load := range p.loads {
		for def+1 < len(p.defs) && p.defs[def+1].at < load.at {
			def++
		}
		p.replaced.Add(load.inst, p.valueOf(s, def))
	}
	return true
}

// forwardUniformly replaces the loads of a slot whose stores all write one value, if that is defined everywhere
// and can stand for undef.
func (p *promoter) forwardUniformly() bool {
	var sole ir.Value
	for _, def := range p.defs {
		if def.inst.Op != ir.OpStore {
			continue
		}
		v := p.replaced.Resolve(def.inst.Args[0])
		if _, local := v.(*ir.Inst); local || sole != nil && !ir.Identical(sole, v) {
			return false
		}
		sole = v
	}
	if !defined.Fully(sole) {
		return false
	}
	for _, load := range p.loads {
		p.replaced.Add(load.inst, sole)
	}
	return true
}

// forwardGlobally replaces the loads of any slot. Every block where definitions meet could have a phi, but
// only those that a load reads, directly or through others, are made. That is pruned SSA without liveness.
func (p *promoter) forwardGlobally(s *slot) {
	p.frontier.build(p.Editor)
	for _, load := range p.loads {
		if !p.frontier.cfg.Reachable(load.block) {
			p.replaced.Add(load.inst, ir.Undef(load.inst.Typ))
		}
	}
	p.loads, p.defs = p.frontier.inTreeOrder(p.loads), p.frontier.inTreeOrder(p.defs)
	if len(p.loads) == 0 {
		return
	}
	p.defs = p.frontier.addMerges(p.defs, p.scopeDepth())
	p.findSpans()
	first := len(p.phis)
	for _, load := range p.loads {
		p.replaced.Add(load.inst, p.valueAt(s, load.at))
	}
	for i := first; i < len(p.phis); i++ { // filling a phi can make more
		p.fill(s, p.phis[i].inst)
	}
	slices.SortFunc(p.phis[first:], func(a, b newPhi) int { return cmp.Compare(a.inst.Parent.ID, b.inst.Parent.ID) })
}

// scopeDepth returns a depth in the dominator tree at and above which the slot needs no phi: that of a
// definition which dominates all other accesses, or else the entry's.
func (p *promoter) scopeDepth() int32 {
	if len(p.defs) == 0 {
		return 0
	}
	first := p.defs[0]
	if first.at < p.loads[0].at && max(p.loads[len(p.loads)-1].at, p.defs[len(p.defs)-1].at) < p.frontier.end(first.block) {
		return p.frontier.depth(first.block)
	}
	return 0
}

// findSpans flattens the nested runs of points that the definitions dominate.
func (p *promoter) findSpans() {
	p.spans = append(p.spans[:0], span{0, -1})
	open := p.open[:0]
	open = append(open, -1)
	closeUpTo := func(at point) {
		for len(open) > 1 && p.frontier.end(p.defs[open[len(open)-1]].block) <= at {
			end := p.frontier.end(p.defs[transform.Pop(&open)].block)
			p.spans = append(p.spans, span{end, open[len(open)-1]})
		}
	}
	for i, def := range p.defs {
		closeUpTo(def.at)
		open = append(open, i)
		p.spans = append(p.spans, span{def.at, i})
	}
	closeUpTo(math.MaxUint64)
	p.open = open
}

func (p *promoter) valueAt(s *slot, at point) ir.Value {
	after := sort.Search(len(p.spans), func(i int) bool { return p.spans[i].from > at })
	return p.valueOf(s, p.spans[after-1].def)
}

// valueOf returns what a slot holds after a definition, or before all of them if def is -1.
func (p *promoter) valueOf(s *slot, def int) ir.Value {
	if def >= 0 {
		d := &p.defs[def]
		if d.inst == nil {
			d.inst = p.newPhi(s, d.block)
		}
		switch d.inst.Op {
		case ir.OpPhi:
			return d.inst
		case ir.OpStore:
			return d.inst.Args[0]
		}
	}
	return ir.Undef(s.alloca.Elem)
}

// fill gives a phi one input for each edge, and inserts it.
func (p *promoter) fill(s *slot, phi *ir.Inst) {
	preds := p.frontier.cfg.Preds(phi.Parent)
	phi.Args, phi.Blocks = make([]ir.Value, len(preds)), slices.Clone(preds)
	for i, pred := range preds {
		if p.frontier.cfg.Reachable(pred) {
			phi.Args[i] = p.valueAt(s, p.frontier.start(pred)|blockEnd)
		} else {
			phi.Args[i] = ir.Poison(phi.Typ)
		}
	}
	p.Insert(phi, ir.AtStart(phi.Parent))
}
