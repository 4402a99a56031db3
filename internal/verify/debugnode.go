package verify

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// checkDebugNode checks a specialised node apart from its use.
func checkDebugNode(node *ir.MDNode) error {
	switch node.Kind() {
	case "DIExpression":
		_, err := decodeExpression(node)
		return err
	case "DISubrange", "DIGenericSubrange":
		return checkSubrange(node)
	case "DICompositeType":
		for _, name := range [...]string{"dataLocation", "associated", "allocated", "rank"} {
			tag := node.LiteralField("tag")
			if node.Field(name) != nil && strings.HasPrefix(tag, "DW_TAG_") && tag != "DW_TAG_array_type" {
				return fmt.Errorf("only an array type can have the field %s", name)
			}
		}
	}
	return nil
}

func checkSubrange(node *ir.MDNode) error {
	switch {
	case node.Field("count") != nil && node.Field("upperBound") != nil:
		return errors.New("a subrange can't have both a count and an upperBound")
	case node.Kind() == "DIGenericSubrange" && (node.Field("lowerBound") == nil || node.Field("stride") == nil):
		return errors.New("a generic subrange needs a lowerBound and a stride")
	}
	for field := range node.Fields() {
		bound, isNode := field.Value.(*ir.MDNode)
		if isNode && !slices.Contains([]string{"DILocalVariable", "DIGlobalVariable", "DIExpression"}, bound.Kind()) {
			return fmt.Errorf("the %s of a subrange must be a constant, a variable or an expression", field.Name)
		}
	}
	return nil
}

// expression is what a DIExpression asks of the record that uses it.
type expression struct {
	values     uint64 // one more than the greatest DW_OP_LLVM_arg
	isFragment bool
	fragment   ir.Fragment
}

// decodeExpression lets pass what [ir.DIExprOf] can't read, such as operators that are written as numbers.
func decodeExpression(node *ir.MDNode) (e expression, err error) {
	for field := range node.Fields() {
		if field.Value == ir.MDLiteral("DW_OP_entry_value") {
			return e, errors.New("a DIExpression needs DW_OP_LLVM_entry_value in place of DW_OP_entry_value")
		}
	}
	ops, ok := ir.DIExprOf(node)
	if !ok && lacksOperands(node) {
		return e, errors.New("the last operator of a DIExpression lacks an operand")
	}
	for i, op := range ops {
		switch rest := ops[i+1:]; {
		case op.Op == ir.DwarfFragment && len(rest) > 0:
			return e, errors.New("DW_OP_LLVM_fragment must end its DIExpression")
		case op.Op == ir.DwarfStackValue && len(rest) > 0 && rest[0].Op != ir.DwarfFragment:
			return e, errors.New("only a fragment may follow DW_OP_stack_value")
		case op.Op == ir.DwarfArg:
			e.values = max(e.values, op.Args[0]+1)
		}
	}
	e.fragment, e.isFragment = ops.Fragment()
	return e, nil
}

// lacksOperands reports whether an expression could be read with one or two more numbers at its end.
func lacksOperands(node *ir.MDNode) bool {
	fields := slices.Collect(node.Fields())
	for range 2 {
		fields = append(fields, ir.MDField{Value: ir.MDLiteral("0")})
		if _, ok := ir.DIExprOf(ir.NewNode(node.Kind(), fields...)); ok {
			return true
		}
	}
	return false
}

// variableBits returns the size of a variable's type, or 0 if that is unknown.
func variableBits(variable *ir.MDNode) uint64 {
	t := variable.NodeField("type")
	for range ir.MaxNesting {
		if size := t.UintField("size"); size != 0 || t.Kind() != "DIDerivedType" {
			return size
		}
		t = t.NodeField("baseType")
	}
	return 0
}
