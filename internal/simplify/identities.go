package simplify

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// byHand holds the identities that the table can't state: those of pointers, memory, aggregates and whole vectors.
func (s *Simplifier) byHand(inst *ir.Inst) (v ir.Value, name string) {
	switch inst.Op {
	case ir.OpBitCast:
		return undoneBitCast(inst), "bitcast-undone"
	case ir.OpICmp:
		if v := s.comparedOffsets(inst); v != nil {
			return v, "compare-constant-offsets"
		}
		return s.comparedWithNull(inst), "not-null"
	case ir.OpFCmp:
		if inst.Pred == ir.FloatTrue || inst.Pred == ir.FloatFalse {
			return constant(inst.Typ, truth(inst.Pred == ir.FloatTrue)), "fcmp-decided"
		}
	case ir.OpSelect:
		return decidedSelect(inst), "select-decided"
	case ir.OpFreeze:
		if defined.Fully(inst.Args[0]) {
			return inst.Args[0], "freeze-defined"
		}
	case ir.OpGetElementPtr:
		if inst.Typ == inst.Args[0].Type() && !slices.ContainsFunc(inst.Args[1:], isNotZero) {
			return inst.Args[0], "gep-zero"
		}
	case ir.OpLoad:
		return s.uniformLoad(inst), "load-uniform"
	case ir.OpExtractValue:
		return insertedMember(inst), "extract-inserted-member"
	case ir.OpInsertValue:
		return rebuiltAggregate(inst), "aggregate-rebuilt"
	case ir.OpExtractElement:
		return insertedLane(inst), "extract-inserted-lane"
	}
	return nil, ""
}

func isNotZero(v ir.Value) bool { return !isInt(v, 0) }

func undoneBitCast(inst *ir.Inst) ir.Value {
	x := inst.Args[0]
	if inner := ir.DefBy(x, ir.OpBitCast); inner != nil && x.Type() != inst.Typ && inner.Typ != ir.X86AMX {
		x = inner.Args[0]
	}
	if x.Type() == inst.Typ {
		return x
	}
	return nil
}

func decidedSelect(inst *ir.Inst) ir.Value {
	condition, a, b := inst.Args[0], inst.Args[1], inst.Args[2]
	switch {
	case isInt(condition, 1), same(a, b), ir.IsPoison(b), ir.IsUndef(b) && defined.Fully(a):
		return a
	case isInt(condition, 0), ir.IsUndef(condition), ir.IsPoison(a), ir.IsUndef(a) && defined.Fully(b):
		return b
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

// rebuiltAggregate finds the aggregate whose members were all extracted and inserted again, in order.
func rebuiltAggregate(last *ir.Inst) (whole ir.Value) {
	count := uint64(len(last.Typ.Fields()))
	if count == 0 || count > maxLookBack {
		return nil
	}
	for insert := last; count > 0; insert = ir.DefBy(insert.Args[0], ir.OpInsertValue) {
		if count--; insert == nil || len(insert.Args) != 3 || !isInt(insert.Args[2], int64(count)) {
			return nil
		}
		extract := ir.DefBy(insert.Args[1], ir.OpExtractValue)
		if extract == nil || len(extract.Args) != 2 || !isInt(extract.Args[1], int64(count)) ||
			extract.Args[0].Type() != last.Typ || whole != nil && whole != extract.Args[0] {
			return nil
		}
		whole = extract.Args[0]
	}
	return whole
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
