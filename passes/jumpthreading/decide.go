package jumpthreading

import (
	"github.com/gopt/gopt/internal/analysis/guard"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// path is a way to the branch that ends a block. With a predecessor, no block on it but the earliest is a loop header, so
// no value is defined twice along it.
type path struct {
	block        *ir.Block
	pred, before *ir.Block // the block before it and the one before that, or nil for any
	// choice is a select that is taken to give chosen.
	choice *ir.Inst
	chosen ir.Value

	// What the search came across, and a longer path or a copy might make use of.
	metPhi     bool     // a phi of pred
	metSelect  *ir.Inst // a select in pred that only a phi of block uses
	metCompare bool     // the branch is on a phi, and pred gives that a comparison of its own
	metFreeze  bool
}

// The bounds on how many instructions back from a branch the search goes, and on their operands.
const maxDepth, maxOperands = 4, 3

// destination returns where the branch at the end of a path is sure to go, or nil.
func (t *threader) destination(p *path) *ir.Block {
	last := p.block.Terminator()
	if edge := transform.EdgeFor(last, t.valueOn(p, last.Args[0], maxDepth)); edge >= 0 {
		return last.Blocks[edge]
	}
	return nil
}

// valueOn returns a value that refines v at the end of a path. That may be v.
func (t *threader) valueOn(p *path, v ir.Value, depth int) ir.Value {
	inst, isInst := v.(*ir.Inst)
	switch {
	case !isInst || depth == 0:
	case inst == p.choice:
		return t.valueOn(p, p.chosen, depth-1)
	case inst.Op == ir.OpPhi && inst.Parent == p.block && p.pred != nil:
		input := t.e.Incoming(inst, p.pred)
		t.noteInput(p, inst, input)
		return t.valueOn(p, input, depth-1)
	case inst.Op == ir.OpPhi && inst.Parent == p.pred:
		if p.before != nil {
			return t.valueOn(p, t.e.Incoming(inst, p.before), depth-1)
		}
		p.metPhi = true
	case inst.Op == ir.OpFreeze:
		// A refinement of poison is not what the freeze's other users would see.
		if p.metFreeze = true; t.e.SoleUser(inst) == p.block.Terminator() {
			if c, ok := t.valueOn(p, inst.Args[0], depth-1).(*ir.ConstInt); ok {
				return c
			}
		}
	case inst.Op.IsComputation() && len(inst.Args) <= maxOperands &&
		(inst.Typ == ir.I1 || inst.Parent == p.block || inst.Parent == p.pred && p.before != nil):
		return t.computed(p, inst, depth)
	}
	if ir.LocalID(v) >= 0 && v.Type().IsInt() {
		if c := t.ask(p, guard.About(t.e, v)); c != nil {
			return c
		}
	}
	return v
}

func (t *threader) noteInput(p *path, phi *ir.Inst, input ir.Value) {
	def, ok := input.(*ir.Inst)
	if !ok || def.Parent != p.pred || t.e.NumUses(def) != 1 {
		return
	}
	switch def.Op {
	case ir.OpSelect:
		if def.Args[0].Type() == ir.I1 {
			p.metSelect = def
		}
	case ir.OpICmp, ir.OpFCmp:
		p.metCompare = p.block.Terminator().Args[0] == phi
	}
}

func (t *threader) computed(p *path, inst *ir.Inst, depth int) ir.Value {
	args, isNew := t.operands[depth][:len(inst.Args)], ir.LocalID(inst.Args[0]) < 0 // merging blocks leaves constant operands
	for i, arg := range inst.Args {
		// Only a phi or a condition is worth a search of its own: the question for inst covers its other operands.
		args[i] = arg
		if def, ok := arg.(*ir.Inst); arg.Type() == ir.I1 || ok && (def.Parent == p.block || def.Parent == p.pred) {
			args[i] = t.valueOn(p, arg, depth-1)
		}
		isNew = isNew || args[i] != arg
	}
	if isNew {
		if v := t.simplifier.With(inst, args); v != nil {
			return t.valueOn(p, v, 0)
		}
		if inst.Op == ir.OpICmp && inst.Typ == ir.I1 {
			if c := byRange(inst.Pred, args[0], args[1]); c != nil {
				return c
			}
		}
	}
	if inst.Typ.IsInt() {
		if c := t.ask(p, guard.With(t.e, inst, args)); c != nil {
			return c
		}
	}
	return inst
}

// byRange decides a comparison with a constant from how its operand is computed.
func byRange(pred ir.Predicate, x, y ir.Value) *ir.ConstInt {
	if bound, ok := y.(*ir.ConstInt); ok && known.IsTracked(x.Type()) {
		if result, ok := intfact.Possible(known.Of(x), intfact.Of(bound)).Decides(pred); ok {
			return ir.Bool(result)
		}
	}
	return nil
}

func (t *threader) ask(p *path, q guard.Question) *ir.ConstInt {
	switch {
	case p.before != nil:
		return q.OnEdge(t.e, p.before, p.pred)
	case p.pred != nil:
		return q.OnEdge(t.e, p.pred, p.block)
	}
	return q.AtStart(t.e, p.block)
}
