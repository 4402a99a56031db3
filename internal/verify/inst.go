package verify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
)

// checkInstTypes checks the opcodes that only instructions have, and leaves the rest to checkOperation.
func (v *verifier) checkInstTypes(inst *ir.Inst) error {
	if inst.Atomic != nil || orderings[inst.Op] != nil && inst.Op != ir.OpLoad && inst.Op != ir.OpStore {
		if err := checkOrdering(inst); err != nil {
			return err
		}
	}
	switch inst.Op {
	case ir.OpRet:
		return v.checkReturn(inst)
	case ir.OpBr:
		if len(inst.Args) == 0 {
			return nil
		}
		return checkType("the condition of br", inst.Args[0].Type(), ir.I1)
	case ir.OpSwitch:
		return v.checkSwitch(inst)
	case ir.OpIndirectBr:
		return checkPointer("the address of indirectbr", inst.Args[0].Type())
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		if err := checkCall(inst); err != nil {
			return err
		}
		return v.checkCallSite(inst)
	case ir.OpResume, ir.OpCatchSwitch, ir.OpCatchRet, ir.OpCleanupRet, ir.OpLandingPad, ir.OpCatchPad, ir.OpCleanupPad:
		return v.checkHandling(inst)
	case ir.OpPhi:
		return v.checkPhi(inst)
	case ir.OpAlloca:
		return v.checkAlloca(inst)
	case ir.OpLoad:
		return v.checkAccess(inst, inst.Args[0], inst.Typ)
	case ir.OpStore:
		return v.checkAccess(inst, inst.Args[1], inst.Args[0].Type())
	case ir.OpCmpXchg:
		return v.checkCmpXchg(inst)
	case ir.OpAtomicRMW:
		return v.checkAtomicRMW(inst)
	case ir.OpFreeze:
		return checkResult(&inst.Operation, inst.Args[0].Type())
	case ir.OpVAArg:
		if inst.Typ == ir.Void || inst.Typ.Kind() == ir.FuncKind {
			return fmt.Errorf("va_arg can't read %s", inst.Typ)
		}
		return nil
	case ir.OpDbgValue, ir.OpDbgDeclare, ir.OpDbgDeclareValue, ir.OpDbgAssign, ir.OpDbgLabel:
		return checkDebugRecord(inst)
	case ir.OpUnreachable, ir.OpFence:
		return nil
	}
	return v.checkOperation(&inst.Operation, inst.Args)
}

func checkDebugRecord(record *ir.Inst) error {
	for _, arg := range record.Args {
		if t := arg.Type(); t != ir.MetadataType {
			return fmt.Errorf("%s takes metadata, not %s", record.Op, t)
		}
	}
	return nil
}

func checkCall(call *ir.Inst) error {
	signature := call.Elem
	if signature.Kind() != ir.FuncKind {
		return fmt.Errorf("%s needs a function type, not %s", call.Op, signature)
	}
	if !sharesOutOperands(call) {
		return fmt.Errorf("the ArgAttrs and Bundles of %s don't add up to its operands", call.Op)
	}
	if err := checkPointee("the callee", call.Callee().Type(), signature); err != nil {
		return err
	}
	args, params := call.CallArgs(), signature.Params()
	want := exactly(len(params))
	if signature.IsVariadic() {
		want = atLeast(len(params))
	}
	if !want.allows(len(args)) {
		return fmt.Errorf("a function of type %s takes %s, not %d", signature, want.describe("argument"), len(args))
	}
	for i, param := range params {
		if t := args[i].Type(); t != param {
			return fmt.Errorf("argument %d has type %s, but the function takes %s", i+1, t, param)
		}
	}
	return checkResult(&call.Operation, signature.Result())
}

func sharesOutOperands(call *ir.Inst) bool {
	rest := len(call.Args) - 1 - len(call.Call.ArgAttrs)
	for _, bundle := range call.Call.Bundles {
		if bundle.Len < 0 || bundle.Len > rest {
			return false
		}
		rest -= bundle.Len
	}
	return rest == 0
}

func (v *verifier) checkSized(op ir.Opcode, t *ir.Type) error {
	if t.IsInt() || t.IsPointer() {
		return nil
	}
	if shape := v.layout.Shape(t); shape.IsFixed || shape.IsSized && !mixesScalable(t) {
		return nil
	}
	return fmt.Errorf("%s needs a type with a size, not %s", op, t)
}

// mixesScalable reports whether t is a struct with a scalable vector and a field of another type.
func mixesScalable(t *ir.Type) bool {
	fields := t.Fields()
	return t.Kind() == ir.StructKind && slices.ContainsFunc(fields, (*ir.Type).IsScalable) &&
		slices.ContainsFunc(fields, func(field *ir.Type) bool { return field != fields[0] })
}

func (v *verifier) checkAlloca(alloca *ir.Inst) error {
	if len(alloca.Args) > 0 && !alloca.Args[0].Type().IsInt() {
		return fmt.Errorf("the count of alloca must be an integer, not %s", alloca.Args[0].Type())
	}
	if alloca.Flags.Has(ir.SwiftError) {
		if v.hasSwiftError = true; !alloca.Elem.IsPointer() {
			return fmt.Errorf("a swifterror alloca holds a pointer, not %s", alloca.Elem)
		}
	}
	if alloca.Elem == ir.X86AMX {
		return errors.New("alloca can't allocate x86_amx")
	}
	if err := v.checkSized(alloca.Op, alloca.Elem); err != nil {
		return err
	}
	return checkPointee("the result of alloca", alloca.Typ, alloca.Elem)
}

// checkAccess checks a read or write of type t.
func (v *verifier) checkAccess(inst *ir.Inst, address ir.Value, t *ir.Type) error {
	if err := checkPointee("the address", address.Type(), t); err != nil {
		return err
	}
	if err := v.checkSized(inst.Op, t); err != nil || inst.Atomic == nil {
		return err
	}
	if lane := t.Scalar(); !lane.IsInt() && !lane.IsFloat() && !lane.IsPointer() && !lane.IsByte() {
		return fmt.Errorf("an atomic access needs integers, floats or pointers, not %s", t)
	}
	if bits := v.layout.Shape(t).Bits; bits < 8 || bits&(bits-1) != 0 {
		return fmt.Errorf("an atomic access needs a size in bytes that is a power of two, which %s hasn't", t)
	}
	return nil
}

func (v *verifier) checkCmpXchg(inst *ir.Inst) error {
	t := inst.Args[1].Type()
	if err := checkSameTypes(inst.Op, inst.Args[1], inst.Args[2]); err != nil {
		return err
	}
	if !t.IsInt() && !t.IsPointer() {
		return fmt.Errorf("cmpxchg needs integers or pointers, not %s", t)
	}
	if err := v.checkAccess(inst, inst.Args[0], t); err != nil {
		return err
	}
	return checkResult(&inst.Operation, ir.StructOf(false, t, ir.I1))
}

func (v *verifier) checkAtomicRMW(inst *ir.Inst) error {
	t, operator := inst.Args[1].Type(), inst.Atomic.Operator
	isElementwise := inst.Flags.Has(ir.Elementwise)
	if isElementwise && (!t.IsVector() || t.IsScalable() || v.layout.Shape(t.Elem()).Bits < 8) {
		return fmt.Errorf("atomicrmw elementwise needs a fixed vector whose lanes are whole bytes, not %s", t)
	}
	var fits bool
	switch operator {
	case "xchg":
		fits = !t.Scalar().IsByte() && (!t.IsVector() || isElementwise)
	case "fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum", "fmaximumnum", "fminimumnum":
		fits = t.Scalar().IsFloat()
	case "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin",
		"uinc_wrap", "udec_wrap", "usub_cond", "usub_sat":
		fits = t.Scalar().IsInt() && !t.IsScalable()
	default:
		return fmt.Errorf("atomicrmw has no operator %q", operator)
	}
	if !fits {
		return fmt.Errorf("atomicrmw %s can't work on %s", operator, t)
	}
	if err := v.checkAccess(inst, inst.Args[0], t); err != nil {
		return err
	}
	return checkResult(&inst.Operation, t)
}

var (
	updateOrderings  = []string{"monotonic", "acquire", "release", "acq_rel", "seq_cst"}
	failureOrderings = []string{"monotonic", "acquire", "seq_cst"}
	orderings        = [ir.NumOpcodes][]string{
		ir.OpLoad:      {"unordered", "monotonic", "acquire", "seq_cst"},
		ir.OpStore:     {"unordered", "monotonic", "release", "seq_cst"},
		ir.OpFence:     {"acquire", "release", "acq_rel", "seq_cst"},
		ir.OpCmpXchg:   updateOrderings,
		ir.OpAtomicRMW: updateOrderings,
	}
)

func checkOrdering(inst *ir.Inst) error {
	op, atomic := inst.Op, inst.Atomic
	isPlainAccess := op == ir.OpLoad || op == ir.OpStore
	switch {
	case atomic == nil:
		return fmt.Errorf("%s needs an ordering", op)
	case !slices.Contains(orderings[op], atomic.Ordering):
		return fmt.Errorf("%s can't have the ordering %s", op, atomic.Ordering)
	case op == ir.OpCmpXchg && !slices.Contains(failureOrderings, atomic.FailureOrdering):
		return fmt.Errorf("cmpxchg can't have the ordering %s on failure", atomic.FailureOrdering)
	case isPlainAccess && inst.Align == 0:
		return errors.New("an atomic load or store needs an alignment")
	}
	return nil
}
