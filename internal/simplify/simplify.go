// Package simplify finds a constant or an existing value that can stand for an instruction. It creates no instruction
// and changes nothing, so it also serves to ask what would happen.
//
// A result refines the instruction, and an instruction that has one may be erased once it is replaced. The result is a
// constant, an operand, or an operand of an instruction that computes an operand, and so on, never through a phi. So it
// is available wherever the operands are. Phis are left to transform.SoleInput.
package simplify

import (
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// maxLanes bounds the vector constants that are made, which could take long to write out.
const maxLanes = 1024

// Simplifier answers for the instructions of one function. It is cheap to make, and not for several goroutines.
type Simplifier struct {
	evaluator eval.Evaluator
	fn        *ir.Function
}

// New returns a simplifier for code that is in f, or will be. The evaluator is that of its module.
func New(evaluator eval.Evaluator, f *ir.Function) Simplifier {
	return Simplifier{evaluator: evaluator.In(f), fn: f}
}

// Inst returns what can stand for inst, or nil. It is never inst itself. The instruction need not be in a block.
func (s *Simplifier) Inst(inst *ir.Inst) ir.Value {
	if c := s.evaluator.Fold(inst); c != nil {
		return c
	}
	return s.Identity(inst)
}

// With returns what could stand for inst if its Args were args, or nil. It neither changes inst nor keeps args.
func (s *Simplifier) With(inst *ir.Inst, args []ir.Value) ir.Value {
	changed := ir.Inst{Operation: inst.Operation, Args: args, Parent: inst.Parent, Call: inst.Call, Atomic: inst.Atomic}
	return s.Inst(&changed)
}

// Operation returns what could stand for an operation that is no call and no access to memory, or nil.
func (s *Simplifier) Operation(op ir.Operation, args ...ir.Value) ir.Value {
	return s.Inst(&ir.Inst{Operation: op, Args: args})
}

// Identity is [Simplifier.Inst] for a caller that has already tried the evaluator.
func (s *Simplifier) Identity(inst *ir.Inst) ir.Value {
	if inst.Typ == ir.Void || inst.Typ == ir.X86AMX { // no call may take a constant of that type
		return nil
	}
	if v := s.identity(inst); v != inst {
		return v
	}
	return nil
}
