package simplify

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// identity returns a constant or an existing value that refines inst although some operand varies, or nil.
// Where a rule takes two uses of an undef to agree, that is one of the legal choices.
func (s *Simplifier) identity(inst *ir.Inst) ir.Value {
	switch op := inst.Op; {
	case op.IsIntBinary():
		return s.integerIdentity(inst)
	case op.IsBinary(), op == ir.OpFNeg:
		return s.floatIdentity(inst)
	case op.IsCast():
		return undoneCast(inst)
	}
	switch inst.Op {
	case ir.OpICmp:
		return comparedCondition(inst)
	case ir.OpFCmp:
		if inst.Pred == ir.FloatTrue || inst.Pred == ir.FloatFalse {
			return uniform(inst.Typ, ir.Bool(inst.Pred == ir.FloatTrue))
		}
	case ir.OpSelect:
		return s.selectIdentity(inst)
	case ir.OpFreeze:
		if defined.Fully(inst.Args[0]) {
			return inst.Args[0]
		}
	case ir.OpGetElementPtr:
		if inst.Typ == inst.Args[0].Type() && !slices.ContainsFunc(inst.Args[1:], isNotZero) {
			return inst.Args[0]
		}
	case ir.OpLoad:
		return s.uniformLoad(inst)
	case ir.OpExtractValue:
		return insertedMember(inst)
	case ir.OpExtractElement:
		return insertedLane(inst)
	}
	return nil
}

// uniform returns c in every lane of t, or nil if that could take long to write out.
func uniform(t *ir.Type, c ir.Constant) ir.Value {
	switch {
	case !t.IsVector():
		return c
	case t.Len() > maxLanes:
		return nil
	}
	return ir.NewSplat(t, c)
}

func isInt(v ir.Value, want int64) bool {
	c, ok := ir.UniformValue(v).(*ir.ConstInt)
	if !ok {
		return false
	}
	got, fits := c.Int64()
	return fits && (got == want || want == 1 && got == -1 && c.Type() == ir.I1)
}

func isNotZero(v ir.Value) bool { return !isInt(v, 0) }

func undoneCast(inst *ir.Inst) ir.Value {
	x := inst.Args[0]
	if inst.Op == ir.OpBitCast && x.Type() == inst.Typ {
		return x
	}
	inner, ok := x.(*ir.Inst)
	if !ok || !inner.Op.IsCast() || inner.Args[0].Type() != inst.Typ {
		return nil
	}
	switch {
	case inst.Op == ir.OpTrunc && (inner.Op == ir.OpZExt || inner.Op == ir.OpSExt),
		inst.Op == ir.OpZExt && inner.Op == ir.OpTrunc && inner.Flags.Has(ir.NUW),
		inst.Op == ir.OpSExt && inner.Op == ir.OpTrunc && inner.Flags.Has(ir.NSW),
		inst.Op == ir.OpBitCast && inner.Op == ir.OpBitCast && inst.Typ != ir.X86AMX && inner.Typ != ir.X86AMX:
		return inner.Args[0]
	}
	return nil
}

// comparedCondition sees through a test of whether a condition, widened or not, is true.
func comparedCondition(inst *ir.Inst) ir.Value {
	x, y := inst.Args[0], inst.Args[1]
	if inst.Pred == ir.NE && isInt(y, 0) || inst.Pred == ir.EQ && isInt(y, 1) {
		if widened := ir.DefBy(x, ir.OpZExt); widened != nil {
			x = widened.Args[0]
		}
		if x.Type() == inst.Typ {
			return x
		}
	}
	return nil
}

func (s *Simplifier) selectIdentity(inst *ir.Inst) ir.Value {
	condition, a, b := inst.Args[0], inst.Args[1], inst.Args[2]
	switch {
	case defined.MayTrap(a) || defined.MayTrap(b):
		return nil
	case isInt(condition, 1), ir.Identical(a, b), ir.IsPoison(b), ir.IsUndef(b) && defined.Fully(a):
		return a
	case isInt(condition, 0), ir.IsUndef(condition), ir.IsPoison(a), ir.IsUndef(a) && defined.Fully(b):
		return b
	case condition.Type() == inst.Typ && (a == condition || isInt(a, 1)) && (b == condition || isInt(b, 0)):
		return condition
	}
	return nil
}

// maxLookBack bounds the chains of instructions that an identity looks through.
const maxLookBack = 16

// uniformLoad folds a load from anywhere in a constant whose bytes are all alike.
func (s *Simplifier) uniformLoad(load *ir.Inst) ir.Value {
	if !load.Effects().IsRemovable() {
		return nil
	}
	pointer := load.Args[0]
	for range maxLookBack {
		switch p := pointer.(type) {
		case *ir.Inst:
			if p.Op != ir.OpGetElementPtr && p.Op != ir.OpBitCast {
				return nil
			}
			pointer = p.Args[0]
		case *ir.Variable:
			if c := s.evaluator.UniformLoad(load.Typ, p); c != nil {
				return c
			}
			return nil
		default:
			return nil
		}
	}
	return nil
}

func insertedMember(extract *ir.Inst) ir.Value {
	path := extract.Args[1:]
	insert := ir.DefBy(extract.Args[0], ir.OpInsertValue)
	for steps := 0; insert != nil && steps < maxLookBack; steps++ {
		written := insert.Args[2:]
		if shared := min(len(path), len(written)); slices.EqualFunc(path[:shared], written[:shared], ir.Identical) {
			if len(path) != len(written) {
				return nil
			}
			return insert.Args[1]
		}
		insert = ir.DefBy(insert.Args[0], ir.OpInsertValue)
	}
	return nil
}

func insertedLane(extract *ir.Inst) ir.Value {
	if c := ir.UniformValue(extract.Args[0]); c != nil && !defined.MayTrap(extract.Args[0]) {
		return c
	}
	wanted, isKnown := eval.Int(extract.Args[1])
	insert := ir.DefBy(extract.Args[0], ir.OpInsertElement)
	for steps := 0; insert != nil && steps < maxLookBack; steps++ {
		if ir.Identical(insert.Args[2], extract.Args[1]) {
			return insert.Args[1]
		}
		if written, ok := eval.Int(insert.Args[2]); !ok || !isKnown || written.Width() != wanted.Width() {
			return nil
		}
		insert = ir.DefBy(insert.Args[0], ir.OpInsertElement)
	}
	return nil
}

