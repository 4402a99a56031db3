package ir

import (
	"errors"
	"fmt"
	"slices"
)

// resultType infers the type of an instruction whose operands are all there, or says why they don't fit.
func (b Builder) resultType(inst *Inst) (*Type, error) {
	op, args := inst.Op, inst.Args
	if err := wantOrdering(inst); err != nil {
		return nil, err
	}
	switch op {
	case OpInvalid:
		return nil, errors.New("the opcode is not one that this method makes")
	case OpRet:
		return Void, wantResult(b.Func(), args)
	case OpBr, OpSwitch, OpIndirectBr:
		return Void, wantBranch(inst)
	case OpCall, OpInvoke, OpCallBr:
		return callResult(inst)
	case OpCatchSwitch, OpCatchPad, OpCleanupPad:
		return Token, wantType("the parent", args[0], Token)
	case OpCatchRet, OpCleanupRet:
		return Void, wantType("the pad", args[0], Token)
	case OpPhi, OpLandingPad, OpVAArg:
		return inst.Typ, wantSized(inst.Typ)
	case OpFreeze:
		return args[0].Type(), nil
	case OpICmp, OpFCmp:
		return comparisonResult(inst)
	case OpSelect:
		return selectResult(args[0].Type(), args[1], args[2])
	case OpAlloca:
		return b.allocaResult(inst)
	case OpLoad:
		return inst.Typ, wantAccess(args[0], inst.Typ)
	case OpStore:
		return Void, wantAccess(args[1], args[0].Type())
	case OpAtomicRMW:
		return args[1].Type(), wantAccess(args[0], args[1].Type())
	case OpCmpXchg:
		t := args[1].Type()
		return StructOf(false, t, I1), errors.Join(wantType("the new value", args[2], t), wantAccess(args[0], t))
	case OpGetElementPtr:
		return gepResult(inst.Elem, args[0].Type(), args[1:])
	case OpExtractElement, OpInsertElement, OpShuffleVector:
		return vectorResult(op, args)
	case OpExtractValue, OpInsertValue:
		return memberResult(op, args)
	}
	switch {
	case op.IsBinary(), op == OpFNeg:
		return arithmeticResult(op, args[0].Type(), args[len(args)-1].Type())
	case op == OpPtrToAddr && b.module().Dialect.Version < FirstRelease(op, 0):
		return nil, fmt.Errorf("%s needs the dialect of LLVM %d", op, FirstRelease(op, 0))
	case op.IsCast() && (inst.Typ == nil || !op.CanCast(args[0].Type(), inst.Typ)):
		return nil, fmt.Errorf("%s can't convert %s to %v", op, args[0].Type(), inst.Typ)
	case op.IsCast():
		return inst.Typ, nil
	case op.IsDebugRecord() && b.Loc == nil:
		return nil, errors.New("a debug record needs a location")
	case op == OpDbgDeclare && len(args) > 0:
		if address, ok := args[0].(*MDValue); ok && !address.Value.Type().IsPointer() {
			return nil, fmt.Errorf("%s needs an address, not %s", op, address.Value.Type())
		}
	}
	return Void, nil
}

func wantType(what string, v Value, want *Type) error {
	if v.Type() != want {
		return fmt.Errorf("%s must have type %s, not %s", what, want, v.Type())
	}
	return nil
}

func wantSized(t *Type) error {
	if t == nil || t == Void || t.kind == FuncKind || t.opaque {
		return fmt.Errorf("the type %v has no values", t)
	}
	return nil
}

func wantPointer(t, pointee *Type) error {
	if !t.IsPointer() || t.elem != nil && t.elem != pointee {
		return fmt.Errorf("the address must be a pointer to %s, not %s", pointee, t)
	}
	return nil
}

func wantAccess(pointer Value, t *Type) error {
	if err := wantSized(t); err != nil {
		return err
	}
	return wantPointer(pointer.Type(), t)
}

func wantResult(f *Function, args []Value) error {
	got := Void
	if len(args) > 0 {
		got = args[0].Type()
	}
	if want := f.ValueType.Result(); got != want {
		return fmt.Errorf("%s returns %s, not %s", f.Ref(), want, got)
	}
	return nil
}

func wantBranch(inst *Inst) error {
	switch {
	case len(inst.Args) == 0:
	case inst.Op == OpBr:
		return wantType("the condition", inst.Args[0], I1)
	case inst.Op == OpSwitch && !inst.Args[0].Type().IsInt(), inst.Op == OpIndirectBr && !inst.Args[0].Type().IsPointer():
		return fmt.Errorf("%s can't branch on %s", inst.Op, inst.Args[0].Type())
	}
	return nil
}

func wantOrdering(inst *Inst) error {
	if inst.Atomic == nil {
		return nil
	}
	known := []string{"unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}
	if !slices.Contains(known, inst.Atomic.Ordering) ||
		inst.Op == OpCmpXchg && !slices.Contains(known, inst.Atomic.FailureOrdering) {
		return fmt.Errorf("an ordering must be one of %v", known)
	}
	return nil
}

func (b Builder) allocaResult(inst *Inst) (*Type, error) {
	if len(inst.Args) > 0 && !inst.Args[0].Type().IsInt() {
		return nil, fmt.Errorf("the count must be an integer, not %s", inst.Args[0].Type())
	}
	if err := wantSized(inst.Elem); err != nil {
		return nil, err
	}
	m := b.module()
	return m.Dialect.PointerTo(inst.Elem, LayoutAddrSpace(m.DataLayout, "A")), nil
}

func arithmeticResult(op Opcode, x, y *Type) (*Type, error) {
	if x != y || op.IsIntBinary() && !x.Scalar().IsInt() || !op.IsIntBinary() && !x.Scalar().IsFloat() {
		return nil, fmt.Errorf("%s can't work on %s and %s", op, x, y)
	}
	return x, nil
}

func comparisonResult(inst *Inst) (*Type, error) {
	x, y, isInt := inst.Args[0].Type(), inst.Args[1].Type(), inst.Op == OpICmp
	switch lane := x.Scalar(); {
	case inst.Pred > SLE || isInt != (inst.Pred >= EQ):
		return nil, fmt.Errorf("the predicate is not one of %s", inst.Op)
	case x != y, isInt && !lane.IsInt() && !lane.IsPointer(), !isInt && !lane.IsFloat():
		return nil, fmt.Errorf("%s can't compare %s and %s", inst.Op, x, y)
	}
	return x.WithScalar(I1), nil
}

func selectResult(condition *Type, x, y Value) (*Type, error) {
	if condition != I1 && condition != x.Type().WithScalar(I1) {
		return nil, fmt.Errorf("the condition must be i1, or an i1 for each lane, not %s", condition)
	}
	return x.Type(), wantType("the second choice", y, x.Type())
}

func gepResult(elem, base *Type, indices []Value) (*Type, error) {
	if elem == nil || len(indices) > 0 && wantSized(elem) != nil {
		return nil, wantSized(elem)
	}
	if err := wantPointer(base.Scalar(), elem); err != nil {
		return nil, err
	}
	shape := base
	for i, index := range indices {
		t := index.Type()
		if !t.Scalar().IsInt() || t.IsVector() && shape.IsVector() && !sameLanes(t, shape) {
			return nil, fmt.Errorf("index %d can't have type %s", i+1, t)
		}
		if t.IsVector() {
			shape = t
		}
		if within := elem; i > 0 {
			if elem = within.Indexed(index); elem == nil {
				return nil, fmt.Errorf("index %d selects no member of %s", i+1, within)
			}
		}
	}
	if base.Scalar().elem == nil {
		return shape.WithScalar(base.Scalar()), nil
	}
	return shape.WithScalar(TypedPointer(elem, base.AddrSpace())), nil
}

func vectorResult(op Opcode, args []Value) (*Type, error) {
	vector, last := args[0].Type(), args[len(args)-1].Type()
	switch {
	case !vector.IsVector():
		return nil, fmt.Errorf("%s needs a vector, not %s", op, vector)
	case op == OpShuffleVector && (!last.IsVector() || last.elem != I32):
		return nil, fmt.Errorf("the mask must be a vector of i32, not %s", last)
	case op == OpShuffleVector:
		return last.WithScalar(vector.elem), wantType("the second vector", args[1], vector)
	case !last.IsInt():
		return nil, fmt.Errorf("the index must be an integer, not %s", last)
	case op == OpInsertElement:
		return vector, wantType("the lane", args[1], vector.elem)
	}
	return vector.elem, nil
}

func memberResult(op Opcode, args []Value) (*Type, error) {
	member, path := args[0].Type(), args[1:]
	if op == OpInsertValue {
		path = args[2:]
	}
	if len(path) == 0 {
		return nil, fmt.Errorf("%s needs an index", op)
	}
	for _, index := range path {
		i, _ := index.(*ConstInt).Uint64()
		if !member.IsAggregate() || i >= member.Len() {
			return nil, fmt.Errorf("%s has no member %d", member, int32(i))
		}
		member = member.Member(i)
	}
	if op == OpInsertValue {
		return args[0].Type(), wantType("the member", args[1], member)
	}
	return member, nil
}

func sameLanes(a, b *Type) bool {
	return a.IsVector() == b.IsVector() && a.Lanes() == b.Lanes() && a.scalable == b.scalable
}

// CanCast reports whether the conversion op takes one type to the other. It doesn't know the width that a data layout
// asks of ptrtoaddr, and of the bytes of a pointer.
func (op Opcode) CanCast(from, to *Type) bool {
	x, y := from.Scalar(), to.Scalar()
	if op == OpBitCast || op == OpByteCast {
		switch {
		case from.IsAggregate(), wantSized(to) != nil, to.IsAggregate(), from.scalable != to.scalable,
			op != BitCastOp(from, to):
			return false
		case x.IsPointer() != y.IsPointer():
			return op == OpByteCast
		case x.IsPointer():
			return x.size == y.size && from.Lanes() == to.Lanes()
		}
		return from.Lanes()*x.size == to.Lanes()*y.size
	}
	if !sameLanes(from, to) {
		return false
	}
	switch op {
	case OpTrunc:
		return x.IsInt() && y.IsInt() && x.size > y.size
	case OpZExt, OpSExt:
		return x.IsInt() && y.IsInt() && x.size < y.size
	case OpFPTrunc:
		return x.IsFloat() && y.IsFloat() && x.size > y.size
	case OpFPExt:
		return x.IsFloat() && y.IsFloat() && x.size < y.size
	case OpFPToUI, OpFPToSI:
		return x.IsFloat() && y.IsInt()
	case OpUIToFP, OpSIToFP:
		return x.IsInt() && y.IsFloat()
	case OpPtrToInt, OpPtrToAddr:
		return x.IsPointer() && y.IsInt()
	case OpIntToPtr:
		return x.IsInt() && y.IsPointer()
	}
	return op == OpAddrSpaceCast && x.IsPointer() && y.IsPointer() && x.size != y.size
}
