package irutil

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/ir"
)

// list holds the uses of a value, or the edges into a block.
type list struct{ first, count int32 }

// link is an operand or an edge of the instruction whose ID is user. One that is gone is only marked, and the next walk
// drops it. It still leads on, so a walk survives any edit.
type link struct{ user, index, next int32 }

const gone = -1

func (e *Editor) push(l *list, user *ir.Inst, index int) int32 {
	e.links = append(e.links, link{user.ID, int32(index), l.first})
	l.first = int32(len(e.links) - 1)
	l.count++
	return l.first
}

// skipGone returns the first live link from *from on, and makes *from skip the others for good.
func (e *Editor) skipGone(from *int32) int32 {
	for *from != 0 && e.links[*from].user == gone {
		*from = e.links[*from].next
	}
	return *from
}

func (e *Editor) useAt(at int32) Use {
	l := e.links[at]
	return Use{e.values[l.user].inst, int(l.index)}
}

// track enters the operands and the edges of inst.
func (e *Editor) track(inst *ir.Inst) {
	edges := edgesOf(inst)
	run := e.makeRoom(inst, len(inst.Args)+len(edges))
	for i := len(inst.Args) - 1; i >= 0; i-- {
		e.operandLinks[run+i] = e.linkOperand(inst, i)
	}
	for i, to := range slices.Backward(edges) {
		e.operandLinks[run+len(inst.Args)+i] = e.push(&e.blocks[to.ID].edges, inst, i)
	}
}

// makeRoom returns the start of a run of at least n links for inst, which begins with those that it has.
func (e *Editor) makeRoom(inst *ir.Inst, n int) int {
	info := e.info(inst.ID)
	info.inst, info.touched = inst, int32(e.changes)+1
	if end := len(e.operandLinks); info.room == 0 && end+n <= cap(e.operandLinks) {
		info.operands, info.room, e.operandLinks = int32(end), int32(n), e.operandLinks[:end+n]
	} else if old := *info; int(old.room) < n {
		info.operands, info.room = int32(len(e.operandLinks)), max(int32(n), 2*old.room)
		e.operandLinks = slices.Grow(e.operandLinks, int(info.room))[:info.operands+info.room]
		copy(e.operandLinks[info.operands:], e.operandLinks[old.operands:][:old.room])
	}
	return int(info.operands)
}

func (e *Editor) untrack(inst *ir.Inst) {
	if inst.Op == ir.OpPhi {
		delete(e.widePhis, inst)
	}
	for i := range inst.Args {
		e.unlinkOperand(inst, i)
	}
	for i := range edgesOf(inst) {
		e.unlinkEdge(inst, i)
	}
}

// linkOf returns where the link of operand i is kept. Those of the edges follow.
func (e *Editor) linkOf(inst *ir.Inst, i int) *int32 {
	return &e.operandLinks[int(e.values[inst.ID].operands)+i]
}

func (e *Editor) linkOperand(user *ir.Inst, i int) int32 {
	switch arg := user.Args[i].(type) {
	case *ir.Inst:
		return e.push(&e.info(arg.ID).uses, user, i)
	case *ir.Param:
		return e.push(&e.info(arg.ID).uses, user, i)
	case *ir.MDValue:
		e.addMention(arg.Value, user)
	case *ir.MDArgList:
		for _, v := range arg.Values {
			e.addMention(v, user)
		}
	}
	return 0
}

func (e *Editor) unlinkOperand(user *ir.Inst, i int) {
	if at := *e.linkOf(user, i); at != 0 {
		e.links[at].user = gone
		info := &e.values[ir.LocalID(user.Args[i])]
		info.uses.count--
		info.touched = int32(e.changes) + 1
	}
}

func (e *Editor) unlinkEdge(terminator *ir.Inst, i int) {
	e.links[*e.linkOf(terminator, len(terminator.Args)+i)].user = gone
	e.blocks[terminator.Blocks[i].ID].edges.count--
}

// Users yields the uses of an instruction or parameter. Debug info is no use, and other values have none. The loop's
// body may edit freely: it gets no use that has gone, and none that was added.
func (e *Editor) Users(v ir.Value) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		id := ir.LocalID(v)
		if id < 0 {
			return
		}
		for at := e.skipGone(&e.info(id).uses.first); at != 0; at = e.skipGone(&e.links[at].next) {
			if !yield(e.useAt(at)) {
				return
			}
		}
	}
}

// NumUses returns how many uses [Editor.Users] would yield.
func (e *Editor) NumUses(v ir.Value) int {
	if id := ir.LocalID(v); id >= 0 && int(id) < len(e.values) {
		return int(e.values[id].uses.count)
	}
	return 0
}

// SoleUser returns the instruction that holds the only use of v, or nil if v has none or several.
func (e *Editor) SoleUser(v ir.Value) *ir.Inst {
	if e.NumUses(v) != 1 {
		return nil
	}
	return e.useAt(e.skipGone(&e.values[ir.LocalID(v)].uses.first)).Inst
}

// SetArg changes one operand. A call that becomes direct gets what LLVM then asks of it.
func (e *Editor) SetArg(inst *ir.Inst, i int, v ir.Value) {
	if inst.Args[i] == v {
		return
	}
	e.unlinkOperand(inst, i)
	inst.Args[i] = v
	*e.linkOf(inst, i) = e.linkOperand(inst, i)
	e.Touch(inst)
	if inst.Call != nil && i == len(inst.Args)-1 && inst.CalledFunc() != nil {
		e.mendDirectCall(inst)
	}
}

func (e *Editor) mendDirectCall(call *ir.Inst) {
	if slices.ContainsFunc(call.Call.Bundles, func(b ir.Bundle) bool { return b.Tag == "ptrauth" }) {
		// Only an indirect call can authenticate its callee.
		callee := e.NewInst(ir.OpBitCast, call.Callee().Type(), call.Callee())
		e.Insert(callee, ir.Before(call))
		e.SetArg(call, len(call.Args)-1, callee)
	} else if scope := e.f.Attachments.Get("dbg"); scope != nil && call.Loc() == nil {
		call.SetLoc(ir.NewLocation(ir.Location{Scope: scope})) // a call that can be inlined needs one
	}
}

// ReplaceAllUses makes every use of an instruction or parameter, also in debug info, a use of another value of its type.
func (e *Editor) ReplaceAllUses(old, with ir.Value) {
	if old == with {
		return
	}
	for use := range e.Users(old) {
		e.SetArg(use.Inst, use.Index, with)
	}
	if e.info(ir.LocalID(old)).mentions != 0 {
		e.replaceMentions(old, with)
	}
}
