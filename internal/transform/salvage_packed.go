package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// member is an integer that lies in a wider one.
type member struct {
	value ir.Value
	ir.Fragment
}

// maxPacking bounds the instructions between a member and the integer that it lies in.
const maxPacking = 9

// salvagePacked describes the variables that hold zext(x) | zext(y) << 32 by a fragment for x and one for y. That is
// what inlining leaves of a small struct that was passed in a register. It reports whether it could.
func salvagePacked(e *irutil.Editor, packed *ir.Inst, record *ir.Inst) bool {
	members, ok := appendMembers(nil, packed, 0, maxPacking)
	expression, isKnown := ir.DIExprOf(record.Args[ExpressionArg])
	if !ok || !isKnown || !isLittleEndian(e.Func().Module) {
		return false
	}
	whole, isPart := expression.Fragment()
	if !isPart {
		whole.Size = VariableBits(record)
	}
	var described uint64
	for _, m := range members {
		if described += m.Size; m.Offset+m.Size > whole.Size {
			return false
		}
	}
	if described != whole.Size || !expression.IsPlain() {
		return false
	}
	for i, m := range members {
		part, _ := expression.Slice(m.Fragment)
		value := &ir.MDValue{Value: m.value}
		if i < len(members)-1 {
			earlier := e.NewInst(ir.OpDbgValue, ir.Void, value, record.Args[VariableArg], part.Node())
			earlier.SetLoc(record.Loc())
			e.Insert(earlier, ir.Before(record))
		} else {
			e.SetArg(record, ExpressionArg, part.Node())
			e.SetArg(record, ValueArg, value)
		}
	}
	return true
}

// appendMembers takes apart v << shift. It reports false unless that is only whole bytes side by side.
func appendMembers(members []member, v ir.Value, shift uint64, depth int) (_ []member, ok bool) {
	inst, _ := v.(*ir.Inst)
	if inst == nil || depth == 0 || !inst.Typ.IsInt() {
		return nil, false
	}
	switch width := uint64(inst.Typ.Bits()); inst.Op {
	case ir.OpOr:
		if members, ok = appendMembers(members, inst.Args[0], shift, depth-1); ok {
			return appendMembers(members, inst.Args[1], shift, depth-1)
		}
	case ir.OpShl:
		if c, isConstant := inst.Args[1].(*ir.ConstInt); isConstant {
			if amount, fits := c.Int64(); fits && uint64(amount) < width {
				return appendMembers(members, inst.Args[0], shift+uint64(amount), depth-1)
			}
		}
	case ir.OpZExt:
		m := member{inst.Args[0], ir.Fragment{Offset: shift, Size: uint64(inst.Args[0].Type().Bits())}}
		for _, other := range members {
			if m.Offset < other.Offset+other.Size && other.Offset < m.Offset+m.Size {
				return nil, false
			}
		}
		return append(members, m), m.Offset%8 == 0 && m.Size%8 == 0 && m.Offset+m.Size <= width
	}
	return nil, false
}

func isLittleEndian(m *ir.Module) bool {
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		return false
	}
	isBig, isKnown := layout.BigEndian()
	return isKnown && !isBig
}
