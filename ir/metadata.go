package ir

import (
	"iter"
	"strings"
)

// Metadata is an [*MDNode], an [MDString], an [*MDValue], an [*MDArgList] or, as a field of a specialised
// node, an [MDLiteral]. A nil Metadata is null.
type Metadata interface {
	Value
	isMetadata()
}

// MDString is !"text".
type MDString string

// MDLiteral is a field's text where it is not metadata itself: 32, true, "name", DIFlagA | DIFlagB.
type MDLiteral string

// MDValue wraps a value as metadata. Being named in one does not count as a use.
type MDValue struct{ Value Value }

// MDArgList is !DIArgList(...), the values that a debug expression is computed from.
type MDArgList struct{ Values []Value }

// MDField is an operand of a tuple, which has no name, or a field of a specialised node.
type MDField struct {
	Name  string
	Value Metadata
}

// NamedMetadata is !name = !{...}.
type NamedMetadata struct {
	Name  string
	Nodes []*MDNode
}

// MDNode is a tuple such as !{!0, i32 1}, or a specialised node such as !DILocation(line: 1, scope: !2).
// A node in the module's [MDTable] keeps its number. The printer numbers those that are distinct, shared or from
// another module's table, and writes any other where it is used.
type MDNode struct {
	Distinct bool
	shared   bool
	numbered bool
	dropped  bool // from its table, which still resolves its number
	number   uint32
	// Most specialised nodes are never looked at, so they stay as text and are decoded on request.
	text    string
	table   *MDTable
	content *mdContent
}

type mdContent struct {
	kind     string
	fields   []MDField
	location *Location // in place of fields, from NewLocation
}

func (c *mdContent) allFields() []MDField {
	if c.location != nil {
		return c.location.fields()
	}
	return c.fields
}

// NewTuple returns the node !{operands...}.
func NewTuple(operands ...Metadata) *MDNode {
	fields := make([]MDField, len(operands))
	for i, operand := range operands {
		fields[i].Value = operand
	}
	return NewNode("", fields...)
}

// NewNode returns a specialised node of a kind such as DIExpression or, without a kind, a tuple.
func NewNode(kind string, fields ...MDField) *MDNode {
	n := new(MDNode)
	n.SetFields(kind, fields)
	return n
}

// SetFields replaces what the node holds.
func (n *MDNode) SetFields(kind string, fields []MDField) {
	n.text, n.table, n.content = "", nil, &mdContent{kind: kind, fields: fields}
}

// SetText makes n the specialised node that is written as ! and then text, with numbers that refer to table.
// The text is one line, and holds no tuple, global or comment.
func (n *MDNode) SetText(text string, table *MDTable) { n.text, n.table, n.content = text, table, nil }

// Text returns what [MDNode.SetText] was given, or "" if the node holds fields.
func (n *MDNode) Text() string { return n.text }

// TextIn returns [MDNode.Text] if the numbers in it are right in the module that has table, and otherwise "".
func (n *MDNode) TextIn(table *MDTable) string {
	isOwn := n.table == table && (table.dropped == 0 || n.numbered && !n.dropped)
	if isOwn || n.table == nil || !strings.Contains(n.text, "!") {
		return n.text
	}
	return ""
}

// IsDefined reports whether the node has been given text or fields.
func (n *MDNode) IsDefined() bool { return n.text != "" || n.content != nil }

// Number returns the node's number, if it has one.
func (n *MDNode) Number() (uint32, bool) { return n.number, n.numbered }

// Share has the printer number the node instead of writing it out at each use, and returns it. A node that names
// itself must be shared or distinct. Unlike [MDTable.Add], it touches no module, so passes may call it in parallel.
func (n *MDNode) Share() *MDNode {
	n.shared = true
	return n
}

// IsShared reports whether the node is written as a number: it is in a table, distinct, or marked by [MDNode.Share].
func (n *MDNode) IsShared() bool { return n.numbered || n.shared || n.Distinct }

// Kind returns the name of a specialised node, and "" for a tuple or nil.
func (n *MDNode) Kind() string {
	if n == nil {
		return ""
	}
	if n.content != nil {
		return n.content.kind
	}
	kind, _, _ := strings.Cut(n.text, "(")
	return kind
}

// Fields yields the node's fields or operands. A nil node has none.
func (n *MDNode) Fields() iter.Seq[MDField] {
	return func(yield func(MDField) bool) {
		if n == nil {
			return
		}
		if n.content != nil {
			for _, field := range n.content.allFields() {
				if !yield(field) {
					return
				}
			}
			return
		}
		for rest := fieldList(n.text); rest != ""; {
			var name, value string
			name, value, rest = cutField(rest)
			if !yield(MDField{name, n.table.decode(value)}) {
				return
			}
		}
	}
}

// Field returns a specialised node's field, or nil if it is absent or null.
func (n *MDNode) Field(name string) Metadata {
	if n != nil && n.content == nil {
		return n.table.decode(fieldText(n.text, name))
	}
	for field := range n.Fields() {
		if field.Name == name {
			return field.Value
		}
	}
	return nil
}

// NodeField returns a field if it is a node, and otherwise nil.
func (n *MDNode) NodeField(name string) *MDNode {
	node, _ := n.Field(name).(*MDNode)
	return node
}

// LiteralField returns the text of a field that is an [MDLiteral], and otherwise "".
func (n *MDNode) LiteralField(name string) string {
	literal, _ := n.Field(name).(MDLiteral)
	return string(literal)
}

// UintField returns the value of a field that is a decimal number, and otherwise 0, which LLVM leaves out.
func (n *MDNode) UintField(name string) uint64 { return decimal(n.LiteralField(name)) }

// StringField returns the bytes of a field that is a quoted string, and otherwise "".
func (n *MDNode) StringField(name string) string {
	if text := n.LiteralField(name); len(text) >= 2 && text[0] == '"' {
		return Unescape(text[1 : len(text)-1])
	}
	return ""
}

// NumOperands returns the length of a tuple, and 0 for any other node.
func (n *MDNode) NumOperands() int {
	if n == nil || n.content == nil || n.content.kind != "" {
		return 0
	}
	return len(n.content.fields)
}

// Operand returns operand i of a tuple, or nil if there is none.
func (n *MDNode) Operand(i int) Metadata {
	if i >= n.NumOperands() {
		return nil
	}
	return n.content.fields[i].Value
}

// ConstOperand returns operand i of a tuple if it is a constant, and otherwise nil.
func (n *MDNode) ConstOperand(i int) Constant {
	if wrapped, ok := n.Operand(i).(*MDValue); ok {
		c, _ := wrapped.Value.(Constant)
		return c
	}
	return nil
}

// IntOperand returns operand i of a tuple if it is an integer that fits.
func (n *MDNode) IntOperand(i int) (int64, bool) {
	if c, ok := n.ConstOperand(i).(*ConstInt); ok {
		return c.Int64()
	}
	return 0, false
}

// Type returns [MetadataType].
func (*MDNode) Type() *Type { return MetadataType }

// Type returns [MetadataType].
func (MDString) Type() *Type { return MetadataType }

// Type returns [MetadataType].
func (MDLiteral) Type() *Type { return MetadataType }

// Type returns [MetadataType].
func (*MDValue) Type() *Type { return MetadataType }

// Type returns [MetadataType].
func (*MDArgList) Type() *Type { return MetadataType }

func (*MDNode) isValue()       {}
func (*MDNode) isMetadata()    {}
func (MDString) isValue()      {}
func (MDString) isMetadata()   {}
func (MDLiteral) isValue()     {}
func (MDLiteral) isMetadata()  {}
func (*MDValue) isValue()      {}
func (*MDValue) isMetadata()   {}
func (*MDArgList) isValue()    {}
func (*MDArgList) isMetadata() {}
