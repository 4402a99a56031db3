package debuginfo

import "github.com/gopt/gopt/ir"

// Type is a source type, with the IR type that holds its values. A nil *Type is void.
type Type struct {
	node    *ir.MDNode
	irType  *ir.Type
	at      Pos   // of a struct
	members *list // of a struct
}

// IR returns the type that values have in the IR.
func (t *Type) IR() *ir.Type {
	if t == nil {
		return ir.Void
	}
	return t.irType
}

func (t *Type) metadata() ir.Metadata {
	if t == nil {
		return nil
	}
	return t.node
}

// Encoding says what the bits of a basic type mean.
type Encoding string

// The usual encodings.
const (
	Signed       Encoding = "DW_ATE_signed"
	Unsigned     Encoding = "DW_ATE_unsigned"
	SignedChar   Encoding = "DW_ATE_signed_char"
	UnsignedChar Encoding = "DW_ATE_unsigned_char"
	Boolean      Encoding = "DW_ATE_boolean"
	Float        Encoding = "DW_ATE_float"
)

func (u *Unit) bits(t *ir.Type) uint64 {
	if t != nil {
		if bytes, isCertain := u.layout.AllocSize(t); isCertain {
			return 8 * bytes
		}
	}
	u.builder.Failf("the size of %v is not known: it needs one, and the module needs a Triple or DataLayout", t)
	return 0
}

// Basic describes a number, character or truth value.
func (u *Unit) Basic(name string, t *ir.Type, encoding Encoding) *Type {
	node := shared("DIBasicType", text("name", name), number("size", u.bits(t)), keyword("encoding", encoding))
	if t == nil {
		t = ir.I8
	}
	return &Type{node: node, irType: t}
}

// Pointer describes a pointer, which is void* for nil.
func (u *Unit) Pointer(to *Type) *Type {
	t := u.builder.PointerTo(to.IR())
	return &Type{irType: t, node: shared("DIDerivedType", keyword("tag", "DW_TAG_pointer_type"),
		ir.MDField{Name: "baseType", Value: to.metadata()}, number("size", u.bits(t)))}
}

// Array describes an array of a fixed length.
func (u *Unit) Array(length uint64, elem *Type) *Type {
	t := ir.ArrayOf(length, elem.IR())
	return &Type{irType: t, node: shared("DICompositeType", keyword("tag", "DW_TAG_array_type"),
		ir.MDField{Name: "baseType", Value: elem.metadata()}, number("size", u.bits(t)),
		link("elements", ir.NewTuple(shared("DISubrange", number("count", length))).Share()))}
}

// Struct describes an IR struct, whose fields [Unit.SetFields] then names. In between, the struct can be pointed to,
// so it may be recursive. One that stays opaque is described as a declaration.
func (u *Unit) Struct(name string, t *ir.Type, at Pos) *Type {
	if t == nil || t.Kind() != ir.StructKind {
		u.builder.Failf("%v is not a struct", t)
		t = ir.StructOf(false)
	}
	size := keyword("flags", "DIFlagFwdDecl")
	s := &Type{irType: t, at: at, members: newList()}
	if !t.IsOpaque() {
		size = number("size", u.bits(t))
	}
	s.node = u.distinct("DICompositeType", append(at.place(u.file),
		keyword("tag", "DW_TAG_structure_type"), text("name", name), size, link("elements", s.members.node))...)
	return s
}

// Field is a field of a struct.
type Field struct {
	Name string
	Type *Type
	Pos  Pos
}

// SetFields describes each field of a struct. If the IR struct is still opaque, these fields become its body.
func (u *Unit) SetFields(s *Type, fields ...Field) {
	if s == nil || s.members == nil || len(s.members.operands) > 0 {
		u.builder.Failf("the type is not a struct, or has its fields already")
		return
	}
	if s.irType.IsOpaque() && !u.giveBody(s, fields) {
		return
	}
	if s.irType.Len() != uint64(len(fields)) {
		u.builder.Failf("%s has %d fields, not %d", s.irType, s.irType.Len(), len(fields))
		return
	}
	size := number("size", u.bits(s.irType))
	var described []ir.MDField
	for field := range s.node.Fields() {
		if field.Name == "flags" { // it was a declaration
			field = size
		}
		described = append(described, field)
	}
	s.node.SetFields(s.node.Kind(), described)
	for i, field := range fields {
		u.addMember(s, i, field)
	}
}

func (u *Unit) giveBody(s *Type, fields []Field) bool {
	body := make([]*ir.Type, len(fields))
	for i, field := range fields {
		if body[i] = field.Type.IR(); field.Type == nil || body[i].IsOpaque() {
			u.builder.Failf("the field %s can't have the type %s, which has no size", field.Name, body[i])
			return false
		}
	}
	s.irType.SetBody(false, body...)
	return true
}

func (u *Unit) addMember(s *Type, i int, field Field) {
	size := u.bits(s.irType.Fields()[i])
	if field.Type == nil || u.bits(field.Type.irType) != size {
		u.builder.Failf("the field %s is %s in the IR, not %s", field.Name, s.irType.Fields()[i], field.Type.IR())
		return
	}
	if field.Pos.File == nil {
		field.Pos.File = s.at.File
	}
	offset, _ := u.layout.FieldOffset(s.irType, i)
	s.members.add(shared("DIDerivedType", append(field.Pos.place(u.file),
		keyword("tag", "DW_TAG_member"), text("name", field.Name), link("scope", s.node),
		link("baseType", field.Type.node), number("size", size), number("offset", 8*offset))...))
}
