package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

// checkOperation holds the type rules that instructions and constant expressions share.
func (v *verifier) checkOperation(o *ir.Operation, args []ir.Value) error {
	switch op := o.Op; {
	case op == ir.OpGetElementPtr:
		return v.checkGEP(o, args[0].Type(), args[1:])
	case op.IsCast():
		if from := args[0].Type(); !v.canCast(op, from, o.Typ) {
			return fmt.Errorf("%s can't convert %s to %s", op, from, o.Typ)
		}
		return nil
	case op.IsBinary(), op == ir.OpFNeg:
		return checkArithmetic(o, args)
	case op == ir.OpICmp, op == ir.OpFCmp:
		return checkComparison(o, args[0], args[1])
	case op == ir.OpSelect:
		return checkSelect(o, args[0].Type(), args[1], args[2])
	case op == ir.OpExtractElement, op == ir.OpInsertElement:
		return checkLaneAccess(o, args)
	case op == ir.OpShuffleVector:
		return checkShuffle(o, args)
	case op == ir.OpExtractValue, op == ir.OpInsertValue:
		return checkMemberAccess(o, args)
	}
	return fmt.Errorf("%s can't be a constant expression", o.Op)
}

func checkType(what string, got, want *ir.Type) error {
	if got != want {
		return fmt.Errorf("%s must have type %s, not %s", what, want, got)
	}
	return nil
}

func checkResult(o *ir.Operation, want *ir.Type) error {
	if o.Typ != want {
		return errResult(o, want.String())
	}
	return nil
}

// checkLanewiseResult wants lane in the shape of another type. It makes that type only for an error.
func checkLanewiseResult(o *ir.Operation, shape, lane *ir.Type) error {
	if o.Typ.Scalar() != lane || !sameShape(o.Typ, shape) {
		return errResult(o, shape.WithScalar(lane).String())
	}
	return nil
}

func errResult(o *ir.Operation, want string) error {
	return fmt.Errorf("the result of this %s must have type %s, not %s", o.Op, want, o.Typ)
}

func checkSameTypes(op ir.Opcode, x, y ir.Value) error {
	if x.Type() != y.Type() {
		return fmt.Errorf("%s needs two values of one type, not %s and %s", op, x.Type(), y.Type())
	}
	return nil
}

func checkPointer(what string, t *ir.Type) error {
	if !t.IsPointer() {
		return fmt.Errorf("%s must be a pointer, not %s", what, t)
	}
	return nil
}

// checkPointee wants an opaque pointer, or a typed pointer to pointee.
func checkPointee(what string, t, pointee *ir.Type) error {
	if t.IsPointer() && t.Elem() != nil && t.Elem() != pointee {
		return fmt.Errorf("%s must point to %s, but has type %s", what, pointee, t)
	}
	return checkPointer(what, t)
}

// sameShape reports whether neither type is a vector, or both are vectors of one length.
func sameShape(a, b *ir.Type) bool {
	if !a.IsVector() || !b.IsVector() {
		return a.IsVector() == b.IsVector()
	}
	return a.Len() == b.Len() && a.IsScalable() == b.IsScalable()
}

func checkArithmetic(o *ir.Operation, args []ir.Value) error {
	if err := checkSameTypes(o.Op, args[0], args[len(args)-1]); err != nil {
		return err
	}
	switch t := args[0].Type(); {
	case o.Op.IsIntBinary() && !t.Scalar().IsInt():
		return fmt.Errorf("%s needs integers, not %s", o.Op, t)
	case !o.Op.IsIntBinary() && !t.Scalar().IsFloat():
		return fmt.Errorf("%s needs floats, not %s", o.Op, t)
	default:
		return checkResult(o, t)
	}
}

func checkComparison(o *ir.Operation, x, y ir.Value) error {
	if err := checkSameTypes(o.Op, x, y); err != nil {
		return err
	}
	switch lane := x.Type().Scalar(); {
	case o.Pred > ir.SLE:
		return fmt.Errorf("%d is not a predicate", uint8(o.Pred))
	case (o.Op == ir.OpICmp) != (o.Pred >= ir.EQ):
		return fmt.Errorf("%s can't take the predicate %s of the other comparison", o.Op, o.Pred)
	case o.Op == ir.OpICmp && !lane.IsInt() && !lane.IsPointer():
		return fmt.Errorf("icmp needs integers or pointers, not %s", x.Type())
	case o.Op == ir.OpFCmp && !lane.IsFloat():
		return fmt.Errorf("fcmp needs floats, not %s", x.Type())
	}
	return checkLanewiseResult(o, x.Type(), ir.I1)
}

func checkSelect(o *ir.Operation, condition *ir.Type, x, y ir.Value) error {
	if err := checkSameTypes(o.Op, x, y); err != nil {
		return err
	}
	switch t := x.Type(); {
	case t == ir.Token:
		return errors.New("select can't choose between tokens")
	case condition.Scalar() != ir.I1:
		return fmt.Errorf("the condition of select must be i1 or a vector of i1, not %s", condition)
	case condition.IsVector() && !sameShape(condition, t):
		return fmt.Errorf("the condition %s doesn't have the lanes of %s", condition, t)
	default:
		return checkResult(o, t)
	}
}

func (v *verifier) canCast(op ir.Opcode, fromShape, toShape *ir.Type) bool {
	if op == ir.OpBitCast {
		return ir.BitCastOp(fromShape, toShape) == op && canBitCast(fromShape, toShape)
	}
	if op == ir.OpByteCast {
		_, knowsPointers := v.layout.IndexBits(0)
		return op.CanCast(fromShape, toShape) &&
			(!knowsPointers || v.layout.Shape(fromShape).Bits == v.layout.Shape(toShape).Bits)
	}
	if !sameShape(fromShape, toShape) {
		return false
	}
	from, to := fromShape.Scalar(), toShape.Scalar()
	switch op {
	case ir.OpTrunc:
		return from.IsInt() && to.IsInt() && from.Bits() > to.Bits()
	case ir.OpZExt, ir.OpSExt:
		return from.IsInt() && to.IsInt() && from.Bits() < to.Bits()
	case ir.OpFPTrunc:
		return from.IsFloat() && to.IsFloat() && from.Bits() > to.Bits()
	case ir.OpFPExt:
		return from.IsFloat() && to.IsFloat() && from.Bits() < to.Bits()
	case ir.OpFPToUI, ir.OpFPToSI:
		return from.IsFloat() && to.IsInt()
	case ir.OpUIToFP, ir.OpSIToFP:
		return from.IsInt() && to.IsFloat()
	case ir.OpPtrToInt:
		return from.IsPointer() && to.IsInt()
	case ir.OpPtrToAddr:
		bits, certain := v.layout.IndexBits(from.AddrSpace())
		return from.IsPointer() && to.IsInt() && (to.Bits() == bits || !certain)
	case ir.OpIntToPtr:
		return from.IsInt() && to.IsPointer()
	}
	return from.IsPointer() && to.IsPointer() && from.AddrSpace() != to.AddrSpace()
}

func canBitCast(from, to *ir.Type) bool {
	fromLane, toLane := from.Scalar(), to.Scalar()
	switch {
	case from.IsAggregate(), to.IsAggregate(), to == ir.Void, to.Kind() == ir.FuncKind,
		from.IsScalable() != to.IsScalable(), fromLane.IsPointer() != toLane.IsPointer():
		return false
	case fromLane.IsPointer():
		return from.AddrSpace() == to.AddrSpace() && from.Lanes() == to.Lanes()
	}
	return from.Lanes()*uint64(fromLane.Bits()) == to.Lanes()*uint64(toLane.Bits())
}

func (v *verifier) checkGEP(o *ir.Operation, base *ir.Type, indices []ir.Value) error {
	if err := checkPointee("the base of getelementptr", base.Scalar(), o.Elem); err != nil {
		return err
	}
	if err := v.checkSized(o.Op, o.Elem); err != nil && len(indices) > 0 {
		return err
	}
	shape, selected := base, o.Elem
	for i, index := range indices {
		switch t := index.Type(); {
		case !t.Scalar().IsInt():
			return fmt.Errorf("an index of getelementptr must be an integer, not %s", t)
		case t.IsVector() && shape.IsVector() && !sameShape(t, shape):
			return fmt.Errorf("getelementptr mixes the vector lengths of %s and %s", shape, t)
		case t.IsVector():
			shape = t
		}
		if i == 0 {
			continue
		}
		within := selected
		if selected = within.Indexed(index); selected == nil {
			return errBadIndex(i+1, within)
		}
	}
	pointer := base.Scalar()
	if pointer.Elem() != nil {
		// Making a typed pointer is slow, so take the result's own where it is right.
		pointer = o.Typ.Scalar()
		if !pointer.IsPointer() || pointer.Elem() != selected || pointer.AddrSpace() != base.AddrSpace() {
			pointer = ir.TypedPointer(selected, base.AddrSpace())
		}
	}
	return checkLanewiseResult(o, shape, pointer)
}

func errBadIndex(ordinal int, within *ir.Type) error {
	if within.Kind() == ir.StructKind {
		return fmt.Errorf("index %d of getelementptr must be a literal i32 that selects a field of %s", ordinal, within)
	}
	return fmt.Errorf("index %d of getelementptr can't step into %s", ordinal, within)
}

func checkLaneAccess(o *ir.Operation, args []ir.Value) error {
	vector, index := args[0].Type(), args[len(args)-1].Type()
	switch {
	case !vector.IsVector():
		return fmt.Errorf("%s needs a vector, not %s", o.Op, vector)
	case !index.IsInt():
		return fmt.Errorf("the index of %s must be an integer, not %s", o.Op, index)
	case o.Op == ir.OpExtractElement:
		return checkResult(o, vector.Elem())
	}
	if err := checkType("the inserted lane", args[1].Type(), vector.Elem()); err != nil {
		return err
	}
	return checkResult(o, vector)
}

func checkShuffle(o *ir.Operation, args []ir.Value) error {
	if err := checkSameTypes(o.Op, args[0], args[1]); err != nil {
		return err
	}
	vector := args[0].Type()
	mask, isConstant := args[2].(ir.Constant)
	switch t := args[2].Type(); {
	case !vector.IsVector():
		return fmt.Errorf("shufflevector needs vectors, not %s", vector)
	case !isConstant || !t.IsVector() || t.Elem() != ir.I32:
		return errors.New("the mask of shufflevector must be a constant vector of i32")
	case t.IsScalable() != vector.IsScalable():
		return errors.New("the mask of shufflevector must be scalable exactly if the vectors are")
	}
	if err := checkMask(mask, vector); err != nil {
		return err
	}
	return checkLanewiseResult(o, mask.Type(), vector.Elem())
}

func checkMask(mask ir.Constant, vector *ir.Type) error {
	if _, isExpr := mask.(*ir.ConstExpr); isExpr {
		return nil // LLVM folds it, and judges the result
	}
	limit := 2 * vector.Len()
	if vector.IsScalable() {
		limit = 1
	}
	for _, part := range ir.Parts(mask) {
		if c, ok := part.(*ir.ConstInt); ok {
			if lane, _ := c.Uint64(); lane >= limit {
				return fmt.Errorf("the mask can't select lane %d of two %s", lane, vector)
			}
		}
	}
	return nil
}

func checkMemberAccess(o *ir.Operation, args []ir.Value) error {
	member, indices := args[0].Type(), args[1:]
	if o.Op == ir.OpInsertValue {
		indices = args[2:]
	}
	for _, index := range indices {
		c, ok := index.(*ir.ConstInt)
		if !ok || c.Type() != ir.I32 {
			return fmt.Errorf("an index of %s must be a literal i32", o.Op)
		}
		if !member.IsAggregate() {
			return fmt.Errorf("%s needs an array or a struct, not %s", o.Op, member)
		}
		i, _ := c.Uint64()
		if i >= member.Len() {
			return fmt.Errorf("%s has no member %d", member, i)
		}
		member = member.Member(i)
	}
	if o.Op == ir.OpExtractValue {
		return checkResult(o, member)
	}
	if err := checkType("the inserted member", args[1].Type(), member); err != nil {
		return err
	}
	return checkResult(o, args[0].Type())
}
