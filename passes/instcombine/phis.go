package instcombine

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// maxInputs bounds the inputs and the uses of a phi that is taken apart, and maxCycle the length of a dead cycle.
const maxInputs, maxCycle = 32, 4

// deadCycle removes a phi that feeds only itself, like a counter that nothing reads.
func (c *combiner) deadCycle(phi *ir.Inst) bool {
	user := c.SoleUser(phi)
	for range maxCycle {
		if user == phi {
			c.note("phi-dead-cycle")
			for use := range c.Users(phi) {
				c.SetArg(use.Inst, use.Index, ir.Poison(phi.Typ))
				c.queue(use.Inst)
			}
			c.erase(phi)
			return true
		}
		if user == nil || user.Op != ir.OpPhi && !user.Op.IsComputation() || user.Op.MayTrap() {
			break
		}
		user = c.SoleUser(user)
	}
	return false
}

// suitsPhi reports whether a register is likely to hold a type.
func suitsPhi(t *ir.Type) bool {
	return !t.IsInt() && t != ir.X86AMX || t == ir.I1 || t == ir.I8 || t == ir.I16 || t == ir.I32 || t == ir.I64
}

func (c *combiner) newPhi(like *ir.Inst, t *ir.Type, inputs []ir.Value) *ir.Inst {
	phi := c.NewInst(ir.OpPhi, t, inputs...)
	phi.Blocks = slices.Clone(like.Blocks)
	return c.insert(phi, like)
}

// intoPhi applies an operation on a phi and constants, or a select on a phi, to each input, if it simplifies for all but
// one. An extractvalue costs nothing, so it is enough that it simplifies for one.
func (c *combiner) intoPhi(inst *ir.Inst) bool {
	phi := ir.DefBy(inst.Args[0], ir.OpPhi)
	if phi == nil || len(phi.Args) > maxInputs || !hasEarlyOperands(inst, phi) ||
		!suitsPhi(inst.Typ) || !c.diesWith(phi, inst) || !transform.IsSpeculatable(inst) {
		return false
	}
	c.values = append(c.values[:0], inst.Args...)
	var room [maxInputs]ir.Value
	inputs, left := room[:len(phi.Args)], 0
	for i, from := range phi.Blocks {
		// Along a back edge the operation could chase its own tail.
		if c.values[0] = phi.Args[i]; !c.isForward(from, phi.Parent) && ir.LocalID(phi.Args[i]) >= 0 {
			return false
		}
		if inputs[i] = c.simplifier.With(inst, c.values); inputs[i] != nil {
			if defined.MayTrap(inputs[i]) {
				return false
			}
			continue
		}
		isCheap := inst.Op == ir.OpExtractValue || left == 0 && len(from.Succs()) == 1 && inst.Parent == phi.Parent
		if left++; !isCheap || !c.takesCode(from, phi.Parent) {
			return false
		}
	}
	if left == len(inputs) || left > c.copies {
		return false
	}
	c.copies -= left
	for i, from := range phi.Blocks {
		if inputs[i] == nil {
			c.values[0] = phi.Args[i]
			copied := c.insert(c.newInst(inst.Operation, c.values...), from.Terminator())
			copied.SetLoc(nil) // a debugger would step to a line that is yet to come
			inputs[i] = copied
		}
	}
	return c.replace("operation-into-phi", c.newPhi(phi, inst.Typ, inputs))
}

func (c *combiner) isForward(from, to *ir.Block) bool {
	return 0 < c.placeOf(from) && c.placeOf(from) < c.placeOf(to)
}

// takesCode reports whether a phi's input may be computed at the end of its block, which has one forward edge to the phi.
func (c *combiner) takesCode(from, to *ir.Block) bool {
	end := from.Terminator()
	return c.isForward(from, to) && end.Op == ir.OpBr && (len(end.Blocks) == 1 || end.Blocks[0] != end.Blocks[1])
}

// hasEarlyOperands reports whether the operands after the first are fit to be used in the predecessors of a phi. What an
// instruction in the phi's block takes from another block is defined before each of them ends.
func hasEarlyOperands(inst, phi *ir.Inst) bool {
	if inst.Op != ir.OpSelect {
		return len(inst.Args) == 1 || ir.LocalID(inst.Args[1]) < 0
	}
	return inst.Parent == phi.Parent && !slices.ContainsFunc(inst.Args[1:], func(arm ir.Value) bool {
		def, ok := arm.(*ir.Inst)
		return ok && (def.Parent == phi.Parent || def.Op.IsTerminator()) || defined.MayTrap(arm)
	})
}

// diesWith reports whether a phi is unused once inst, and any other extractvalue, has moved into it.
func (c *combiner) diesWith(phi, inst *ir.Inst) bool {
	if inst.Op != ir.OpExtractValue || c.NumUses(phi) > maxInputs {
		return c.HasOneUse(phi)
	}
	for use := range c.Users(phi) {
		if use.Inst.Op != ir.OpExtractValue {
			return false
		}
	}
	return true
}

// phiOfCasts casts once, after the phi. With only one cast among constants, intoPhi would undo that.
func (c *combiner) phiOfCasts(phi *ir.Inst) bool {
	var first *ir.Inst
	casts := 0
	for _, arg := range phi.Args {
		cast, ok := arg.(*ir.Inst)
		if _, isNumber := arg.(*ir.ConstInt); isNumber {
			continue
		}
		if !ok || !cast.Op.IsCast() || !c.HasOneUse(cast) || c.placeOf(cast.Parent) == 0 {
			return false
		}
		if casts++; first == nil {
			first = cast
		} else if cast.Op != first.Op || cast.Args[0].Type() != first.Args[0].Type() {
			return false
		}
	}
	if casts < 2 || first.Op == ir.OpTrunc || !suitsPhi(first.Args[0].Type()) {
		return false
	}
	at := ir.AfterPhis(phi.Parent).Before
	if at.Op == ir.OpCatchSwitch {
		return false
	}
	from, op := first.Args[0].Type(), first.Operation
	inputs := make([]ir.Value, len(phi.Args))
	for i, arg := range phi.Args {
		if cast, ok := arg.(*ir.Inst); ok {
			inputs[i], op.Flags = cast.Args[0], op.Flags&cast.Flags
		} else if inputs[i], op.Flags = c.narrowed(op.Op, arg, from), 0; inputs[i] == nil {
			return false
		}
	}
	return c.replace("phi-of-casts", c.insert(c.newInst(op, c.newPhi(phi, from, inputs)), at))
}

// narrowed returns the constant of type t that a zext or sext turns into wide, or nil.
func (c *combiner) narrowed(op ir.Opcode, wide ir.Value, t *ir.Type) ir.Value {
	if op != ir.OpZExt && op != ir.OpSExt {
		return nil
	}
	narrow := c.simplifier.Operation(ir.Operation{Op: ir.OpTrunc, Typ: t}, wide)
	if narrow == nil || !ir.Identical(c.simplifier.Operation(ir.Operation{Op: op, Typ: wide.Type()}, narrow), wide) {
		return nil
	}
	return narrow
}
