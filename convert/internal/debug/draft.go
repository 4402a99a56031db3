package debug

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// draft is the next content of a node. Nodes change only when all drafts are done, so that a rule may look at any
// other node.
type draft struct {
	node      *ir.MDNode // as it still is
	kind      string
	fields    []ir.MDField
	isChanged bool
}

func newDraft(n *ir.MDNode) *draft {
	return &draft{node: n, kind: n.Kind(), fields: slices.AppendSeq(make([]ir.MDField, 0, 8), n.Fields())}
}

func (d *draft) apply() {
	if d.isChanged {
		d.node.SetFields(d.kind, d.fields)
	}
}

func (d *draft) index(name string) int {
	return slices.IndexFunc(d.fields, func(field ir.MDField) bool { return field.Name == name })
}

// get returns a field, or nil if it is absent or null.
func (d *draft) get(name string) ir.Metadata {
	if i := d.index(name); i >= 0 {
		return d.fields[i].Value
	}
	return nil
}

func (d *draft) literal(name string) string {
	text, _ := d.get(name).(ir.MDLiteral)
	return string(text)
}

// set gives a field a value. A new field comes last.
func (d *draft) set(name string, value ir.Metadata) {
	d.isChanged = true
	if i := d.index(name); i >= 0 {
		d.fields[i].Value = value
	} else {
		d.fields = append(d.fields, ir.MDField{Name: name, Value: value})
	}
}

// replace puts any number of fields in the place of one, if that is there.
func (d *draft) replace(name string, with ...ir.MDField) {
	if i := d.index(name); i >= 0 {
		d.fields, d.isChanged = slices.Replace(d.fields, i, i+1, with...), true
	}
}

func (d *draft) drop(names ...string) {
	for _, name := range names {
		d.replace(name)
	}
}

// become makes the node one of another kind, with the given fields and then those that it keeps.
func (d *draft) become(kind string, fields []ir.MDField, keep ...string) {
	for _, field := range d.fields {
		if slices.Contains(keep, field.Name) {
			fields = append(fields, field)
		}
	}
	d.kind, d.fields, d.isChanged = kind, fields, true
}

// flags returns the words of a field such as DIFlagA | DIFlagB.
func (d *draft) flags(name string) []string {
	return strings.FieldsFunc(d.literal(name), func(r rune) bool { return r == '|' || r == ' ' })
}

// setFlags writes 0 for none: without its spFlags, a subprogram would be a definition.
func (d *draft) setFlags(name string, words []string) {
	if len(words) == 0 {
		words = []string{"0"}
	}
	d.set(name, ir.MDLiteral(strings.Join(words, " | ")))
}

func literalField(name, text string) ir.MDField {
	return ir.MDField{Name: name, Value: ir.MDLiteral(text)}
}

// members returns the operands of a tuple.
func members(list ir.Metadata) (all []ir.Metadata) {
	tuple, _ := list.(*ir.MDNode)
	for i := range tuple.NumOperands() {
		all = append(all, tuple.Operand(i))
	}
	return all
}

func asNode(md ir.Metadata) *ir.MDNode {
	n, _ := md.(*ir.MDNode)
	return n
}

// newList returns a tuple that is printed on a line of its own.
func newList(all []ir.Metadata) *ir.MDNode { return ir.NewTuple(all...).Share() }

// constant returns the value of a field that is a number, or an integer constant.
func constant(value ir.Metadata) (int64, bool) {
	switch value := value.(type) {
	case ir.MDLiteral:
		digits := value[strings.LastIndexByte(string(value), ' ')+1:] // the text of a node may have "i64 1"
		number, err := strconv.ParseInt(string(digits), 10, 64)
		return number, err == nil
	case *ir.MDValue:
		if number, ok := value.Value.(*ir.ConstInt); ok {
			return number.Int64()
		}
	}
	return 0, false
}

// isNumber reports whether a field is a bare number, without a type.
func isNumber(value ir.Metadata) bool {
	text, ok := value.(ir.MDLiteral)
	return ok && !strings.HasPrefix(string(text), "i")
}

func numberLiteral(number int64) ir.MDLiteral { return ir.MDLiteral(strconv.FormatInt(number, 10)) }
