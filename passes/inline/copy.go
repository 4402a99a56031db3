package inline

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// copier puts one callee in the place of one call. It copies only the blocks that can run, folds as it goes, and joins
// blocks that follow each other. The code goes just before the call, whose block is split only when a second is needed.
type copier struct {
	*inliner
	site
	s      *summary
	at     ir.Point  // where the next instruction goes
	rest   *ir.Block // the call and what follows it, once the block is split
	newest *ir.Block // in the text
	source *ir.Block // the block of the callee that was copied last

	location           *ir.MDNode // of the call; nil if the caller has no debug info
	calleeHasDebugInfo bool
	folds              bool
	mayUnwind          bool
	keepsTail          bool
	keepsRets          bool  // after musttail calls
	firstID            int32 // of the new instructions
	lastSlot           *ir.Inst
	savedStack         *ir.Inst
	scopes             scopeCopier

	copierLists
}

// copierLists is the memory that one copy hands on to the next.
type copierLists struct {
	places      []place   // by the ID of the callee's block
	terminators []pending // whose targets are yet to be set
	phis        []pending // of loop headers, whose inputs are yet to be set
	returns     []*ir.Inst
	resumes     []*ir.Inst // copies
	throwers    []*ir.Block
	unmarked    []*ir.Inst // allocas that live as long as the copy runs
}

// place is where the copy of a block starts and ends.
type place struct {
	head, tail *ir.Block
	isJoined   bool // to its predecessor
}

type pending struct{ original, copy *ir.Inst }

func (in *inliner) expand(at site, s *summary) {
	c, call := &in.copy, at.call
	lists := copierLists{
		reuse.Zeroed(c.places, len(s.f.Blocks)), c.terminators[:0], c.phis[:0], c.returns[:0], c.resumes[:0],
		c.throwers[:0], c.unmarked[:0],
	}
	*c = copier{
		inliner: in, site: at, s: s, at: ir.Before(call), copierLists: lists, firstID: int32(in.f.NumIDs()),
		calleeHasDebugInfo: s.f.Attachments.Get("dbg") != nil,
		// The evaluator goes by the attributes that the caller has now.
		folds:     in.attrs.Is(ir.NullPointerIsValid) == in.f.FuncAttrs.Is(ir.NullPointerIsValid),
		mayUnwind: !call.CallIs(ir.NoUnwind),
		keepsTail: call.Flags&(ir.Tail|ir.MustTail) != 0,
		keepsRets: call.Flags.Has(ir.MustTail) && s.hasMustTail,
	}
	if scope := in.f.Attachments.Get("dbg"); scope != nil {
		if call.Loc() == nil {
			call.SetLoc(ir.NewLocation(ir.Location{Scope: scope}))
		}
		c.location = call.Loc()
	}
	c.mapper.ResetToInline(s.f, call)
	c.adoptRuntime()
	c.enterFrame()
	c.declareScopes()
	firstSite := len(in.sites)
	in.flow.start(s)
	for _, b := range s.order {
		if in.flow.reaches(b) {
			c.copyBlock(b)
		}
	}
	slices.Reverse(in.sites[firstSite:])
	c.connect()
}

// adoptRuntime gives the caller what the callee's code needs. No step reads these fields of an unfinished function but
// its own, and the body would be invalid without them.
func (c *copier) adoptRuntime() {
	if c.s.padType != nil || c.s.hasFunclets {
		c.f.Personality, c.padType = c.s.f.Personality, c.s.padType
	}
	if c.s.f.GC != "" {
		c.f.GC = c.s.f.GC
	}
}

func (c *copier) copyBlock(b *ir.Block) {
	state, own := c.flow.blocks[b.ID], &c.places[b.ID]
	switch {
	case state.from == nil:
	case state.entries == 1 && c.flow.blocks[state.from.ID].only == b && !c.s.heads(b):
		if own.isJoined = true; c.rest != nil {
			c.at = ir.AtEnd(c.places[state.from.ID].tail)
		}
	default:
		c.split()
		own.head = c.newBlock(b.Name)
		c.at = ir.AtEnd(own.head)
	}
	c.source = b
	last := len(b.Insts) - 1
	for _, inst := range b.Insts[:last] {
		c.copyInst(inst)
	}
	c.copyTerminator(b.Insts[last])
	own.tail = c.at.Block
}

// split ends the call's block where the copy has got to, unless that is done. The shorter way is to move what comes
// before the call: nothing is then moved twice, however many calls a block has.
func (c *copier) split() {
	if c.rest != nil {
		return
	}
	e, b := c.e, c.call.Parent
	var head *ir.Block
	if b == c.f.Blocks[0] || b.AddressTaken {
		transform.HoistStaticAllocas(e, c.call)
		head, c.rest = b, e.SplitAt(c.call)
		e.Erase(head.Terminator())
	} else {
		head, c.rest = e.NewBlock(b.Name, b), b
		e.MoveBlock(b, head)
		for inst := b.First(); inst != c.call; inst = b.First() {
			e.Move(inst, ir.AtEnd(head))
		}
		c.redirect(b, head)
	}
	if c.rest.Name = ""; head.Name != "" {
		c.rest.Name = "inlined.exit"
	}
	if c.source != nil {
		c.places[c.source.ID].tail = head
	}
	c.at, c.newest = ir.AtEnd(head), head
}

// redirect leads the edges into a block to another, which has taken over its phis.
func (c *copier) redirect(old, to *ir.Block) {
	for _, from := range c.e.Preds(old) {
		if terminator := from.Terminator(); slices.Contains(terminator.Blocks, old) {
			c.e.Update(terminator, func() {
				for i, target := range terminator.Blocks {
					if target == old {
						terminator.Blocks[i] = to
					}
				}
			})
		}
	}
}

func (c *copier) newBlock(name string) *ir.Block {
	c.newest = c.e.NewBlock(name, c.newest)
	return c.newest
}

func (c *copier) copyInst(inst *ir.Inst) {
	switch {
	case inst.Op == ir.OpPhi:
		c.copyPhi(inst)
	case irutil.IsStaticAlloca(inst):
		c.addSlot(c.mapper.Clone(c.e, inst), c.s.marked != nil && c.s.marked[inst.ID])
	case inst.DebugOp() != ir.OpInvalid:
		if c.location != nil {
			c.forgetUncopied(inst)
			c.e.Insert(c.mapper.Clone(c.e, inst), c.at)
		}
	case c.fold(inst):
	case inst.Call != nil:
		c.copyCall(inst)
	case inst.Op == ir.OpLandingPad:
		c.e.Insert(c.inheritClauses(c.clone(inst)), c.at)
	default:
		c.e.Insert(c.clone(inst), c.at)
	}
}

// fold tries an instruction only if an operand has become something that it was not in the callee.
func (c *copier) fold(inst *ir.Inst) bool {
	if !c.folds || !eval.MayFold(inst) {
		return false
	}
	c.operands = c.operands[:0]
	isNew := false
	for _, arg := range inst.Args {
		v := c.mapper.Value(arg)
		c.operands, isNew = append(c.operands, v), isNew || isSubstituted(arg, v)
	}
	if !isNew {
		return false
	}
	folded := c.simplifier.With(inst, c.operands)
	if folded != nil {
		c.mapper.Map(inst, folded)
	}
	return folded != nil
}

// isSubstituted reports whether a value of the callee stands for something other than its plain copy.
func isSubstituted(original, now ir.Value) bool {
	inst, isInst := original.(*ir.Inst)
	return original != now && (!isInst || ir.DefBy(now, inst.Op) == nil)
}

// clone returns a copy that is in no block yet.
func (c *copier) clone(inst *ir.Inst) *ir.Inst {
	clone := c.mapper.Clone(c.e, inst)
	c.size++
	switch {
	case c.location == nil:
		if len(clone.Attachments) > 0 {
			clone.Attachments = clone.Attachments.Without("dbg").Without("DIAssignID")
		}
	case clone.Loc() == nil && (!c.calleeHasDebugInfo || clone.Call != nil):
		clone.SetLoc(c.location)
	}
	c.scopes.annotate(inst, clone)
	return clone
}

// forgetUncopied makes poison of the values that metadata names before they are copied, as debug records may.
func (c *copier) forgetUncopied(inst *ir.Inst) {
	forget := func(v ir.Value) {
		if ir.LocalID(v) >= 0 && c.mapper.Value(v) == v {
			c.mapper.Map(v, ir.Poison(v.Type()))
		}
	}
	for _, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.MDValue:
			forget(arg.Value)
		case *ir.MDArgList:
			for _, v := range arg.Values {
				forget(v)
			}
		}
	}
}

// copyTerminator leaves plain branches and returns to [copier.connect], since they may not be needed.
func (c *copier) copyTerminator(inst *ir.Inst) {
	if c.flow.leave(inst, c.mapper.Value) {
		return
	}
	if inst.Op == ir.OpRet && (!c.keepsRets || !endsInMustTail(inst.Parent)) {
		c.returns = append(c.returns, inst)
		return
	}
	c.split()
	var clone *ir.Inst
	if inst.Call != nil {
		clone = c.cloneCall(inst)
	} else {
		clone = c.clone(inst)
	}
	clone.Blocks = clone.Blocks[:0]
	c.e.Insert(clone, c.at)
	if inst.Op == ir.OpResume {
		c.resumes = append(c.resumes, clone)
	} else if len(inst.Blocks) > 0 {
		c.terminators = append(c.terminators, pending{inst, clone})
	}
}

func endsInMustTail(b *ir.Block) bool {
	return slices.ContainsFunc(b.Insts, func(inst *ir.Inst) bool { return inst.Flags.Has(ir.MustTail) })
}
