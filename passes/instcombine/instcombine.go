// Package instcombine holds the peephole passes: instsimplify, which creates no instruction, and instcombine.
//
// They are sound because every step replaces one instruction with a refinement of it. Most steps are rules of package
// simplify, which are proved. Those of this package concern pointers, memory, aggregates and control flow, and each says
// why it holds. Unreachable code, where a value may be its own operand, is never visited.
package instcombine

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/base/reuse"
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

// combiner works through one function.
type combiner struct {
	*pass.Context
	*irutil.Editor
	evaluator  eval.Evaluator
	simplifier simplify.Simplifier
	creates    bool
	fuel       int
	root       *ir.Inst // the instruction being visited, before which new ones go
	firstNew   int32    // the lowest ID of those that were made for it
	work       []*ir.Inst
	isQueued   []bool  // by ID
	places     []int32 // by block ID: 1 + its place in reverse postorder, or 0 if it is unreachable
	values     []ir.Value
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

// bookmark names the editor's count of changes at the end of the last run.
const bookmark = "instcombine"

// isFresh reports whether inst or an operand has changed since the last run, so that a rule may apply now.
func (c *combiner) isFresh(inst *ir.Inst, since int) bool {
	if c.IsTouched(inst, since) {
		return true
	}
	for _, arg := range inst.Args {
		if def, ok := arg.(*ir.Inst); ok && c.IsTouched(def, since) {
			return true
		}
	}
	return false
}

// queueAll queues the reachable instructions, so that definitions come up before their uses.
func (c *combiner) queueAll() {
	c.work, c.isQueued, c.places = c.work[:0], reuse.Zeroed(c.isQueued, c.Func().NumIDs()), c.places[:0]
	since := *c.Bookmark(bookmark)
	var order []*ir.Block
	for entry := range c.Blocks() {
		if order = []*ir.Block{entry}; len(entry.Succs()) > 0 {
			order = c.CFG().Order()
		}
		break
	}
	for i, b := range slices.Backward(order) {
		for int(b.ID) >= len(c.places) {
			c.places = append(c.places, 0)
		}
		c.places[b.ID] = int32(i + 1)
		for inst := range b.Backward() {
			if c.isFresh(inst, since) && inst.DebugOp() == ir.OpInvalid {
				c.work, c.isQueued[inst.ID] = append(c.work, inst), true
			}
		}
	}
}

func (c *combiner) placeOf(b *ir.Block) int32 {
	if int(b.ID) < len(c.places) {
		return c.places[b.ID]
	}
	return 0
}

func (c *combiner) queue(inst *ir.Inst) {
	for int(inst.ID) >= len(c.isQueued) {
		c.isQueued = append(c.isQueued, false)
	}
	if !c.isQueued[inst.ID] && inst.Parent != nil && c.placeOf(inst.Parent) > 0 {
		c.work, c.isQueued[inst.ID] = append(c.work, inst), true
	}
}

func (c *combiner) queueUsers(inst *ir.Inst) {
	for use := range c.Users(inst) {
		c.queue(use.Inst)
	}
}

// release queues what may change because v has lost a use: it may be dead, and rules may now take it apart.
func (c *combiner) release(v ir.Value) {
	if def, ok := v.(*ir.Inst); ok && c.NumUses(def) <= 1 {
		c.queueUsers(def)
		c.queue(def)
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
		if v = transform.SoleInput(c.Editor, inst); v != nil {
			c.simplifier.Rule = "phi-of-one-value"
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

// note counts a rule that is about to be applied to the root.
func (c *combiner) note(rule string) {
	if c.fuel--; !c.Wants(applied) {
		return
	}
	if c.root.Typ == ir.Void {
		c.Remarkf(applied, c.root, "applied %s to a %v", rule, c.root.Op)
	} else {
		c.Remarkf(applied, c.root, "applied %s to %s", rule, c.root.Ref())
	}
}

// replace puts v in the place of the root. Like the next two, it returns true, for a rule to return in turn.
func (c *combiner) replace(rule string, v ir.Value) bool {
	c.note(rule)
	if made, ok := v.(*ir.Inst); ok && made.ID >= c.firstNew {
		made.Name = c.root.Name
	}
	c.replaceInst(c.root, v)
	return true
}

// remove erases the root, which nothing uses.
func (c *combiner) remove(rule string) bool {
	c.note(rule)
	c.erase(c.root)
	return true
}

// update lets change set any field of the root. It must not write to the old Args.
func (c *combiner) update(rule string, change func()) bool {
	c.note(rule)
	old := c.root.Args
	c.Update(c.root, change)
	c.queueUsers(c.root)
	c.queue(c.root)
	for _, arg := range old {
		c.release(arg)
	}
	return true
}

func (c *combiner) replaceInst(inst *ir.Inst, v ir.Value) {
	c.queueUsers(inst)
	c.ReplaceAllUses(inst, v)
	c.erase(inst)
}

// erase also erases at once what dies with inst, so that the counts of uses are right for the next rule.
func (c *combiner) erase(inst *ir.Inst) {
	for dead := append(make([]*ir.Inst, 0, 8), inst); len(dead) > 0; {
		if inst = transform.Pop(&dead); inst.Parent == nil {
			continue
		}
		transform.Erase(c.Editor, inst)
		for _, arg := range inst.Args {
			if def, ok := arg.(*ir.Inst); ok && def.Parent != nil && transform.IsDead(c.Editor, def) {
				dead = append(dead, def)
			} else {
				c.release(arg)
			}
		}
	}
}
