package ir

import (
	"strconv"
	"strings"
)

// Location is what a DILocation holds: a place in the source program. Equal Locations mean the same place.
type Location struct {
	Line, Column uint32
	Scope        *MDNode
	InlinedAt    *MDNode // the location of the call that the code was inlined into, or nil
	// AtomGroup and AtomRank say which instructions are key to one step of a debugger. 0 is no group.
	AtomGroup      uint64
	AtomRank       uint8
	IsImplicitCode bool

	extended *MDNode // the node that it was read from, if that has fields of a later LLVM
}

const locationKind = "DILocation"

// NewLocation returns a DILocation. It is shared: see [MDNode.Share].
func NewLocation(l Location) *MDNode {
	all := &struct { // one allocation, since inlining makes a location for each instruction
		node     MDNode
		content  mdContent
		location Location
	}{location: l}
	all.content = mdContent{kind: locationKind, location: &all.location}
	all.node.content, all.node.shared = &all.content, true
	return &all.node
}

// Location returns what a DILocation holds. It reports false for nil and for any other node.
func (n *MDNode) Location() (l Location, ok bool) {
	switch {
	case n == nil:
		return l, false
	case n.content == nil:
		if !strings.HasPrefix(n.text, locationKind+"(") {
			return l, false
		}
		for rest := n.text[len(locationKind)+1 : len(n.text)-1]; rest != ""; {
			var name, value string
			if name, value, rest = cutField(rest); name != "" && !l.setText(name, value, n.table) {
				l.extended = n
			}
		}
	case n.content.location != nil:
		return *n.content.location, true
	case n.content.kind != locationKind:
		return l, false
	default:
		for _, field := range n.content.fields {
			if !l.set(field) {
				l.extended = n
			}
		}
	}
	return l, true
}

// set reports whether Location has the field.
func (l *Location) set(field MDField) bool {
	switch field.Name {
	case "scope":
		l.Scope, _ = field.Value.(*MDNode)
	case "inlinedAt":
		l.InlinedAt, _ = field.Value.(*MDNode)
	default:
		literal, _ := field.Value.(MDLiteral)
		return l.setText(field.Name, string(literal), nil)
	}
	return true
}

// setText is set for a field that is still text.
func (l *Location) setText(name, value string, table *MDTable) bool {
	switch name {
	case "scope", "inlinedAt":
		return l.set(MDField{name, table.decode(value)})
	case "line":
		l.Line = uint32(decimal(value))
	case "column":
		l.Column = uint32(decimal(value))
	case "atomGroup":
		l.AtomGroup = decimal(value)
	case "atomRank":
		l.AtomRank = uint8(decimal(value))
	case "isImplicitCode":
		l.IsImplicitCode = value == "true"
	default:
		return false
	}
	return true
}

func decimal(text string) uint64 {
	value, _ := strconv.ParseUint(text, 10, 64)
	return value
}

// IsPlain reports whether l has nothing but a line, a column, a scope and perhaps InlinedAt.
func (l Location) IsPlain() bool {
	return l == Location{Line: l.Line, Column: l.Column, Scope: l.Scope, InlinedAt: l.InlinedAt}
}

// fields returns the fields that LLVM writes, in its order.
func (l *Location) fields() []MDField {
	fields := []MDField{{"line", uintLiteral(uint64(l.Line))}}
	addNumber := func(name string, value uint64) {
		if value != 0 {
			fields = append(fields, MDField{name, uintLiteral(value)})
		}
	}
	addNumber("column", uint64(l.Column))
	if l.Scope != nil {
		fields = append(fields, MDField{"scope", l.Scope})
	}
	if l.InlinedAt != nil {
		fields = append(fields, MDField{"inlinedAt", l.InlinedAt})
	}
	if l.IsImplicitCode {
		fields = append(fields, MDField{"isImplicitCode", MDLiteral("true")})
	}
	addNumber("atomGroup", l.AtomGroup)
	addNumber("atomRank", uint64(l.AtomRank))
	for field := range l.extended.Fields() {
		if !new(Location).set(field) {
			fields = append(fields, field)
		}
	}
	return fields
}

func uintLiteral(value uint64) MDLiteral { return MDLiteral(strconv.FormatUint(value, 10)) }

// Loc returns the instruction's !dbg location, or nil.
func (i *Inst) Loc() *MDNode { return i.Attachments.Get("dbg") }

// SetLoc sets the instruction's !dbg location, or removes it if loc is nil. Other instructions that share
// the list of attachments keep theirs.
func (i *Inst) SetLoc(loc *MDNode) {
	switch loc {
	case i.Loc():
	case nil:
		i.Attachments = i.Attachments.Without("dbg")
	default:
		others := i.Attachments
		if len(others) > 0 && others[0].Kind == "dbg" {
			others = others[1:]
		}
		i.Attachments = append(make(Attachments, 0, 1+len(others)), Attachment{"dbg", loc}) // first, as in LLVM
		i.Attachments = append(i.Attachments, others.Without("dbg")...)
	}
}
