package debuginfo

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
)

// shared makes a node, and leaves out the fields that have no name.
func shared(kind string, fields ...ir.MDField) *ir.MDNode {
	return ir.NewNode(kind, slices.DeleteFunc(fields, func(f ir.MDField) bool { return f.Name == "" })...).Share()
}

func (u *Unit) distinct(kind string, fields ...ir.MDField) *ir.MDNode {
	node := shared(kind, fields...)
	node.Distinct = true
	return u.builder.Module.Metadata.Add(node)
}

func keyword[S ~string](name string, value S) ir.MDField {
	return ir.MDField{Name: name, Value: ir.MDLiteral(value)}
}

func text(name, value string) ir.MDField { return keyword(name, string(ir.AppendQuoted(nil, value))) }

func number(name string, value uint64) ir.MDField {
	return keyword(name, strconv.FormatUint(value, 10))
}

func boolean(name string, value bool) ir.MDField { return keyword(name, strconv.FormatBool(value)) }

func link(name string, node *ir.MDNode) ir.MDField { return ir.MDField{Name: name, Value: node} }

// list is a tuple that grows after other nodes have come to refer to it.
type list struct {
	node     *ir.MDNode
	operands []ir.MDField
}

func newList() *list { return &list{node: ir.NewTuple().Share()} }

func (l *list) add(operand ir.Metadata) {
	l.operands = append(l.operands, ir.MDField{Value: operand})
	l.node.SetFields("", l.operands)
}
