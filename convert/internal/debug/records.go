package debug

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// convertRecords gives the functions the form of debug info that the release writes: records, or else calls.
func (c *converter) convertRecords() {
	withOffset := c.Module.Func(ir.IntrDbgValue.String())
	if withOffset != nil && withOffset.ValueType == valueWithOffset && !c.has(feature.DbgValueOffset) {
		c.Module.Remove(withOffset)
		c.EachDefinition(func(f *ir.Function) { dropOffsets(f, withOffset) })
	}
	c.EachDefinition(func(f *ir.Function) {
		tracksAssignments := false
		for _, b := range f.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool {
				return inst.DebugOp() != ir.OpInvalid && inst.Loc() == nil // which is valid only in a module without debug info
			})
			for _, inst := range b.Insts {
				c.replaceOldCall(inst)
				tracksAssignments = tracksAssignments || inst.DebugOp() == ir.OpDbgAssign || assignID(inst) != nil
			}
		}
		if tracksAssignments && !c.has(feature.DbgAssign) {
			c.untrackAssignments(f)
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
		return f.Intrinsic().IsDebugInfo() && (c.Has(feature.DebugRecords) ||
			f.Intrinsic() == ir.IntrDbgAddr && !c.has(feature.DbgAddr) ||
			f.Intrinsic() == ir.IntrDbgAssign && !c.has(feature.DbgAssign))
	}
	if slices.ContainsFunc(c.Module.Funcs, isObsolete) {
		c.Module.Funcs = slices.DeleteFunc(slices.Clone(c.Module.Funcs), isObsolete)
	}
}

// valueWithOffset is the type that llvm.dbg.value had up to LLVM 5.
var valueWithOffset = ir.FuncOf(ir.Void, false, ir.MetadataType, ir.I64, ir.MetadataType, ir.MetadataType)

// dropOffsets turns the calls to such a function into records.
func dropOffsets(f, callee *ir.Function) {
	for inst := range f.Insts() {
		if inst.CalledFunc() != callee {
			continue
		}
		offset, _ := inst.Args[1].(*ir.ConstInt)
		setRecord(inst, ir.OpDbgValue, inst.Args[0], inst.Args[2], inst.Args[3])
		if offset == nil || !offset.IsZero() {
			optimiseOut(inst)
		}
	}
}

// setRecord makes inst a record, whether it was one or a call. No value uses it, so that takes no editor.
func setRecord(inst *ir.Inst, op ir.Opcode, args ...ir.Value) {
	inst.Operation, inst.Args, inst.Call = ir.Operation{Op: op, Typ: ir.Void}, args, nil
	if len(inst.Attachments) > 1 {
		inst.Attachments = ir.Attachments{{Kind: "dbg", Node: inst.Loc()}}
	}
}

// optimiseOut makes a record say that its part of the variable has no value from here on. To erase the record would
// leave the value before it in force.
func optimiseOut(inst *ir.Inst) {
	t := ir.I1
	if old, ok := inst.Args[transform.ValueArg].(*ir.MDValue); ok {
		t = old.Value.Type()
	}
	setRecord(inst, ir.OpDbgValue,
		&ir.MDValue{Value: ir.Undef(t)}, inst.Args[transform.VariableArg],
		fragmentOf(inst.Args[transform.ExpressionArg]).Node())
}

// replaceOldCall says what llvm.dbg.addr does with a value record: from here on, the variable is at this address.
func (c *converter) replaceOldCall(inst *ir.Inst) {
	if c.has(feature.DbgAddr) || inst.DebugOp() != ir.OpDbgDeclare || inst.Intrinsic() != ir.IntrDbgAddr {
		return
	}
	e, ok := ir.DIExprOf(inst.Args[transform.ExpressionArg])
	if !ok || e.IsStackValue() {
		optimiseOut(inst)
		return
	}
	setRecord(inst, ir.OpDbgValue, inst.Args[transform.ValueArg], inst.Args[transform.VariableArg], dereferenced(e))
}

// convertOperands leaves a record with operands that the release reads.
func (c *converter) convertOperands(inst *ir.Inst) {
	if inst.DebugOp() == ir.OpDbgLabel {
		return
	}
	if inst.Op == ir.OpDbgDeclareValue && !c.has(feature.DbgDeclareValue) {
		inst.Op = ir.OpDbgValue
	}
	value := inst.Args[transform.ValueArg]
	// !{} stands for a value that is gone, but an old llc skips a call with it. A record takes no other node.
	if gone, ok := value.(*ir.MDNode); ok && (gone.NumOperands() > 0 || inst.Op == ir.OpDbgValue && !c.Has(feature.DebugRecords)) {
		optimiseOut(inst)
		return
	}
	old, _ := inst.Args[transform.ExpressionArg].(*ir.MDNode)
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
	inst.Args[transform.ValueArg], inst.Args[transform.ExpressionArg] = value, expression
}

// convertForm turns a call into a record, or a record into a call. callees remembers the declarations.
func (c *converter) convertForm(inst *ir.Inst, callees map[ir.Opcode]*ir.Function) {
	switch isCall := inst.Call != nil; {
	case isCall && c.Has(feature.DebugRecords):
		setRecord(inst, inst.DebugOp(), inst.CallArgs()...)
	case !isCall && !c.Has(feature.DebugRecords):
		callee := callees[inst.Op]
		if callee == nil {
			name := "llvm.dbg." + strings.TrimPrefix(inst.Op.String(), "#dbg_")
			signature := ir.FuncOf(ir.Void, false, slices.Repeat([]*ir.Type{ir.MetadataType}, len(inst.Args))...)
			if callee = c.Module.Declare(name, signature); callee == nil || callee.ValueType != signature {
				c.Refusef(job.Place(inst), "%s needs @%s, which the module declares as something else", inst.Op, name)
				return
			}
			callees[inst.Op] = callee
		}
		inst.Op, inst.Elem = ir.OpCall, callee.ValueType
		inst.Call = &ir.CallSite{ArgAttrs: make([]*ir.AttrSet, len(inst.Args))}
		inst.Args = append(slices.Clip(inst.Args), callee)
	}
}
