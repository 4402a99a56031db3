package srctype

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// MaxDepth bounds the nesting of records, arrays and typedefs, which every access may have to walk down.
const MaxDepth = 4096

// Reader decodes each type of a module once.
type Reader struct {
	IsCXX bool
	// TooDeep is set once a type has nested past MaxDepth. No answer can be relied on then.
	TooDeep bool
	// The fixed nodes of the tree.
	Char, AnyPointer, VTable *tree.Type

	pointerSize uint64
	pending     int // how many types are being read
	types       map[*ir.MDNode]*Type
	variables   map[*ir.MDNode]*Type
	classNames  map[*ir.MDNode]string
	scalars     map[string]*tree.Type
}

// NewReader returns a reader for C or for C++. Their trees name one type differently, so their roots differ.
func NewReader(isCXX bool, pointerSize uint64) *Reader {
	root := &tree.Type{Name: "gopt strict C"}
	if isCXX {
		root.Name += "++"
	}
	r := &Reader{IsCXX: isCXX, pointerSize: pointerSize, scalars: map[string]*tree.Type{}}
	r.types = map[*ir.MDNode]*Type{nil: {Kind: Void}}
	r.variables, r.classNames = map[*ir.MDNode]*Type{}, map[*ir.MDNode]string{}
	r.Char, r.VTable = root.Child("omnipotent char"), root.Child("vtable pointer")
	r.AnyPointer = r.Char.Child("any pointer")
	return r
}

// Type returns the type that a node describes. A nil node is void.
func (r *Reader) Type(node *ir.MDNode) *Type {
	if r.types[node] == nil {
		r.types[node] = &Type{} // ends a cycle in malformed input
		if r.pending++; r.pending <= MaxDepth && !r.TooDeep {
			r.types[node] = r.read(node)
		}
		r.TooDeep = r.TooDeep || max(r.pending, r.types[node].depth) > MaxDepth
		r.pending--
	}
	if r.TooDeep {
		return &Type{}
	}
	return r.types[node]
}

// Variable returns the type of a local or global variable.
func (r *Reader) Variable(variable *ir.MDNode) *Type {
	if r.variables[variable] == nil {
		t := r.Type(variable.NodeField("type"))
		if r.IsCXX && hasFlag(variable, "DIFlagObjectPointer") {
			this := *t
			this.IsReference = true
			t = &this
		}
		r.variables[variable] = t
	}
	return r.variables[variable]
}

// Pointee returns what a pointer type points to.
func (r *Reader) Pointee(t *Type) *Type { return r.Type(t.pointee) }

func (r *Reader) read(node *ir.MDNode) *Type {
	tag, size := node.LiteralField("tag"), node.UintField("size")/8
	switch {
	case isBuiltin(node):
		return r.builtin(node)
	case isAlias(tag):
		t := r.Type(node.NodeField("baseType"))
		if tag == "DW_TAG_typedef" && t.Name == unnamed {
			t.Name = node.StringField("name")
		}
		return t
	case isPointer(tag):
		t := &Type{Kind: Pointer, Size: cmp.Or(size, r.pointerSize), pointee: node.NodeField("baseType")}
		t.IsReference = tag != "DW_TAG_pointer_type"
		t.Node, t.partial = r.pointerNode(t.pointee)
		return t
	case isArray(node):
		return r.array(node, size)
	case tag == "DW_TAG_enumeration_type":
		return r.enum(node, size)
	case isRecord(tag):
		return r.record(node, size)
	case tag == "DW_TAG_atomic_type":
		size = r.Type(node.NodeField("baseType")).Size
	}
	return &Type{Size: size}
}

func (r *Reader) array(node *ir.MDNode, size uint64) *Type {
	t := r.Type(node.NodeField("baseType"))
	ranges := node.NodeField("elements")
	for i := ranges.NumOperands() - 1; i >= 0; i-- {
		subrange, _ := ranges.Operand(i).(*ir.MDNode)
		count, err := strconv.ParseUint(subrange.LiteralField("count"), 10, 63)
		t = &Type{Kind: Array, Size: count * t.Size, Elem: t, HoldsUnion: t.HoldsUnion, flexible: err != nil}
		t.depth = t.Elem.depth + 1
	}
	if t.Kind != Array {
		return &Type{Size: size}
	}
	t.Size = cmp.Or(size, t.Size)
	return t
}

func (r *Reader) enum(node *ir.MDNode, size uint64) *Type {
	if !r.IsCXX {
		if underlying := r.Type(node.NodeField("baseType")); underlying.Kind == Integer {
			return underlying
		}
		return &Type{Size: size}
	}
	t := &Type{Kind: Integer, Size: size, Node: r.Char}
	if id := node.StringField("identifier"); id != "" && !isStdByte(node) {
		t.Node = r.scalar(id, r.Char)
	}
	return t
}

// unnamed is clang's name for a record that has none, not even from a typedef.
const unnamed = "anon"

func (r *Reader) record(node *ir.MDNode, size uint64) *Type {
	name, _, _ := strings.Cut(node.StringField("name"), "<")
	t := &Type{Kind: Record, Size: size, Name: cmp.Or(name, unnamed), Incomplete: hasFlag(node, "DIFlagFwdDecl")}
	t.partial = t.Incomplete || r.lacksName(node)
	for element := range node.NodeField("elements").Fields() {
		if member, ok := element.Value.(*ir.MDNode); ok && member.Kind() == "DIDerivedType" {
			r.addMember(t, member)
		}
	}
	slices.SortStableFunc(t.Members, func(a, b Member) int { return cmp.Compare(a.Offset, b.Offset) })
	if node.LiteralField("tag") == "DW_TAG_union_type" {
		t.Kind, t.HoldsUnion, t.partial = Union, true, t.Incomplete && size == 0
	} else if !t.partial && !t.flexible {
		t.Node = r.recordNode(node, t.Members)
		t.StartsPath = tree.CanStartPath(size, memberSizes(t))
	}
	return t
}

func memberSizes(record *Type) []uint64 {
	sizes := make([]uint64, len(record.Members))
	for i, m := range record.Members {
		sizes[i] = m.Type.Size
	}
	return sizes
}

func (r *Reader) addMember(record *Type, node *ir.MDNode) {
	tag := node.LiteralField("tag")
	isBase := tag == "DW_TAG_inheritance"
	switch {
	case tag != "DW_TAG_member" && !isBase, hasFlag(node, "DIFlagStaticMember"):
		return
	case hasFlag(node, "DIFlagVirtual"), strings.HasPrefix(node.StringField("name"), "_vptr"):
		if isBase || hasFlag(node, "DIFlagArtificial") {
			record.Dynamic = true
			return
		}
	}
	t := r.Type(node.NodeField("baseType"))
	m := Member{t, node.UintField("offset") / 8, isBase, hasFlag(node, "DIFlagBitField")}
	record.depth = max(record.depth, t.depth+1)
	record.partial = record.partial || t.partial
	record.flexible = record.flexible || t.flexible
	record.HoldsUnion = record.HoldsUnion || t.HoldsUnion
	record.Incomplete = record.Incomplete || isBase && t.Incomplete
	record.Dynamic = record.Dynamic || isBase && t.Dynamic
	isPadding := m.IsBitField && node.StringField("name") == ""
	// An incomplete class of one byte may be empty, and would then hide the member that shares its offset.
	if !isPadding && !t.isEmpty() && (!t.partial || t.Size > 1) {
		record.Members = append(record.Members, m)
	}
}

func hasFlag(node *ir.MDNode, flag string) bool {
	for set := range strings.SplitSeq(node.LiteralField("flags"), "|") {
		if strings.TrimSpace(set) == flag {
			return true
		}
	}
	return false
}

func isBuiltin(node *ir.MDNode) bool { return node.Kind() == "DIBasicType" }

func isAlias(tag string) bool {
	return tag == "DW_TAG_typedef" || tag == "DW_TAG_const_type" || tag == "DW_TAG_volatile_type" ||
		tag == "DW_TAG_restrict_type" || tag == "DW_TAG_template_alias"
}

func isPointer(tag string) bool {
	return tag == "DW_TAG_pointer_type" || tag == "DW_TAG_reference_type" || tag == "DW_TAG_rvalue_reference_type"
}

func isRecord(tag string) bool {
	return tag == "DW_TAG_structure_type" || tag == "DW_TAG_class_type" || tag == "DW_TAG_union_type"
}

func isArray(node *ir.MDNode) bool {
	return node.LiteralField("tag") == "DW_TAG_array_type" && !hasFlag(node, "DIFlagVector")
}

// isStdByte looks at the mangled name, which also shows an inline namespace such as libc++'s.
func isStdByte(enum *ir.MDNode) bool {
	id := enum.StringField("identifier")
	return id == "_ZTSSt4byte" || strings.HasPrefix(id, "_ZTSNSt") && strings.HasSuffix(id, "4byteE")
}
