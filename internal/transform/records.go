package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// ForgetVariables moves the debug info of a block that goes to where its paths join others. The variables that it set
// are unknown there, rather than stale, until the join says otherwise.
func ForgetVariables(e *irutil.Editor, b *ir.Block, join ir.Point) {
	for record := range b.All() {
		switch record.DebugOp() {
		case ir.OpInvalid:
		case ir.OpDbgLabel:
			e.Erase(record)
		case ir.OpDbgValue, ir.OpDbgAssign:
			if isSetAt(join, record) {
				e.Erase(record)
				continue
			}
			OptimizeOut(e, record)
			fallthrough
		default:
			e.Move(record, join)
		}
	}
}

// OptimizeOut gives a debug record poison for each of its values, so that its variable has none from there on.
func OptimizeOut(e *irutil.Editor, record *ir.Inst) {
	switch operand := record.Args[ValueArg].(type) {
	case *ir.MDValue:
		e.SetArg(record, ValueArg, &ir.MDValue{Value: ir.Poison(operand.Value.Type())})
	case *ir.MDArgList:
		list := new(ir.MDArgList)
		for _, v := range operand.Values {
			list.Values = append(list.Values, ir.Poison(v.Type()))
		}
		e.SetArg(record, ValueArg, list)
	}
}

// maxRecords bounds the search for a variable among the records at a point.
const maxRecords = 16

func isSetAt(at ir.Point, record *ir.Inst) bool {
	frame := func(inst *ir.Inst) *ir.MDNode {
		location, _ := inst.Loc().Location()
		return location.InlinedAt
	}
	const variable, expression = VariableArg, ExpressionArg
	for other, n := at.Before, 0; n < maxRecords && other.DebugOp() != ir.OpInvalid; other, n = other.Next(), n+1 {
		if other.DebugOp() == ir.OpDbgValue && other.Args[variable] == record.Args[variable] && frame(other) == frame(record) {
			mine, _ := ir.DIExprOf(record.Args[expression])
			if theirs, ok := ir.DIExprOf(other.Args[expression]); ok && len(theirs) == 0 && len(mine) == 0 {
				return true
			}
		}
	}
	return false
}

// CodeFrom returns the first instruction from inst on that is no debug info.
func CodeFrom(inst *ir.Inst) *ir.Inst {
	for inst.DebugOp() != ir.OpInvalid {
		inst = inst.Next()
	}
	return inst
}

// CodeBefore returns the last instruction before inst that is no debug info, or nil.
func CodeBefore(inst *ir.Inst) *ir.Inst {
	for inst = inst.Prev(); inst != nil && inst.DebugOp() != ir.OpInvalid; {
		inst = inst.Prev()
	}
	return inst
}
