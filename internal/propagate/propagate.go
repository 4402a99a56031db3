// Package propagate finds the values of a function that are constant, and the edges that can be taken.
//
// It is sparse conditional propagation. Each value starts unreached and only rises: through poison and undef to
// one constant, and then to varying. So each changes at most four times, and the work is linear.
package propagate

import (
	"github.com/gopt/gopt/internal/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

type state struct {
	constant ir.Constant
	varying  bool
}

// Result holds what is known about one function.
type Result struct {
	evaluator eval.Evaluator
	uses      *irutil.Uses
	states    []state
	reached   []bool
	edges     map[[2]int32]bool
	work      []*ir.Inst
}

// Solve analyses f. The caller must replace every value that it finds constant: some rest on a choice for undef.
func Solve(f *ir.Function, evaluator eval.Evaluator) *Result {
	r := &Result{
		evaluator: evaluator, uses: irutil.NewUses(f), states: make([]state, f.NumIDs()),
		reached: make([]bool, len(f.Blocks)), edges: map[[2]int32]bool{},
	}
	for _, param := range f.Params {
		r.states[param.ID].varying = true
	}
	r.reach(f.Blocks[0])
	for len(r.work) > 0 {
		inst := r.work[0]
		r.work = r.work[1:]
		r.visit(inst)
	}
	return r
}

// Reaches reports whether b can run.
func (r *Result) Reaches(b *ir.Block) bool { return r.reached[b.ID] }

// Takes reports whether control can go from b to its successor number i.
func (r *Result) Takes(b *ir.Block, i int) bool {
	only := r.onlyTarget(b.Terminator())
	return only < 0 || only == i
}

// Constant returns the value of inst, or nil if it varies.
func (r *Result) Constant(inst *ir.Inst) ir.Constant { return r.states[inst.ID].constant }

func (r *Result) of(v ir.Value) state {
	if id := ir.LocalID(v); id >= 0 {
		return r.states[id]
	}
	c, ok := v.(ir.Constant)
	return state{c, !ok}
}

func (r *Result) reach(b *ir.Block) {
	if !r.reached[b.ID] {
		r.reached[b.ID] = true
		r.work = append(r.work, b.Insts...)
	} else {
		r.work = append(r.work, b.Phis()...)
	}
}

// onlyTarget returns the one successor that a terminator takes, or -1.
func (r *Result) onlyTarget(inst *ir.Inst) int {
	if inst.Op != ir.OpSwitch && inst.Op != ir.OpBr || len(inst.Args) == 0 {
		return -1
	}
	c, ok := r.of(inst.Args[0]).constant.(*ir.ConstInt)
	switch {
	case !ok:
		return -1
	case inst.Op == ir.OpBr && c.IsZero():
		return 1
	}
	for i := 1; i < len(inst.Args); i++ {
		if ir.Identical(c, inst.Args[i]) {
			return i
		}
	}
	return 0
}

func (r *Result) visit(inst *ir.Inst) {
	switch {
	case inst.Op == ir.OpPhi:
		for i, arg := range inst.Args {
			if r.edges[[2]int32{inst.Blocks[i].ID, inst.Parent.ID}] {
				r.raise(inst, r.of(arg))
			}
		}
	case eval.MayFold(inst):
		r.raise(inst, r.evaluate(inst))
	default:
		r.raise(inst, state{varying: true})
	}
	if inst.Op.IsTerminator() {
		only := r.onlyTarget(inst)
		for i, to := range inst.Blocks {
			if edge := [2]int32{inst.Parent.ID, to.ID}; (only < 0 || only == i) && !r.edges[edge] {
				r.edges[edge] = true
				r.reach(to)
			}
		}
	}
}

func (r *Result) evaluate(inst *ir.Inst) state {
	args := make([]ir.Constant, len(inst.Args))
	for i, arg := range inst.Args {
		args[i] = r.of(arg).constant
	}
	if condition, ok := args[0].(*ir.ConstInt); ok && inst.Op == ir.OpSelect {
		if condition.IsZero() {
			return r.of(inst.Args[2])
		}
		return r.of(inst.Args[1])
	}
	for _, arg := range args {
		if arg == nil {
			return state{varying: true}
		}
	}
	c := r.evaluator.Inst(inst, args)
	return state{c, c == nil}
}

func height(s state) int {
	switch s.constant.(type) {
	case nil:
		if s.varying {
			return 4
		}
		return 0
	case *ir.ConstPoison:
		return 1
	case *ir.ConstUndef:
		return 2
	}
	return 3
}

func (r *Result) raise(inst *ir.Inst, with state) {
	old := &r.states[inst.ID]
	if height(with) == 3 && height(*old) == 3 && !ir.Identical(with.constant, old.constant) {
		with = state{varying: true}
	}
	low, high := *old, with
	if height(low) > height(high) {
		low, high = high, low
	}
	if height(high) == 3 && (height(low) == 2 && !defined.Fully(high.constant) || defined.MayTrap(high.constant)) {
		with = state{varying: true}
	}
	if height(with) <= height(*old) {
		return
	}
	*old = with
	for _, use := range r.uses.Of(inst) {
		if r.reached[use.Inst.Parent.ID] {
			r.work = append(r.work, use.Inst)
		}
	}
}
