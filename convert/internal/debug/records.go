package debug

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// The operands of a record. Only an assignment has the last three.
const (
	valueArg = iota
	variableArg
	expressionArg
	assignIDArg
	addressArg
	addressExpressionArg
)

// convertRecords gives the functions the form of debug info that the release writes: records, or else calls.
func (c *converter) convertRecords() {
	c.EachDefinition(func(f *ir.Function) {
		tracksAssignments := false
		for _, b := range f.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool {
				return isDebugCall(inst) && inst.Loc() == nil // which is valid only in a module without debug info
			})
			for _, inst := range b.Insts {
				c.replaceOldCall(inst)
				tracksAssignments = tracksAssignments || inst.DebugOp() == ir.OpDbgAssign || assignID(inst) != nil
			}
		}
		if tracksAssignments && !c.has(feature.DbgAssign) {
			untrackAssignments(f)
		}
		callees := map[ir.Opcode]*ir.Function{}
		for inst := range f.Insts() {
			if inst.DebugOp() != ir.OpInvalid {
				c.convertOperands(inst)
				c.convertForm(inst, callees)
			}
		}
	})
	isObsolete := func(f *ir.Function) bool {
		return isDebugIntrinsic(f) && (c.Has(feature.DebugRecords) ||
			f.Intrinsic() == ir.IntrDbgAddr && !c.has(feature.DbgAddr) ||
			f.Intrinsic() == ir.IntrDbgAssign && !c.has(feature.DbgAssign))
	}
	if slices.ContainsFunc(c.Module.Funcs, isObsolete) {
		c.Module.Funcs = slices.DeleteFunc(slices.Clone(c.Module.Funcs), isObsolete)
	}
}

func isDebugIntrinsic(f *ir.Function) bool { return f.Intrinsic().IsDebugInfo() }

func isDebugCall(inst *ir.Inst) bool { return inst.Op == ir.OpCall && inst.DebugOp() != ir.OpInvalid }

// setRecord makes inst a record, whether it was one or a call. No value uses it, so that takes no editor.
func setRecord(inst *ir.Inst, op ir.Opcode, args ...ir.Value) {
	inst.Operation, inst.Args, inst.Call = ir.Operation{Op: op, Typ: ir.Void}, args, nil
	if len(inst.Attachments) > 1 {
		inst.Attachments = ir.Attachments{{Kind: "dbg", Node: inst.Loc()}}
	}
}

// operands returns the operands of a record, or of the call that stands for one.
func operands(inst *ir.Inst) []ir.Value {
	if inst.Call != nil {
		return inst.CallArgs()
	}
	return inst.Args
}

// optimiseOut makes a record say that its part of the variable has no value from here on. To erase the record would
// leave the value before it in force.
func optimiseOut(inst *ir.Inst) {
	t := ir.I1
	if old, ok := inst.Args[valueArg].(*ir.MDValue); ok {
		t = old.Value.Type()
	}
	setRecord(inst, ir.OpDbgValue,
		&ir.MDValue{Value: ir.Undef(t)}, inst.Args[variableArg], fragmentOf(inst.Args[expressionArg]).Node())
}

// replaceOldCall says what llvm.dbg.addr does with a value record: from here on, the variable is at this address.
func (c *converter) replaceOldCall(inst *ir.Inst) {
	if c.has(feature.DbgAddr) || !isDebugCall(inst) || inst.Intrinsic() != ir.IntrDbgAddr {
		return
	}
	e, ok := ir.DIExprOf(inst.Args[expressionArg])
	if !ok || e.IsStackValue() {
		optimiseOut(inst)
		return
	}
	setRecord(inst, ir.OpDbgValue,
		inst.Args[valueArg], inst.Args[variableArg], dereferenced(e, fragmentOf(inst.Args[expressionArg])))
}

// convertOperands leaves a record with operands that the release reads.
func (c *converter) convertOperands(inst *ir.Inst) {
	if inst.Op == ir.OpDbgLabel || inst.Intrinsic() == ir.IntrDbgLabel {
		return
	}
	if inst.Op == ir.OpDbgDeclareValue && !c.has(feature.DbgDeclareValue) {
		inst.Op = ir.OpDbgValue
	}
	value := inst.Args[valueArg]
	if _, isGone := value.(*ir.MDNode); isGone && inst.Op == ir.OpDbgValue && !c.Has(feature.DebugRecords) {
		optimiseOut(inst) // an old llc skips a call with !{}
		return
	}
	old, _ := inst.Args[expressionArg].(*ir.MDNode)
	expression, ok := c.expression(old)
	if list, isList := value.(*ir.MDArgList); isList && !c.has(feature.DebugArgLists) {
		if ok = ok && len(list.Values) == 1 && expression != old; ok {
			value = &ir.MDValue{Value: list.Values[0]}
		}
	}
	if !ok {
		c.lose(lostLocations)
		optimiseOut(inst)
		return
	}
	inst.Args[valueArg], inst.Args[expressionArg] = value, expression
}

// convertForm turns a call into a record, or a record into a call. callees remembers the declarations.
func (c *converter) convertForm(inst *ir.Inst, callees map[ir.Opcode]*ir.Function) {
	switch isCall := inst.Call != nil; {
	case isCall && c.Has(feature.DebugRecords):
		setRecord(inst, inst.DebugOp(), operands(inst)...)
	case !isCall && !c.Has(feature.DebugRecords):
		callee := callees[inst.Op]
		if callee == nil {
			name := "llvm.dbg." + strings.TrimPrefix(inst.Op.String(), "#dbg_")
			params := slices.Repeat([]*ir.Type{ir.MetadataType}, len(inst.Args))
			callee = c.Module.Declare(name, ir.FuncOf(ir.Void, false, params...))
			callees[inst.Op] = callee
		}
		inst.Op, inst.Elem = ir.OpCall, callee.ValueType
		inst.Call = &ir.CallSite{ArgAttrs: make([]*ir.AttrSet, len(inst.Args))}
		inst.Args = append(slices.Clip(inst.Args), callee)
	}
}
