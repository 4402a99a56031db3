package gvn

import (
	"github.com/gopt/gopt/ir"
)

const (
	maxFacts          = 8 // that are looked at for one value
	maxConditionDepth = 4
)

// fact says that a value compares in some way with another, in the blocks that one dominates. A branch on undef or
// poison is undefined, so it holds for every use of the value.
type fact struct {
	pred    ir.Predicate
	other   ir.Value
	block   *ir.Block
	earlier int32
}

func (w *walk) learnFromEdge(from, to *ir.Block) {
	switch branch := from.Terminator(); {
	case branch.Op == ir.OpBr && len(branch.Args) == 1:
		w.learn(branch.Args[0], branch.Blocks[0] == to, to, 0)
	case branch.Op == ir.OpSwitch: // to has one edge
		for edge := range w.e.EdgesTo(to) {
			if edge.Index > 0 {
				w.record(branch.Args[0], ir.EQ, branch.Args[edge.Index], to)
			}
		}
	}
}

func (w *walk) learn(condition ir.Value, holds bool, b *ir.Block, depth int) {
	w.record(condition, ir.EQ, ir.Bool(holds), b)
	inst, ok := condition.(*ir.Inst)
	if !ok || depth == maxConditionDepth {
		return
	}
	switch args := inst.Args; {
	case inst.Op == ir.OpICmp:
		pred := inst.Pred
		if !holds {
			pred = pred.Inverse()
		}
		w.record(args[0], pred, args[1], b)
		w.record(args[1], pred.Swapped(), args[0], b)
	case inst.Op == ir.OpAnd && holds, inst.Op == ir.OpOr && !holds:
		w.learn(args[0], holds, b, depth+1)
		w.learn(args[1], holds, b, depth+1)
	case inst.Op == ir.OpXor && ir.Identical(args[1], ir.True):
		w.learn(args[0], !holds, b, depth+1)
	case inst.Op == ir.OpSelect && ir.Identical(args[2], ir.Bool(!holds)):
		w.learn(args[0], true, b, depth+1)
		w.learn(args[1], holds, b, depth+1)
	case inst.Op == ir.OpSelect && ir.Identical(args[1], ir.Bool(!holds)):
		w.learn(args[0], false, b, depth+1)
		w.learn(args[2], holds, b, depth+1)
	}
}

func (w *walk) record(v ir.Value, pred ir.Predicate, other ir.Value, b *ir.Block) {
	if id := ir.LocalID(v); id >= 0 && !ir.IsUndef(other) {
		info := w.value(id)
		for info.fact != 0 && !w.dominates(w.facts[info.fact-1].block, b) { // the walk has left its blocks for good
			info.fact = w.facts[info.fact-1].earlier
		}
		w.facts = append(w.facts, fact{pred, other, b, info.fact})
		info.fact = int32(len(w.facts))
	}
}

func (w *walk) hasFacts(v ir.Value) bool {
	id := ir.LocalID(v)
	return id >= 0 && int(id) < len(w.values) && w.values[id].fact != 0
}

// eachFact calls visit with the latest facts about v that hold at the end of what has been visited of a block, until it
// returns false.
func (w *walk) eachFact(v ir.Value, b *ir.Block, visit func(*fact) bool) {
	if !w.hasFacts(v) {
		return
	}
	for at, n := w.values[ir.LocalID(v)].fact, 0; at != 0 && n < maxFacts; at, n = w.facts[at-1].earlier, n+1 {
		if f := &w.facts[at-1]; w.dominates(f.block, b) && !visit(f) {
			return
		}
	}
}

// constantIn returns the constant that may stand for v in a block, or nil. Equal pointers may differ in what they can
// access, so of those only null does, where it can access nothing.
func (w *walk) constantIn(v ir.Value, b *ir.Block) (c ir.Value) {
	w.eachFact(v, b, func(f *fact) bool {
		if f.pred == ir.EQ {
			switch f.other.(type) {
			case *ir.ConstInt:
				c = f.other
			case *ir.ConstZero:
				if v.Type().AddrSpace() == 0 && !w.e.Func().FuncAttrs.Is(ir.NullPointerIsValid) && !isPinned(v) {
					c = f.other
				}
			}
		}
		return c == nil
	})
	return c
}

// isPinned reports whether some uses of a pointer accept no other value, as a lifetime marker's alloca.
func isPinned(pointer ir.Value) bool {
	param, ok := pointer.(*ir.Param)
	return ok && param.Attrs.Is(ir.SwiftErrorArg|ir.InAllocaArg|ir.Preallocated) || ir.DefBy(pointer, ir.OpAlloca) != nil
}

func (w *walk) useConstants(inst *ir.Inst) {
	if len(w.facts) == 0 {
		return
	}
	for i, arg := range inst.Args {
		if !w.hasFacts(arg) {
			continue
		}
		if c := w.constantIn(arg, inst.Parent); c != nil {
			w.e.SetArg(inst, i, c)
		}
	}
}

// useConstantInputs gives a phi of conditions those that are known on their edges, and reports whether there were any.
func (w *walk) useConstantInputs(phi *ir.Inst) (changed bool) {
	for i, from := range phi.Blocks {
		if !w.isReachable(from) || ir.LocalID(phi.Args[i]) < 0 {
			continue
		}
		var c ir.Value
		if branch := from.Terminator(); branch.Op == ir.OpBr && len(branch.Args) == 1 && branch.Args[0] == phi.Args[i] &&
			branch.Blocks[0] != branch.Blocks[1] {
			c = ir.Bool(branch.Blocks[0] == phi.Parent)
		} else {
			c = w.constantIn(phi.Args[i], from)
		}
		if c != nil {
			w.e.SetArg(phi, i, c)
			changed = true
		}
	}
	return changed
}
