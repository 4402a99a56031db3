package verify

import (
	"errors"
	"fmt"
	"math"

	"github.com/gopt/gopt/ir"
)

// count is a range of how many there may be.
type count struct{ least, most int }

func exactly(n int) count { return count{n, n} }

func atLeast(n int) count { return count{n, math.MaxInt} }

func (c count) allows(n int) bool { return c.least <= n && n <= c.most }

func (c count) describe(noun string) string {
	bound, n := "", c.least
	switch {
	case c.most == math.MaxInt:
		bound = "at least "
	case c.most != c.least:
		bound, n = "at most ", c.most
	}
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%s%d %s", bound, n, noun)
}

// form is what an opcode asks of an operation, whatever its types.
type form struct {
	operands        count
	flags           ir.Flags
	isVoid, hasElem bool
}

var forms = func() (table [ir.NumOpcodes]form) {
	for op := range ir.NumOpcodes {
		table[op] = form{
			operands: operandCount(op),
			flags:    op.ValueFlags() | keywordFlags(op),
			isVoid: op.IsTerminator() && !op.IsCall() && !op.IsPad() || op.IsDebugRecord() ||
				op == ir.OpStore || op == ir.OpFence,
			hasElem: op.IsCall() || op == ir.OpAlloca || op == ir.OpGetElementPtr,
		}
	}
	return table
}()

func operandCount(op ir.Opcode) count {
	switch op {
	case ir.OpUnreachable, ir.OpFence:
		return exactly(0)
	case ir.OpRet, ir.OpBr, ir.OpAlloca:
		return count{0, 1}
	case ir.OpPhi, ir.OpLandingPad:
		return atLeast(0)
	case ir.OpSwitch, ir.OpInvoke, ir.OpCallBr, ir.OpCall, ir.OpGetElementPtr, ir.OpCatchPad, ir.OpCleanupPad:
		return atLeast(1)
	case ir.OpStore, ir.OpAtomicRMW, ir.OpICmp, ir.OpFCmp, ir.OpExtractElement:
		return exactly(2)
	case ir.OpExtractValue:
		return atLeast(2)
	case ir.OpCmpXchg, ir.OpSelect, ir.OpInsertElement, ir.OpShuffleVector,
		ir.OpDbgValue, ir.OpDbgDeclare, ir.OpDbgDeclareValue:
		return exactly(3)
	case ir.OpInsertValue:
		return atLeast(3)
	case ir.OpDbgAssign:
		return exactly(6)
	}
	if op.IsBinary() {
		return exactly(2)
	}
	return exactly(1)
}

// keywordFlags returns the flags that op can carry beside its value flags.
func keywordFlags(op ir.Opcode) ir.Flags {
	switch op {
	case ir.OpLoad, ir.OpStore:
		return ir.Volatile
	case ir.OpAtomicRMW:
		return ir.Volatile | ir.Elementwise
	case ir.OpCmpXchg:
		return ir.Weak | ir.Volatile
	case ir.OpAlloca:
		return ir.InAlloca | ir.SwiftError
	case ir.OpCall:
		return ir.Tail | ir.MustTail | ir.NoTail
	case ir.OpLandingPad:
		return ir.Cleanup
	case ir.OpCatchSwitch:
		return ir.HasUnwindBlock
	}
	return 0
}

// checkForm checks what can be known of an instruction or constant expression without looking at its operands.
func checkForm(o *ir.Operation, operands int) error {
	if o.Op == ir.OpInvalid || o.Op >= ir.NumOpcodes {
		return fmt.Errorf("%d is not an opcode", uint8(o.Op))
	}
	switch form := &forms[o.Op]; {
	case !form.operands.allows(operands):
		return fmt.Errorf("%s takes %s, not %d", o.Op, form.operands.describe("operand"), operands)
	case o.Typ == nil:
		return fmt.Errorf("the result type of %s is nil", o.Op)
	case form.isVoid && o.Typ != ir.Void:
		return errResult(o, "void")
	case form.hasElem && o.Elem == nil:
		return fmt.Errorf("the field Elem of %s is nil", o.Op)
	case o.Align > ir.AlignOf(ir.MaxAlign):
		return errors.New("an alignment can't exceed 2^32")
	case o.Flags != 0:
		return checkFlags(o)
	}
	return nil
}

func checkFlags(o *ir.Operation) error {
	switch stray := o.Flags &^ forms[o.Op].flags; {
	case stray >= ir.HasUnwindBlock<<1:
		return fmt.Errorf("%s has a flag that doesn't exist", o.Op)
	case stray != 0:
		return fmt.Errorf("%s can't be marked %s", o.Op, stray)
	case o.Flags&ir.FastMath != 0 && o.Op != ir.OpFCmp && !holdsFloats(o.Typ):
		return fmt.Errorf("%s of type %s can't have fast-math flags", o.Op, o.Typ)
	}
	return nil
}

// holdsFloats reports whether t is a float, a vector of floats, or arrays or a literal struct of one such type.
func holdsFloats(t *ir.Type) bool {
	if t.Kind() == ir.StructKind && !t.IsIdentified() && t.Len() > 0 {
		for _, field := range t.Fields() {
			if field != t.Fields()[0] {
				return false
			}
		}
		t = t.Fields()[0]
	}
	for t.Kind() == ir.ArrayKind {
		t = t.Elem()
	}
	return t.Scalar().IsFloat()
}
