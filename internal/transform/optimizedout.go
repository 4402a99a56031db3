package transform

import "github.com/gopt/gopt/ir"

// OptimizedOut returns a debug record's operand with poison for each of its values.
func OptimizedOut(operand ir.Value) ir.Value {
	switch operand := operand.(type) {
	case *ir.MDValue:
		return &ir.MDValue{Value: ir.Poison(operand.Value.Type())}
	case *ir.MDArgList:
		list := new(ir.MDArgList)
		for _, v := range operand.Values {
			list.Values = append(list.Values, ir.Poison(v.Type()))
		}
		return list
	}
	return operand
}
