// Package instcombine holds the peephole passes: instsimplify, which creates no instruction, and instcombine.
//
// They are sound because every step replaces one instruction with a refinement of it. Most steps are rules of package
// simplify, which are proved. Those of this package concern pointers, memory, aggregates and control flow, and each says
// why it holds. Unreachable code, where a value may be its own operand, is never visited.
package instcombine

import (
	"sync"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is instcombine.
var Pass = pass.Pass{
	Name:    "instcombine",
	Summary: "rewrite instructions to simpler and canonical forms",
	Params: []pass.Param{
		{Name: "max-iterations", Summary: "ignored", Takes: pass.Number},
		{Name: "verify-fixpoint", Summary: "ignored"},
		{Name: "no-verify-fixpoint", Summary: "ignored"},
		{Name: "use-loop-info", Summary: "ignored"},
		{Name: "no-use-loop-info", Summary: "ignored"},
	},
	New: newRunner(true),
}

// SimplifyPass is instsimplify.
var SimplifyPass = pass.Pass{
	Name:    "instsimplify",
	Summary: "replace instructions with constants and existing values",
	New:     newRunner(false),
}

var (
	applied   = &pass.Event{Name: "Applied", Counts: "rules applied"}
	outOfFuel = &pass.Event{Name: "OutOfFuel", Counts: "functions left before no rule applied", Missed: true}
)

// fuelPerInstruction bounds the rules that are applied in a function, should some undo each other.
const fuelPerInstruction, minWork = 32, 16

// Along a chain of phis, each operation could climb past them all, and each phi could hand the uses of all the others
// on. So a run makes so many copies, and moves so many uses of phis, for each value of the function.
const copiesPerValue, movesPerValue = 1, 16

// combiner works through one function.
type combiner struct {
	*pass.Context
	*irutil.Editor
	evaluator     eval.Evaluator
	simplifier    simplify.Simplifier
	creates       bool
	fuel          int
	copies, moves int      // that are left
	root          *ir.Inst // the instruction being visited, before which new ones go
	firstNew      int32    // the lowest ID of those that were made for it
	work          []*ir.Inst
	isQueued      []bool  // by ID
	places        []int32 // by block ID: 1 + its place in reverse postorder, or 0 if it is unreachable
	values        []ir.Value
}

var spareCombiners = sync.Pool{New: func() any { return new(combiner) }}

func newRunner(creates bool) func([]string) (pass.Runner, error) {
	return func([]string) (pass.Runner, error) {
		var evaluator eval.Evaluator
		var once sync.Once
		return pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
			once.Do(func() { evaluator = eval.New(ctx.Module, ctx.Layout) })
			c := spareCombiners.Get().(*combiner)
			c.Context, c.Editor, c.creates = ctx, e, creates
			c.evaluator, c.simplifier = evaluator.In(e.Func()), simplify.New(evaluator, e.Func())
			c.run()
			spareCombiners.Put(c)
			return nil
		}}, nil
	}
}

func (c *combiner) run() {
	c.queueAll()
	values := c.Func().NumIDs() + minWork
	c.copies, c.moves = copiesPerValue*values, movesPerValue*values
	for c.fuel = fuelPerInstruction * (len(c.work) + minWork); len(c.work) > 0; {
		inst := transform.Pop(&c.work)
		if c.isQueued[inst.ID] = false; inst.Parent == nil {
			continue
		}
		if c.fuel <= 0 {
			c.Remarkf(outOfFuel, inst, "stopped after %d rules for each instruction", fuelPerInstruction)
			return
		}
		c.visit(inst)
	}
	if c.creates {
		*c.Bookmark(bookmark) = c.Changes()
	}
}

func (c *combiner) visit(inst *ir.Inst) {
	if inst.Typ != ir.Void && transform.IsDead(c.Editor, inst) {
		c.erase(inst)
		return
	}
	c.root, c.firstNew = inst, int32(c.Func().NumIDs())
	var v ir.Value
	switch {
	case inst.Op == ir.OpPhi:
		if c.NumUses(inst) > max(c.moves, maxInputs) {
			return
		}
		if v = transform.SoleInput(c.Editor, inst); v != nil {
			c.simplifier.Rule, c.moves = "phi-of-one-value", c.moves-c.NumUses(inst)
		}
	case inst.Typ == ir.Void:
	case c.creates:
		c.putConstantSecond(inst)
		v = c.simplifier.Rewrite(inst, c)
	default:
		v = c.simplifier.Inst(inst)
	}
	if v != nil {
		c.replace(c.simplifier.Rule, v)
	} else if c.creates && !c.byHand(inst) {
		c.sink(inst)
	}
}

// byHand applies a rule that the table can't state, and reports whether there was one.
func (c *combiner) byHand(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpGetElementPtr:
		return c.elementPointer(inst)
	case ir.OpLoad:
		return c.load(inst)
	case ir.OpStore:
		return c.store(inst)
	case ir.OpCall:
		return c.call(inst)
	case ir.OpBr:
		return c.branch(inst)
	case ir.OpSwitch:
		return c.switchOperand(inst)
	case ir.OpPhi:
		return c.deadCycle(inst) || c.phiOfCasts(inst)
	case ir.OpExtractValue:
		return c.extractValue(inst) || c.intoPhi(inst)
	case ir.OpExtractElement:
		return c.shuffledLane(inst)
	case ir.OpInsertElement:
		return c.rebuiltVector(inst)
	case ir.OpICmp:
		return c.comparePointers(inst) || c.intoPhi(inst)
	case ir.OpSelect:
		return c.intoPhi(inst)
	case ir.OpSub:
		return c.pointerDifference(inst)
	case ir.OpPtrToInt, ir.OpIntToPtr, ir.OpBitCast:
		return c.castOfCast(inst) || c.intoPhi(inst)
	}
	return (inst.Op.IsCast() || inst.Op.IsIntBinary()) && c.intoPhi(inst)
}

func (c *combiner) putConstantSecond(inst *ir.Inst) {
	isCompare := inst.Op == ir.OpICmp || inst.Op == ir.OpFCmp
	if !isCompare && !inst.Op.IsCommutative() || ir.LocalID(inst.Args[0]) >= 0 || ir.LocalID(inst.Args[1]) < 0 {
		return
	}
	constant := inst.Args[0]
	c.SetArg(inst, 0, inst.Args[1])
	c.SetArg(inst, 1, constant)
	if isCompare {
		inst.Pred = inst.Pred.Swapped()
	}
}
