package alias

import (
	"encoding/binary"

	"github.com/gopt/gopt/ir"
)

// typeNode is a type of !tbaa. Nodes that are spelt alike are one typeNode, as they are one node to LLVM.
type typeNode struct {
	id     uint32
	parent *typeNode // of a scalar; nil for a root
	// fields rise by offset. In the format without sizes, a scalar's parent is also its one field.
	fields []typeField
}

type typeField struct {
	offset int64
	typ    *typeNode
}

// typeTag says that an access is to the member of type access, at an offset in an object of type base.
type typeTag struct {
	base, access *typeNode
	offset       int64
	hasSizes     bool
	isConstant   bool
}

// typeTable decodes each node once. What is malformed becomes nil, which aliases everything.
type typeTable struct {
	tags     map[*ir.MDNode]*typeTag
	nodes    map[*ir.MDNode]*typeNode
	spelling map[string]*typeNode
}

func (t *typeTable) tag(node *ir.MDNode) *typeTag {
	tag, ok := t.tags[node]
	if !ok {
		if t.tags == nil {
			*t = typeTable{map[*ir.MDNode]*typeTag{}, map[*ir.MDNode]*typeNode{}, map[string]*typeNode{}}
		}
		tag = t.decodeTag(node)
		t.tags[node] = tag
	}
	return tag
}

func (t *typeTable) decodeTag(node *ir.MDNode) *typeTag {
	offset, ok := node.IntOperand(2)
	tag := typeTag{t.node(nodeAt(node, 0), 0), t.node(nodeAt(node, 1), 0), offset, hasSizes(nodeAt(node, 1)), false}
	if !ok || tag.base == nil || tag.access == nil {
		return nil
	}
	flagAt := 3
	if tag.hasSizes {
		flagAt++
	}
	flag, _ := node.IntOperand(flagAt)
	tag.isConstant = flag&1 != 0
	return &tag
}

// hasSizes tells !{parent, size, name, (type, offset, size)...} from !{name, (type, offset)...}.
func hasSizes(node *ir.MDNode) bool { return node.NumOperands() >= 3 && nodeAt(node, 0) != nil }

const maxTypeDepth = 64

func (t *typeTable) node(node *ir.MDNode, depth int) *typeNode {
	decoded, ok := t.nodes[node]
	if ok || node == nil || depth > maxTypeDepth {
		return decoded
	}
	t.nodes[node] = nil // for a cycle
	decoded = t.decodeNode(node, depth)
	t.nodes[node] = decoded
	return decoded
}

func (t *typeTable) decodeNode(node *ir.MDNode, depth int) *typeNode {
	decoded := new(typeNode)
	nameAt, stride := 0, 2
	var key []byte
	if hasSizes(node) {
		if nameAt, stride, decoded.parent = 2, 3, t.node(nodeAt(node, 0), depth+1); decoded.parent == nil {
			return nil
		}
		key = binary.AppendUvarint(key, uint64(decoded.parent.id))
	}
	for i := nameAt + 1; i < node.NumOperands(); i += stride {
		offset, _ := node.IntOperand(i + 1)
		field := typeField{offset, t.node(nodeAt(node, i), depth+1)}
		if field.typ == nil {
			return nil
		}
		decoded.fields = append(decoded.fields, field)
		key = binary.AppendVarint(binary.AppendUvarint(key, uint64(field.typ.id)), offset)
	}
	if decoded.parent == nil && len(decoded.fields) > 0 {
		decoded.parent = decoded.fields[0].typ
	}
	name, isNamed := node.Operand(nameAt).(ir.MDString)
	if !isNamed {
		return nil
	}
	key = append(ir.AppendQuoted(key, string(name)), byte(stride))
	if same := t.spelling[string(key)]; same != nil {
		return same
	}
	decoded.id = uint32(len(t.spelling))
	t.spelling[string(key)] = decoded
	return decoded
}

// excludes reports whether accesses with these tags can't overlap.
func (a *typeTag) excludes(b *typeTag) bool {
	if a == nil || b == nil || a == b || a.hasSizes != b.hasSizes {
		return false
	}
	common := commonAncestor(a.access, b.access)
	if common == nil { // two type systems know nothing of each other
		return false
	}
	if overlaps, isInside := a.encloses(b, common); isInside {
		return !overlaps
	}
	overlaps, _ := b.encloses(a, common)
	return !overlaps
}

func commonAncestor(a, b *typeNode) *typeNode {
	for a != b && a != nil && b != nil {
		if a.id < b.id { // a parent is decoded, and so numbered, first
			a, b = b, a
		}
		a = a.parent
	}
	if a != b {
		return nil
	}
	return a
}

// encloses reports whether inner's object may be a part of a's and, if so, whether the accesses may then overlap.
func (a *typeTag) encloses(inner *typeTag, common *typeNode) (overlaps, isInside bool) {
	if a.base == a.access && a.access == common {
		return true, true
	}
	for t, offset := a.base, a.offset; t != nil; t, offset = t.fieldAt(offset) {
		if t == inner.base {
			return offset == inner.offset || t == a.access || inner.base == inner.access, true
		}
		if a.hasSizes && t == a.access {
			// An access to a whole struct overlaps its members. Which those are isn't worth a search.
			return len(t.fields) > 0, len(t.fields) > 0
		}
	}
	return a.hasSizes, a.hasSizes // with sizes, a path that misses its access type is malformed
}

func (t *typeNode) fieldAt(offset int64) (*typeNode, int64) {
	for i := len(t.fields) - 1; i >= 0; i-- {
		if field := t.fields[i]; field.offset <= offset {
			return field.typ, offset - field.offset
		}
	}
	return nil, 0
}
