// Package tree describes alias tags, and writes them as metadata in LLVM's struct-path format.
package tree

import (
	"strconv"

	"github.com/gopt/gopt/ir"
)

// Type is a root, a scalar type below a Parent, or a struct with Fields. Equal descriptions become one node.
// Two accesses under one root may alias only if the type of one is, or lies above, that of the other.
type Type struct {
	Name   string
	Parent *Type
	Fields []Field // by offset
}

// Field is a member of a struct.
type Field struct {
	Type   *Type
	Offset uint64
}

// Child returns a scalar type below t.
func (t *Type) Child(name string) *Type { return &Type{Name: name, Parent: t} }

// Tag says that an access is to the scalar Access, which lies at Offset in a Base.
type Tag struct {
	Base, Access *Type
	Offset       uint64
}

// Plain returns the tag of an access to a scalar that may be in any struct, or in none.
func Plain(scalar *Type) Tag { return Tag{Base: scalar, Access: scalar} }

// Region is a part of a copy.
type Region struct {
	Offset, Size uint64
	Tag          Tag
}

// Assignment gives an access its Tag, or a call to llvm.memcpy its Regions.
// LLVM takes a gap between regions for padding, and may leave it uncopied.
type Assignment struct {
	Inst    *ir.Inst
	Tag     Tag
	Regions []Region
}

// The kinds of attachment.
const (
	AccessKind = "tbaa"
	CopyKind   = "tbaa.struct"
)

// Write attaches the tags, and adds the nodes that they need to m, in the order in which they are first needed.
func Write(m *ir.Module, assignments []Assignment) {
	w := writer{&m.Metadata, map[*Type]*ir.MDNode{}, map[Tag]*ir.MDNode{}, map[string]*ir.MDNode{}}
	for _, a := range assignments {
		if a.Regions == nil {
			a.Inst.Attachments = a.Inst.Attachments.With(AccessKind, w.tag(a.Tag))
			continue
		}
		var list tuple
		for _, region := range a.Regions {
			list = list.number(region.Offset).number(region.Size).node(w.tag(region.Tag))
		}
		a.Inst.Attachments = a.Inst.Attachments.With(CopyKind, w.intern(list))
	}
}

type writer struct {
	table  *ir.MDTable
	types  map[*Type]*ir.MDNode
	tags   map[Tag]*ir.MDNode
	tuples map[string]*ir.MDNode
}

func (w *writer) tag(tag Tag) *ir.MDNode {
	if w.tags[tag] == nil {
		w.tags[tag] = w.intern(tuple{}.node(w.typ(tag.Base)).node(w.typ(tag.Access)).number(tag.Offset))
	}
	return w.tags[tag]
}

func (w *writer) typ(t *Type) *ir.MDNode {
	if w.types[t] == nil {
		list := tuple{[]ir.Metadata{ir.MDString(t.Name)}, ir.AppendQuoted(nil, t.Name)}
		if t.Parent != nil {
			list = list.node(w.typ(t.Parent)).number(0)
		}
		for _, field := range t.Fields {
			list = list.node(w.typ(field.Type)).number(field.Offset)
		}
		w.types[t] = w.intern(list)
	}
	return w.types[t]
}

func (w *writer) intern(list tuple) *ir.MDNode {
	node := w.tuples[string(list.key)]
	if node == nil {
		node = w.table.Add(ir.NewTuple(list.operands...))
		w.tuples[string(list.key)] = node
	}
	return node
}

// tuple is the operands of a node, with a key that tells it from any other.
type tuple struct {
	operands []ir.Metadata
	key      []byte
}

func (t tuple) node(n *ir.MDNode) tuple {
	number, _ := n.Number()
	return tuple{append(t.operands, n), strconv.AppendUint(append(t.key, '!'), uint64(number), 10)}
}

func (t tuple) number(n uint64) tuple {
	value := &ir.MDValue{Value: ir.NewInt(ir.I64, int64(n))}
	return tuple{append(t.operands, value), strconv.AppendUint(append(t.key, ' '), n, 10)}
}
