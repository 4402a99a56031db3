// Package simplify finds a constant or an existing value that can stand for an instruction. It changes nothing, so it
// also serves to ask what would happen. Only [Simplifier.Rewrite] creates instructions. Most of the rules are in
// rules.txt, from which rules_gen.go is generated.
//
// A result refines the instruction, and an instruction that has one may be erased once it is replaced. The result is a
// constant, an operand, or an operand of an instruction that computes an operand, and so on, never through a phi. So it
// is available wherever the operands are. Phis are left to transform.SoleInput.
package simplify

//go:generate go run ./internal/generate

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// maxLanes bounds the vector constants that are made, which could take long to write out.
const maxLanes = 1024

// Simplifier answers for the instructions of one function. It is cheap to make, and not for several goroutines.
type Simplifier struct {
	// Rule names what gave the last result.
	Rule      string
	evaluator eval.Evaluator
	fn        *ir.Function
	builder   Builder // during Rewrite
	recent    [2]rememberedFact
	lastOrder rememberedOrder
	imagined  *ir.Inst // room for an instruction that is only asked about
}

// New returns a simplifier for code that is in f, or will be. The evaluator is that of its module.
func New(evaluator eval.Evaluator, f *ir.Function) Simplifier {
	return Simplifier{evaluator: evaluator.In(f), fn: f}
}

// Inst returns what can stand for inst, or nil. It is never inst itself. The instruction need not be in a block.
func (s *Simplifier) Inst(inst *ir.Inst) ir.Value {
	if c := s.evaluator.Fold(inst); c != nil {
		s.Rule = "constant"
		return c
	}
	return s.Identity(inst)
}

// With returns what could stand for inst if its Args were args, or nil. It changes neither inst nor args.
func (s *Simplifier) With(inst *ir.Inst, args []ir.Value) ir.Value {
	return s.imagine(ir.Inst{Operation: inst.Operation, Args: args, Parent: inst.Parent, Call: inst.Call, Atomic: inst.Atomic})
}

// Operation returns what could stand for an operation that is no call and no access to memory, or nil.
func (s *Simplifier) Operation(op ir.Operation, args ...ir.Value) ir.Value {
	return s.imagine(ir.Inst{Operation: op, Args: args})
}

func (s *Simplifier) imagine(inst ir.Inst) ir.Value {
	if s.imagined == nil {
		s.imagined = new(ir.Inst)
	}
	*s.imagined = inst
	return s.Inst(s.imagined)
}

// Identity is [Simplifier.Inst] for a caller that has already tried the evaluator.
func (s *Simplifier) Identity(inst *ir.Inst) ir.Value {
	if !isEligible(inst) {
		return nil
	}
	s.recent[0].value, s.recent[1].value, s.lastOrder.x = nil, nil, nil
	v, name := s.byHand(inst)
	if s.Rule = name; v == nil {
		v = s.applyIdentities(inst)
	}
	if v == inst { // as can happen in unreachable code
		return nil
	}
	return v
}

func isEligible(inst *ir.Inst) bool {
	switch t := inst.Typ; {
	case t == ir.Void, t == ir.X86AMX: // no call may take a constant of that type
		return false
	case inst.Op == ir.OpSelect && slices.ContainsFunc(inst.Args, defined.MayTrap):
		return false
	default:
		return !t.IsVector() || t.Len() <= maxLanes
	}
}

// Builder makes the instructions of a rule's result.
type Builder interface {
	HasOneUse(*ir.Inst) bool
	// Build returns the value of an operation. The operands that it lacks are nil.
	Build(op ir.Operation, x, y, z ir.Value) ir.Value
	// CanCall reports whether Call may be asked for an intrinsic whose result and first argument have type t.
	CanCall(in ir.Intrinsic, t *ir.Type) bool
	Call(in ir.Intrinsic, args ...ir.Value) ir.Value
}

// Rewrite is [Simplifier.Inst] with a longer look at known bits, and with the rules that create instructions. The
// builder may call Inst.
func (s *Simplifier) Rewrite(inst *ir.Inst, builder Builder) ir.Value {
	s.builder = builder
	v := s.Inst(inst)
	if v == nil && isEligible(inst) {
		v = s.applyRewrites(inst)
	}
	s.builder = nil
	return v
}
