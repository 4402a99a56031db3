package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// The operands of debug records and of the calls that stand for them.
const (
	ValueArg = iota
	VariableArg
	ExpressionArg
	AssignIDArg
	AddressArg
	AddressExpressionArg
)

// maxExpression bounds the operations that salvaging may pile up in one DIExpression.
const maxExpression = 32

// Salvage restates the variables that inst holds, which is about to go, as expressions of its first operand. Those that
// it can't restate become optimised out when inst is erased.
func Salvage(e *irutil.Editor, inst *ir.Inst) { salvage(e, inst, func(*ir.Inst) bool { return false }) }

// salvage looks through the operands that go too, so that a record is rewritten only once.
func salvage(e *irutil.Editor, inst *ir.Inst, goes func(*ir.Inst) bool) {
	for use := range e.DebugUsers(inst) {
		if _, isSingle := use.Value().(*ir.MDValue); !isSingle {
			continue
		}
		if inst.Op != ir.OpOr || use.Inst.DebugOp() != ir.OpDbgValue || !salvagePacked(e, inst, use.Inst) {
			restate(e, use, inst, goes)
		}
	}
}

// restate gives a record the first operand of inst in its place.
func restate(e *irutil.Editor, use irutil.Use, inst *ir.Inst, goes func(*ir.Inst) bool) {
	var ops []ir.DIOp
	from := ir.Value(inst)
	for def, steps := inst, 0; def == inst || def != nil && goes(def); def, _ = from.(*ir.Inst) {
		earlier, ok := operationsOf(def)
		if steps++; !ok || steps > maxExpression {
			return
		}
		ops, from = append(earlier, ops...), def.Args[0]
	}
	record := use.Inst
	var prepend func(ir.DIExpr, ...ir.DIOp) (ir.DIExpr, bool)
	at := ExpressionArg
	switch op := record.DebugOp(); {
	case op == ir.OpDbgDeclare:
		prepend = ir.DIExpr.Prepend
	case op == ir.OpDbgAssign && use.Index == AddressArg:
		prepend, at = ir.DIExpr.Prepend, AddressExpressionArg
	case op == ir.OpDbgValue, op == ir.OpDbgAssign:
		prepend = ir.DIExpr.PrependValue
	default:
		return
	}
	if len(ops) > 0 {
		old, ok := ir.DIExprOf(record.Args[at])
		expression, fits := prepend(old, ops...)
		if !ok || !fits || len(expression) > maxExpression {
			return
		}
		e.SetArg(record, at, expression.Node())
	}
	e.SetArg(record, use.Index, &ir.MDValue{Value: from})
}

// Only operators whose low bits don't depend on a register's high ones.
var dwarfBinary = map[ir.Opcode]ir.DwarfOp{
	ir.OpAdd: ir.DwarfPlus, ir.OpSub: ir.DwarfMinus, ir.OpMul: ir.DwarfMul, ir.OpShl: ir.DwarfShl,
	ir.OpAnd: ir.DwarfAnd, ir.OpOr: ir.DwarfOr, ir.OpXor: ir.DwarfXor,
}

// operationsOf returns what computes inst from its first operand.
func operationsOf(inst *ir.Inst) ([]ir.DIOp, bool) {
	switch {
	case inst.Op == ir.OpBitCast && inst.Typ.IsPointer():
		return nil, true
	case inst.Op == ir.OpGetElementPtr && inst.Elem == ir.I8 && inst.Typ.IsPointer() && len(inst.Args) == 2:
		return withConstant(ir.DwarfPlus, inst.Args[1])
	case !inst.Typ.IsInt() || inst.Typ.Bits() > 64:
	case inst.Op == ir.OpZExt, inst.Op == ir.OpSExt, inst.Op == ir.OpTrunc:
		encoding := uint64(ir.DwarfUnsigned)
		if inst.Op == ir.OpSExt {
			encoding = ir.DwarfSigned
		}
		from, to := uint64(inst.Args[0].Type().Bits()), uint64(inst.Typ.Bits())
		return []ir.DIOp{ir.DwarfConvert.With(from, encoding), ir.DwarfConvert.With(to, encoding)}, true
	case dwarfBinary[inst.Op] != "":
		return withConstant(dwarfBinary[inst.Op], inst.Args[1])
	}
	return nil, false
}

func withConstant(op ir.DwarfOp, operand ir.Value) ([]ir.DIOp, bool) {
	if c, ok := operand.(*ir.ConstInt); ok {
		signed, fits := c.Int64()
		return []ir.DIOp{ir.DwarfConstU.With(uint64(signed)), op.With()}, fits
	}
	return nil, false
}

// maxTypeChain ends the walk through typedefs and qualifiers that form a cycle.
const maxTypeChain = 100

// VariableBits returns the size of the variable that a debug record describes, or 0 if that is unknown.
func VariableBits(record *ir.Inst) uint64 {
	node, _ := record.Args[VariableArg].(*ir.MDNode)
	node = node.NodeField("type")
	for range maxTypeChain {
		if size := node.UintField("size"); size != 0 || node.Kind() != "DIDerivedType" {
			return size
		}
		node = node.NodeField("baseType")
	}
	return 0
}
