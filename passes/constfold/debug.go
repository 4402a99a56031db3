package constfold

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxExpression bounds the operators that salvaging may pile up in one DIExpression.
const maxExpression = 64

// salvage restates a variable's value, whose instruction is about to go, as an expression of what that used.
// Where it can't, the editor marks the variable as optimised out.
func salvage(record *ir.Inst, editor *irutil.Editor) {
	wrapped, isSingle := record.Args[0].(*ir.MDValue)
	expression, isNode := record.Args[2].(*ir.MDNode)
	if !isSingle || !isNode {
		return
	}
	v := wrapped.Value
	var steps []string
	for def, ok := v.(*ir.Inst); ok && editor.Removed(def); def, ok = v.(*ir.Inst) {
		step := dwarfOperators(def)
		if step == nil || len(steps) > maxExpression {
			return
		}
		v, steps = def.Args[0], append(step, steps...)
	}
	if steps == nil {
		return
	}
	if fields := prepend(steps, expression); fields != nil {
		record.Args[0], record.Args[2] = &ir.MDValue{Value: v}, ir.NewNode("DIExpression", fields...)
	}
}

// prepend returns the expression that first computes steps, or nil if the old one is more than a plain value.
func prepend(steps []string, expression *ir.MDNode) (fields []ir.MDField) {
	old := slices.Collect(expression.Fields())
	holds := func(i int, operator string) bool { return i >= 0 && old[i].Value == ir.MDLiteral(operator) }
	end := len(old)
	if holds(end-3, "DW_OP_LLVM_fragment") {
		end -= 3
	}
	switch {
	case end == 0:
		steps = append(steps, "DW_OP_stack_value")
	case !holds(end-1, "DW_OP_stack_value"), holds(0, "DW_OP_LLVM_entry_value"), holds(0, "DW_OP_LLVM_arg"):
		return nil
	}
	for _, step := range steps {
		fields = append(fields, ir.MDField{Value: ir.MDLiteral(step)})
	}
	return append(fields, old...)
}

// Only operators whose low bits don't depend on a register's high ones.
var dwarfBinary = map[ir.Opcode]string{
	ir.OpAdd: "DW_OP_plus", ir.OpSub: "DW_OP_minus", ir.OpMul: "DW_OP_mul", ir.OpShl: "DW_OP_shl",
	ir.OpAnd: "DW_OP_and", ir.OpOr: "DW_OP_or", ir.OpXor: "DW_OP_xor",
}

// dwarfOperators returns what computes inst from its first operand, or nil.
func dwarfOperators(inst *ir.Inst) []string {
	if !inst.Typ.IsInt() || inst.Typ.Bits() > 64 {
		return nil
	}
	switch inst.Op {
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		encoding := "DW_ATE_unsigned"
		if inst.Op == ir.OpSExt {
			encoding = "DW_ATE_signed"
		}
		from, to := strconv.Itoa(inst.Args[0].Type().Bits()), strconv.Itoa(inst.Typ.Bits())
		return []string{"DW_OP_LLVM_convert", from, encoding, "DW_OP_LLVM_convert", to, encoding}
	}
	if operator, ok := dwarfBinary[inst.Op]; ok {
		if c, ok := inst.Args[1].(*ir.ConstInt); ok {
			signed, _ := c.Int64()
			return []string{"DW_OP_constu", strconv.FormatUint(uint64(signed), 10), operator}
		}
	}
	return nil
}
