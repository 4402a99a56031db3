package flags

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// byRelations returns the flags that hold because of how two operands are tied to each other.
func (p *prover) byRelations(inst *ir.Inst) ir.Flags {
	x, y := inst.Args[0], inst.Args[1]
	switch inst.Op {
	case ir.OpSub, ir.OpICmp:
		order := p.known.Order(inst, 0, 1) & p.orderOfWidened(x, y) &
			orderByDefinition(x, y) & orderByDefinition(y, x).Swapped()
		if inst.Op == ir.OpSub {
			return flagsOfOrder(inst.Op, order) | flagsOfInverse(x, ir.OpAdd, y)
		}
		return flagsOfOrder(inst.Op, order)
	case ir.OpAdd:
		return flagsOfInverse(x, ir.OpSub, y) | flagsOfInverse(y, ir.OpSub, x) | flagsIf(areDisjoint(x, y), ir.NUW|ir.NSW)
	case ir.OpOr:
		return flagsIf(areDisjoint(x, y), ir.Disjoint)
	case ir.OpMul:
		return timesDivisor(x, y) | timesDivisor(y, x)
	case ir.OpShl:
		return flagsIf(matchBinary(x, ir.OpLShr, y) != nil, ir.NUW) | flagsIf(matchBinary(x, ir.OpAShr, y) != nil, ir.NSW)
	case ir.OpLShr, ir.OpAShr:
		return flagsIf(matchBinary(x, ir.OpShl, y) != nil, ir.Exact)
	case ir.OpUDiv:
		return flagsIf(isMultiple(x, y, ir.NUW, ir.OpURem), ir.Exact)
	case ir.OpSDiv:
		return flagsIf(isMultiple(x, y, ir.NSW, ir.OpSRem), ir.Exact)
	}
	return 0
}

func flagsIf(condition bool, flags ir.Flags) ir.Flags {
	if condition {
		return flags
	}
	return 0
}

// isSameValue reports whether two uses are sure to see one value. Those of undef aren't.
func isSameValue(x, y ir.Value) bool { return ir.Identical(x, y) && defined.OrPoison(x) }

// matchBinary returns the instruction that computes v as `something op y`, or nil.
func matchBinary(v ir.Value, op ir.Opcode, y ir.Value) *ir.Inst {
	if inst := ir.DefBy(v, op); inst != nil && (isSameValue(inst.Args[1], y) || op.IsCommutative() && isSameValue(inst.Args[0], y)) {
		return inst
	}
	return nil
}

// flagsOfInverse returns the flags of undoing v = x op y. If x + y doesn't wrap, neither does (x + y) - y.
func flagsOfInverse(v ir.Value, op ir.Opcode, y ir.Value) ir.Flags {
	if inst := matchBinary(v, op, y); inst != nil {
		return inst.Flags
	}
	return 0
}

func timesDivisor(quotient, y ir.Value) ir.Flags {
	return flagsIf(matchBinary(quotient, ir.OpUDiv, y) != nil, ir.NUW) | flagsIf(matchBinary(quotient, ir.OpSDiv, y) != nil, ir.NSW)
}

// orderOfWidened carries the conditions on two values over to their extensions.
func (p *prover) orderOfWidened(x, y ir.Value) intfact.Order {
	for _, op := range [...]ir.Opcode{ir.OpSExt, ir.OpZExt} {
		a, b := ir.DefBy(x, op), ir.DefBy(y, op)
		if a == nil || b == nil || a.Args[0].Type() != b.Args[0].Type() || !propagate.IsTracked(a.Args[0].Type()) {
			continue
		}
		order := p.known.Conditions(a, 0, b.Args[0]) & p.known.Conditions(b, 0, a.Args[0]).Swapped()
		if op == ir.OpSExt {
			return order
		}
		for _, pred := range [...]ir.Predicate{ir.UGE, ir.ULE} {
			if order&^intfact.OrderOf(pred) == 0 {
				return intfact.OrderOf(pred) & intfact.SameSign
			}
		}
	}
	return intfact.AnyOrder
}

// orderByDefinition returns how v can be related to a value that it is computed from.
func orderByDefinition(v, from ir.Value) intfact.Order {
	inst, ok := v.(*ir.Inst)
	if !ok || !inst.Op.IsIntBinary() && inst.Op != ir.OpCall {
		return intfact.AnyOrder
	}
	pred, isEither := ir.ULE, inst.Op.IsCommutative()
	switch op := inst.Op; {
	case op == ir.OpAnd, op == ir.OpLShr, op == ir.OpUDiv, op == ir.OpSub && inst.Flags.Has(ir.NUW):
	case op == ir.OpURem:
		isEither = true
	case op == ir.OpOr, (op == ir.OpAdd || op == ir.OpShl) && inst.Flags.Has(ir.NUW):
		pred = ir.UGE
	default:
		if pred, isEither = eval.Extremum(inst); !isEither {
			return intfact.AnyOrder
		}
	}
	if isSameValue(inst.Args[0], from) || isEither && isSameValue(inst.Args[1], from) {
		return intfact.OrderOf(pred)
	}
	return intfact.AnyOrder
}

// areDisjoint reports whether one operand lies within a mask, and the other within its complement.
func areDisjoint(x, y ir.Value) bool {
	for _, a := range masksOf(x) {
		for _, b := range masksOf(y) {
			if isComplement(a, b) || isComplement(b, a) {
				return true
			}
		}
	}
	return areRotationHalves(x, y) || areRotationHalves(y, x)
}

// masksOf returns values that have every bit of v.
func masksOf(v ir.Value) [3]ir.Value {
	if and := ir.DefBy(v, ir.OpAnd); and != nil {
		return [...]ir.Value{v, and.Args[0], and.Args[1]}
	}
	return [...]ir.Value{v, v, v}
}

func isComplement(v, of ir.Value) bool {
	xor := ir.DefBy(v, ir.OpXor)
	if xor == nil {
		return false
	}
	ones, ok := constantLane(xor.Args[1])
	return ok && ones == -1 && isSameValue(xor.Args[0], of)
}

// areRotationHalves recognises x << n and y >> (width - n).
func areRotationHalves(high, low ir.Value) bool {
	up, down := ir.DefBy(high, ir.OpShl), ir.DefBy(low, ir.OpLShr)
	isRest := func(v, n ir.Value) bool {
		sub := matchBinary(v, ir.OpSub, n)
		if sub == nil {
			return false
		}
		width, ok := constantLane(sub.Args[0])
		return ok && width == int64(v.Type().Scalar().Bits())
	}
	return up != nil && down != nil && (isRest(up.Args[1], down.Args[1]) || isRest(down.Args[1], up.Args[1]))
}

// constantLane returns, as a signed number, the value of an integer constant or of all the lanes of one.
func constantLane(v ir.Value) (int64, bool) { return irutil.IntValue(ir.UniformValue(v)) }

// isMultiple reports whether x is a true multiple of y, where both are read as the flag noWrap reads them.
func isMultiple(x, y ir.Value, noWrap ir.Flags, remainder ir.Opcode) bool {
	if sub := ir.DefBy(x, ir.OpSub); sub != nil {
		rest := matchBinary(sub.Args[1], remainder, y)
		return rest != nil && isSameValue(rest.Args[0], sub.Args[0])
	}
	mul := ir.DefBy(x, ir.OpMul)
	if mul == nil || !mul.Flags.Has(noWrap) {
		return false
	}
	divisor, isConstant := constantLane(y)
	for _, factor := range mul.Args {
		c, ok := constantLane(factor)
		if isSameValue(factor, y) || ok && isConstant && divisor > 0 && (c >= 0 || noWrap == ir.NSW) && c%divisor == 0 {
			return true
		}
	}
	return false
}
