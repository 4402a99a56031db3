package typed

import (
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// nodes makes the nodes of LLVM's types under one root.
type nodes struct {
	layout   *irutil.Layout
	char     *tree.Type
	scalars  map[*ir.Type]*tree.Type
	structs  map[*ir.Type]*tree.Type
	shapes   map[string]*tree.Type
	uniforms map[*ir.Type]*tree.Type
	starts   map[*ir.Type]bool
}

func newNodes(layout *irutil.Layout, root string) *nodes {
	char := (&tree.Type{Name: root}).Child("i8")
	return &nodes{
		layout:   layout,
		char:     char,
		scalars:  map[*ir.Type]*tree.Type{ir.I8: char},
		structs:  map[*ir.Type]*tree.Type{},
		shapes:   map[string]*tree.Type{},
		uniforms: map[*ir.Type]*tree.Type{},
		starts:   map[*ir.Type]bool{},
	}
}

// scalar returns the node of a number or pointer, and otherwise nil. All pointers share one, since a module with
// typed pointers may be linked to one without.
func (n *nodes) scalar(t *ir.Type) *tree.Type {
	if t.IsPointer() {
		t = ir.Ptr
	} else if !t.IsInt() && !t.IsFloat() {
		return nil
	}
	if n.scalars[t] == nil {
		n.scalars[t] = n.char.Child(t.String())
	}
	return n.scalars[t]
}

// uniform returns the node that all scalars in t share, or nil.
func (n *nodes) uniform(t *ir.Type) *tree.Type {
	if t.IsVector() || t.Kind() == ir.ArrayKind {
		return n.uniform(t.Elem())
	}
	if t.Kind() != ir.StructKind || t.Len() == 0 {
		return n.scalar(t)
	}
	node, ok := n.uniforms[t]
	if !ok {
		node = n.uniform(t.Member(0))
		if slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return n.uniform(field) != node }) {
			node = nil
		}
		n.uniforms[t] = node
	}
	return node
}

// member returns the node of a scalar, or of a struct that has one outside its arrays and vectors. Otherwise it is nil.
// No path leads through an array, so leaving arrays out costs nothing, and makes {i64, [0 x i32]} and {i64, [9 x i32]}
// one shape.
func (n *nodes) member(t *ir.Type) *tree.Type {
	if t.Kind() != ir.StructKind {
		return n.scalar(t)
	}
	node, ok := n.structs[t]
	if !ok {
		var fields []tree.Field
		for i, field := range t.Fields() {
			if member := n.member(field); member != nil {
				offset, _ := n.layout.FieldOffset(t, i)
				fields = append(fields, tree.Field{Type: member, Offset: offset})
			}
		}
		if shape := fmt.Sprint(fields); fields != nil { // it spells out the address of each member's node
			if n.shapes[shape] == nil {
				n.shapes[shape] = &tree.Type{Name: "struct", Fields: fields}
			}
			node = n.shapes[shape]
		}
		n.structs[t] = node
	}
	return node
}

// pathTag returns the tag of the scalar at p. Its path starts below the last array, and below any struct whose layout
// is open, since another module might give that struct other offsets.
func (n *nodes) pathTag(p place, scalar *tree.Type) tree.Tag {
	tag := tree.Plain(scalar)
	if p.t == nil || n.scalar(p.t) != scalar {
		return tag
	}
	var offset uint64
	for _, s := range slices.Backward(p.steps) {
		if !s.isField() || !n.hasCertainOffsets(s.from) {
			break
		}
		start, _ := n.layout.FieldOffset(s.from, s.field)
		if offset += start; n.startsPath(s.from) {
			tag.Base, tag.Offset = n.member(s.from), offset
		}
	}
	return tag
}

func (n *nodes) startsPath(t *ir.Type) bool {
	starts, ok := n.starts[t]
	if !ok {
		sizes := make([]uint64, t.Len())
		for i, field := range t.Fields() {
			sizes[i], _ = n.layout.AllocSize(field)
		}
		size, _ := n.layout.AllocSize(t)
		starts = tree.CanStartPath(size, sizes)
		n.starts[t] = starts
	}
	return starts
}

func (n *nodes) hasCertainOffsets(t *ir.Type) bool {
	_, isSized := n.layout.AllocSize(t)
	_, isPlaced := n.layout.FieldOffset(t, int(t.Len())-1)
	return isSized && isPlaced
}
