package instcombine

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxSinkScan bounds the instructions that a load is moved past.
const maxSinkScan = 16

// sink moves an instruction into the one successor that uses it, which only its block leads to. It then runs less often.
func (c *combiner) sink(inst *ir.Inst) {
	user, from := c.SoleUser(inst), inst.Parent
	if user == nil || user.Parent == from || inst.Op != ir.OpLoad && !inst.Op.IsComputation() {
		return
	}
	to := user.Parent
	if user.Op == ir.OpPhi {
		for use := range c.Users(inst) {
			to = user.Blocks[use.Index]
		}
	}
	end := from.Terminator()
	if to == from || c.SolePred(to) != from || end.Op != ir.OpBr && end.Op != ir.OpSwitch || len(end.Blocks) < 2 ||
		inst.Op == ir.OpLoad && !readsTheSameAtEnd(inst) {
		return
	}
	c.note("sink")
	next := inst.Next()
	c.Move(inst, ir.AfterPhis(to))
	c.followWithVariables(inst, next)
	c.queue(inst)
	c.queue(user)
	for _, arg := range inst.Args {
		c.release(arg)
	}
}

func readsTheSameAtEnd(load *ir.Inst) bool {
	steps := 0
	for next := load.Next(); next != nil; next = next.Next() {
		if next.DebugOp() != ir.OpInvalid {
			continue
		}
		if steps++; steps > maxSinkScan || next.Effects().Writes() {
			return false
		}
	}
	return alias.IsSimple(load)
}

// followWithVariables mends the debug records that name an instruction which stood before next. Those that it no longer
// dominates lose it, and a variable that held it at the end of the old block gets it again in the new one.
func (c *combiner) followWithVariables(inst, next *ir.Inst) {
	var lost []irutil.Use
	for use := range c.DebugUsers(inst) {
		if !c.Dominates(inst, ir.Before(use.Inst)) {
			lost = append(lost, use)
		}
	}
	for _, use := range lost {
		record := use.Inst
		if _, isSingle := use.Value().(*ir.MDValue); isSingle && record.Parent == next.Parent &&
			record.DebugOp() == ir.OpDbgValue && isLastOfItsVariable(record) {
			again := c.newInst(record.Operation, record.Args...)
			again.Call, again.Attachments = record.Call, record.Attachments
			c.Insert(again, ir.After(inst))
		}
		c.SetMention(use, inst, ir.Poison(inst.Typ))
	}
}

// isLastOfItsVariable reports whether no later record of the block describes the same variable.
func isLastOfItsVariable(record *ir.Inst) bool {
	steps := 0
	for next := record.Next(); next != nil; next = next.Next() {
		op := next.DebugOp()
		if steps++; steps > 4*maxSinkScan ||
			op != ir.OpInvalid && op != ir.OpDbgLabel && next.Args[transform.VariableArg] == record.Args[transform.VariableArg] {
			return false
		}
	}
	return true
}
