package pointers

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// metadataMap replaces the constants in metadata.
type metadataMap struct {
	table   *ir.MDTable
	convert func(ir.Constant) ir.Constant
	seen    map[*ir.MDNode]bool // of those outside the table
	pending []*ir.MDNode
}

// mapMetadata converts each constant in the module's metadata, and in the metadata operands of its instructions.
func mapMetadata(module *ir.Module, convert func(ir.Constant) ir.Constant) {
	m := metadataMap{&module.Metadata, convert, map[*ir.MDNode]bool{}, module.Metadata.Nodes()}
	for _, named := range module.NamedMetadata {
		for _, n := range named.Nodes {
			m.reach(n)
		}
	}
	for g := range module.Globals() {
		m.attachments(g.Sym().Attachments)
	}
	for _, f := range module.Funcs {
		for inst := range f.Insts() {
			m.attachments(inst.Attachments)
			for i, arg := range inst.Args {
				if operand, ok := arg.(ir.Metadata); ok {
					inst.Args[i] = m.operand(operand)
				}
			}
		}
	}
	for len(m.pending) > 0 {
		next := m.pending[0]
		m.pending = m.pending[1:]
		m.node(next)
	}
}

func (m *metadataMap) attachments(list ir.Attachments) {
	for _, a := range list {
		m.reach(a.Node)
	}
}

func (m *metadataMap) reach(n *ir.MDNode) {
	if n != nil && !m.table.Has(n) && !m.seen[n] {
		m.seen[n] = true
		m.pending = append(m.pending, n)
	}
}

func (m *metadataMap) node(n *ir.MDNode) {
	if text := n.Text(); text != "" && !strings.Contains(text, "ptr ") {
		return
	}
	fields, changed := retype.MapEach(slices.Collect(n.Fields()), func(field ir.MDField) ir.MDField {
		return ir.MDField{Name: field.Name, Value: m.operand(field.Value)}
	})
	if changed {
		n.SetFields(n.Kind(), fields)
	}
}

func (m *metadataMap) operand(operand ir.Metadata) ir.Metadata {
	switch operand := operand.(type) {
	case *ir.MDNode:
		m.reach(operand)
	case *ir.MDValue:
		if with := m.value(operand.Value); with != operand.Value {
			return &ir.MDValue{Value: with}
		}
	case *ir.MDArgList:
		if values, changed := retype.MapEach(operand.Values, m.value); changed {
			return &ir.MDArgList{Values: values}
		}
	case ir.MDLiteral:
		if c := spelledPointer(string(operand)); c != nil {
			return &ir.MDValue{Value: m.convert(c)}
		}
	}
	return operand
}

func (m *metadataMap) value(v ir.Value) ir.Value {
	if c, ok := v.(ir.Constant); ok {
		return m.convert(c)
	}
	return v
}

// spelledPointer reads a field such as "ptr null", which stays text because it names no global. It returns nil for
// a field without a pointer.
func spelledPointer(field string) ir.Constant {
	if !strings.Contains(field, "ptr ") || field[0] == '"' {
		return nil
	}
	holder, err := irtext.ParseString("", "!0 = !{"+field+"}")
	if err != nil {
		return nil
	}
	return holder.Metadata.Node(0).ConstOperand(0)
}
