// Package guard finds what the branches on the way to a block say about a value. It searches backward over a few blocks,
// and needs no dominators, so it stays cheap and right while the control flow changes.
//
// A branch on undef or poison is undefined, so a condition that was branched on holds for every later use of its operands.
package guard

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Question asks for an integer: the value of x, of its lowest bit, or of a comparison of x and y.
type Question struct {
	op   ir.Opcode // OpInvalid, OpTrunc or OpICmp
	pred ir.Predicate
	x, y ir.Value
	// isHopeless says that nothing else uses the operands, so no branch can have tested them.
	isHopeless bool
}

// About returns the question for an integer value.
func About(e *irutil.Editor, v ir.Value) Question {
	if inst, ok := v.(*ir.Inst); ok {
		return With(e, inst, inst.Args)
	}
	return Question{x: v, isHopeless: e.NumUses(v) < 2}
}

// With returns the question for an instruction. If that is an icmp or a trunc to i1, args stand for its operands.
func With(e *irutil.Editor, inst *ir.Inst, args []ir.Value) Question {
	q := Question{x: inst}
	switch {
	case inst.Typ != ir.I1:
	case inst.Op == ir.OpICmp && ir.LocalID(args[0]) < 0:
		q = Question{op: ir.OpICmp, pred: inst.Pred.Swapped(), x: args[1], y: args[0]}
	case inst.Op == ir.OpICmp:
		q = Question{op: ir.OpICmp, pred: inst.Pred, x: args[0], y: args[1]}
	case inst.Op == ir.OpTrunc && inst.Flags.Has(ir.NUW):
		q = Question{op: ir.OpICmp, pred: ir.NE, x: args[0], y: ir.Zero(args[0].Type())}
	case inst.Op == ir.OpTrunc:
		q = Question{op: ir.OpTrunc, x: args[0]}
	}
	q.isHopeless = e.NumUses(inst) < 2 && (e.NumUses(q.x) < 2 || q.y != nil && e.NumUses(q.y) == 1)
	return q
}

// The bounds on the blocks that one search visits, on the levels of and, or and not in a condition, on the cases of a
// switch that are looked at, and on the uses of a pointer among which a proof that it isn't null is looked for.
const maxBlocks, maxLogic, maxCases, maxUses = 16, 3, 64, 8

// AtStart returns the answer that holds whenever a block is entered, or nil.
func (q Question) AtStart(e *irutil.Editor, b *ir.Block) *ir.ConstInt {
	if q.isHopeless {
		return nil
	}
	s := search{Question: q, e: e}
	s.findProofs()
	return s.result(s.atStart(b))
}

// OnEdge returns the answer that holds whenever one block leads to another, or nil.
func (q Question) OnEdge(e *irutil.Editor, from, to *ir.Block) *ir.ConstInt {
	if q.isHopeless {
		return nil
	}
	s := search{Question: q, e: e}
	s.findProofs()
	return s.result(s.onEdge(from, to))
}

// search follows every path backward to a branch that gives an answer. All must give the same.
type search struct {
	Question
	e                     *irutil.Editor
	answer                *ir.ConstInt
	visited               [maxBlocks]int32
	proofs                [maxUses]int32 // the blocks that show x not to be null, if that is the question
	numVisited, numProofs int
}

func (s *search) result(isFound bool) *ir.ConstInt {
	if !isFound {
		return nil
	}
	return s.answer
}

func (s *search) findProofs() {
	if _, isZero := s.y.(*ir.ConstZero); !isZero || s.pred != ir.EQ && s.pred != ir.NE ||
		s.y.Type().AddrSpace() != 0 || s.e.Func().FuncAttrs.Is(ir.NullPointerIsValid) {
		return
	}
	tried := 0
	for use := range s.e.Users(s.x) {
		if proof := s.proofOfNonNull(use.Inst); proof != nil {
			s.proofs[s.numProofs] = proof.Parent.ID
			s.numProofs++
		}
		if tried++; tried == maxUses {
			return
		}
	}
}

// proofOfNonNull returns an instruction that is undefined if x is null: a user of x, or the llvm.assume that it feeds.
func (s *search) proofOfNonNull(user *ir.Inst) *ir.Inst {
	if pointer, _ := user.Access(); pointer == s.x && !user.Flags.Has(ir.Volatile) {
		return user
	}
	if user.Op == ir.OpICmp && user.Pred == ir.NE && ir.Identical(user.Args[1], s.y) {
		if assume := s.e.SoleUser(user); assume != nil && assume.Intrinsic() == ir.IntrAssume && assume.Args[0] == user {
			return assume
		}
	}
	return nil
}

func (s *search) atStart(b *ir.Block) bool {
	if slices.Contains(s.visited[:s.numVisited], b.ID) {
		return true
	}
	if n := s.e.NumPreds(b); n == 0 || s.numVisited+n > maxBlocks || defines(b, s.x) || defines(b, s.y) {
		return false
	}
	s.visited[s.numVisited] = b.ID
	s.numVisited++
	for _, pred := range s.e.Preds(b) {
		if !s.onEdge(pred, b) {
			return false
		}
	}
	return true
}

func defines(b *ir.Block, v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && inst.Parent == b
}

func (s *search) onEdge(from, to *ir.Block) bool {
	answer := s.byTerminator(from.Terminator(), to)
	if answer == nil && slices.Contains(s.proofs[:s.numProofs], from.ID) {
		answer = ir.Bool(s.pred == ir.NE)
	}
	if answer == nil {
		return s.atStart(from)
	}
	if s.answer == nil {
		s.answer = answer
	}
	return ir.Identical(s.answer, answer)
}

func (q *Question) byTerminator(last *ir.Inst, to *ir.Block) *ir.ConstInt {
	switch {
	case last.Op == ir.OpBr && len(last.Blocks) == 2 && last.Blocks[0] != last.Blocks[1]:
		return q.byCondition(last.Args[0], last.Blocks[0] == to, maxLogic)
	case last.Op == ir.OpSwitch && last.Args[0] == q.x && len(last.Args) <= maxCases:
		return q.bySwitch(last, to)
	}
	return nil
}

func (q *Question) bySwitch(last *ir.Inst, to *ir.Block) (answer *ir.ConstInt) {
	isDefault := last.Blocks[0] == to
	for i := 1; i < len(last.Args); i++ {
		switch goesThere := last.Blocks[i] == to; {
		case isDefault && !goesThere:
			if answer = q.byComparison(ir.NE, q.x, last.Args[i]); answer != nil {
				return answer
			}
		case !isDefault && goesThere:
			mine := q.byComparison(ir.EQ, q.x, last.Args[i])
			if mine == nil || answer != nil && !ir.Identical(answer, mine) {
				return nil
			}
			answer = mine
		}
	}
	return answer
}

func (q *Question) byCondition(condition ir.Value, holds bool, depth int) *ir.ConstInt {
	if condition == q.x {
		return q.byComparison(ir.EQ, condition, ir.Bool(holds))
	}
	inst, ok := condition.(*ir.Inst)
	switch {
	case !ok:
		return nil
	case inst.Op == ir.OpICmp && holds:
		return q.byComparison(inst.Pred, inst.Args[0], inst.Args[1])
	case inst.Op == ir.OpICmp:
		return q.byComparison(inst.Pred.Inverse(), inst.Args[0], inst.Args[1])
	case inst.Op == ir.OpTrunc && inst.Args[0] == q.x:
		return q.byLowestBit(holds, inst.Flags.Has(ir.NUW))
	case depth == 0:
		return nil
	}
	if negated := Negated(inst); negated != nil {
		return q.byCondition(negated, !holds, depth-1)
	}
	if a, b := Both(inst, holds); a != nil {
		return cmp.Or(q.byCondition(a, holds, depth-1), q.byCondition(b, holds, depth-1))
	}
	return nil
}

func (q *Question) byLowestBit(isSet, isOnlyBit bool) *ir.ConstInt {
	switch t := q.x.Type(); {
	case q.op == ir.OpTrunc:
		return ir.Bool(isSet)
	case isSet && isOnlyBit:
		return q.byComparison(ir.EQ, q.x, ir.NewInt(t, 1))
	case isSet:
		return q.byComparison(ir.NE, q.x, ir.Zero(t))
	case isOnlyBit:
		return q.byComparison(ir.EQ, q.x, ir.Zero(t))
	}
	return nil
}

// byComparison answers from the fact that x and y are related by pred.
func (q *Question) byComparison(pred ir.Predicate, x, y ir.Value) *ir.ConstInt {
	if y == q.x {
		pred, x, y = pred.Swapped(), y, x
	}
	if x != q.x {
		return nil
	}
	if q.op == ir.OpICmp && ir.Identical(y, q.y) {
		return decision(intfact.OrderOf(pred), q.pred)
	}
	bound, isConstant := y.(*ir.ConstInt)
	switch other, _ := q.y.(*ir.ConstInt); {
	case !isConstant || !known.IsTracked(x.Type()):
	case q.op == ir.OpInvalid && pred == ir.EQ:
		return bound
	case q.op == ir.OpTrunc && pred == ir.EQ:
		return ir.Bool(intfact.Of(bound).TrailingZeros() == 0)
	case other != nil:
		possible := intfact.Satisfying(pred, intfact.Full(x.Type().Bits()), intfact.Of(bound))
		return decision(intfact.Possible(possible, intfact.Of(other)), q.pred)
	}
	return nil
}

func decision(order intfact.Order, pred ir.Predicate) *ir.ConstInt {
	if result, ok := order.Decides(pred); ok {
		return ir.Bool(result)
	}
	return nil
}

// Negated returns x if an i1 is xor x, true, and otherwise nil.
func Negated(inst *ir.Inst) ir.Value {
	if inst.Op == ir.OpXor && ir.Identical(inst.Args[1], ir.Bool(true)) {
		return inst.Args[0]
	}
	return nil
}

// Both returns the operands of an i1 that has the given value only if both of them have: an and for true, an or for
// false, or the select that stands for either. For anything else it returns nil.
func Both(inst *ir.Inst, value bool) (a, b ir.Value) {
	switch {
	case inst.Op == ir.OpAnd && value, inst.Op == ir.OpOr && !value,
		inst.Op == ir.OpSelect && value && ir.Identical(inst.Args[2], ir.Bool(false)):
		return inst.Args[0], inst.Args[1]
	case inst.Op == ir.OpSelect && !value && ir.Identical(inst.Args[1], ir.Bool(true)):
		return inst.Args[0], inst.Args[2]
	}
	return nil, nil
}
