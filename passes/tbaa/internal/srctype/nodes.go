package srctype

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

func (r *Reader) scalar(name string, parent *tree.Type) *tree.Type {
	if r.scalars[name] == nil {
		r.scalars[name] = parent.Child(name)
	}
	return r.scalars[name]
}

func (r *Reader) builtin(node *ir.MDNode) *Type {
	t := &Type{Kind: Integer, Size: node.UintField("size") / 8}
	name := strings.TrimPrefix(node.StringField("name"), "unsigned ")
	switch name {
	case "char", "signed char":
		t.Node = r.Char
		return t
	case "bool", "_Bool": // C has both spellings, by its revision
		if name = "_Bool"; r.IsCXX {
			name = "bool"
		}
	case "short", "int", "long", "long long", "__int128", "wchar_t", "char8_t", "char16_t", "char32_t":
	case "float", "double", "long double", "__float128", "_Float16", "__fp16", "__bf16":
		t.Kind = Float
	case "decltype(nullptr)":
		t.Kind, t.Size, name = Pointer, r.pointerSize, "std::nullptr_t"
	default:
		return &Type{Size: t.Size}
	}
	t.Node = r.scalar(name, r.Char)
	return t
}

// maxPointerSteps ends the walk along a cycle of typedefs and pointers in malformed input.
const maxPointerSteps = 256

// pointerNode reads only the name of a record that is pointed to, since the record may hold the pointer.
func (r *Reader) pointerNode(pointee *ir.MDNode) (node *tree.Type, partial bool) {
	depth, anyAtDepth, inArray := 1, r.AnyPointer, false
	for range maxPointerSteps {
		tag := pointee.LiteralField("tag")
		switch {
		case isAlias(tag):
		case isArray(pointee):
			inArray = true
		case isPointer(tag) && !inArray:
			depth++
			anyAtDepth = r.scalar(fmt.Sprintf("any p%d pointer", depth), anyAtDepth)
		default:
			if name := r.pointeeName(pointee); name != "" {
				return r.scalar(fmt.Sprintf("p%d %s", depth, name), anyAtDepth), false
			}
			return anyAtDepth, r.lacksName(pointee)
		}
		pointee = pointee.NodeField("baseType")
	}
	return r.AnyPointer, true
}

// pointeeName returns "" for a type whose pointers have no node of their own.
func (r *Reader) pointeeName(node *ir.MDNode) string {
	if isBuiltin(node) && r.Type(node).Node != nil {
		return r.Type(node).Node.Name
	}
	name := node.StringField("name")
	switch {
	case !isRecord(node.LiteralField("tag")) || name == "":
		return ""
	case r.IsCXX:
		return r.className(node)
	}
	return typeInfoPrefix + sourceName(name)
}

// recordNode returns nil for a record without fields, which LLVM would take for a root.
func (r *Reader) recordNode(node *ir.MDNode, members []Member) *tree.Type {
	record := &tree.Type{Name: node.StringField("name")}
	if r.IsCXX {
		record.Name = cmp.Or(r.className(node), record.Name)
	}
	for _, m := range members {
		onlyVTable := m.Type.Kind == Record && len(m.Type.Members) == 0
		if m.Type.Size > 0 && !onlyVTable {
			record.Fields = append(record.Fields, tree.Field{Type: cmp.Or(m.Type.Node, r.Char), Offset: m.Offset})
		}
	}
	if len(record.Fields) == 0 {
		return nil
	}
	return record
}
