package ir

// TypeKind tells the families of types apart.
type TypeKind uint8

// The kinds of type.
const (
	VoidKind TypeKind = iota
	IntKind
	HalfKind
	BFloatKind
	FloatKind
	DoubleKind
	X86FP80Kind
	FP128Kind
	PPCFP128Kind
	PointerKind
	VectorKind
	ArrayKind
	StructKind
	FuncKind
	LabelKind
	MetadataKind
	TokenKind
	X86MMXKind
	X86AMXKind
	TargetKind
	ByteKind
)

// MaxIntWidth is the width of LLVM's widest integer type.
const MaxIntWidth = 1 << 23

// MaxNesting is how deep types, constants and inline metadata may nest, so that code may recurse on them.
const MaxNesting = 1000

// Type is an LLVM type. Two types are the same exactly when their pointers are equal.
type Type struct {
	kind                       TypeKind
	packed, scalable, variadic bool
	identified, opaque         bool
	levels                     uint8  // of nesting, up to one past maxKeptLevels
	size                       uint64 // bits, elements or address space, by kind
	elem                       *Type
	members                    []*Type
	text                       string // empty if it is not kept
	name                       string
	id                         uint64
}

// The types that have no parts.
var (
	Void         = primitive(VoidKind, 0, "void")
	I1           = primitive(IntKind, 1, "i1")
	I8           = primitive(IntKind, 8, "i8")
	I16          = primitive(IntKind, 16, "i16")
	I32          = primitive(IntKind, 32, "i32")
	I64          = primitive(IntKind, 64, "i64")
	I128         = primitive(IntKind, 128, "i128")
	Half         = primitive(HalfKind, 16, "half")
	BFloat       = primitive(BFloatKind, 16, "bfloat")
	Float        = primitive(FloatKind, 32, "float")
	Double       = primitive(DoubleKind, 64, "double")
	X86FP80      = primitive(X86FP80Kind, 80, "x86_fp80")
	FP128        = primitive(FP128Kind, 128, "fp128")
	PPCFP128     = primitive(PPCFP128Kind, 128, "ppc_fp128")
	Ptr          = primitive(PointerKind, 0, "ptr")
	Label        = primitive(LabelKind, 0, "label")
	MetadataType = primitive(MetadataKind, 0, "metadata")
	Token        = primitive(TokenKind, 0, "token")
	X86MMX       = primitive(X86MMXKind, 64, "x86_mmx")
	X86AMX       = primitive(X86AMXKind, 8192, "x86_amx")
)

// Kind returns the type's family.
func (t *Type) Kind() TypeKind { return t.kind }

// IsInt reports whether t is a scalar integer type.
func (t *Type) IsInt() bool { return t.kind == IntKind }

// IsFloat reports whether t is a scalar floating-point type of any format.
func (t *Type) IsFloat() bool { return t.kind >= HalfKind && t.kind <= PPCFP128Kind }

// IsPointer reports whether t is a scalar pointer type, typed or opaque.
func (t *Type) IsPointer() bool { return t.kind == PointerKind }

// IsVector reports whether t is a fixed or scalable vector type.
func (t *Type) IsVector() bool { return t.kind == VectorKind }

// IsAggregate reports whether t is an array or struct type.
func (t *Type) IsAggregate() bool { return t.kind == ArrayKind || t.kind == StructKind }

// IsScalable reports whether t is a vector whose length is a multiple of vscale.
func (t *Type) IsScalable() bool { return t.scalable }

// IsPacked reports whether t is a struct without padding.
func (t *Type) IsPacked() bool { return t.packed }

// IsVariadic reports whether t is a function type that takes further arguments.
func (t *Type) IsVariadic() bool { return t.variadic }

// IsIdentified reports whether t is a struct that is known by its name or number and not by its fields.
func (t *Type) IsIdentified() bool { return t.identified }

// IsOpaque reports whether t is an identified struct without a body.
func (t *Type) IsOpaque() bool { return t.opaque }

// Name returns the name of an identified struct or a target type. A numbered struct has none.
func (t *Type) Name() string { return t.name }

// Bits returns the width of an integer, floating-point or byte type.
func (t *Type) Bits() int { return int(t.size) }

// AddrSpace returns the address space of a pointer or a vector of pointers.
func (t *Type) AddrSpace() uint32 { return uint32(t.Scalar().size) }

// Len returns how many elements an array or vector has (at least, if scalable), or how many fields a struct has.
func (t *Type) Len() uint64 {
	if t.kind == StructKind {
		return uint64(len(t.members))
	}
	return t.size
}

// Elem returns the element of an array or vector, or what a typed pointer points to. It is nil for ptr.
func (t *Type) Elem() *Type { return t.elem }

// Fields returns a struct's fields. The caller must not change them.
func (t *Type) Fields() []*Type { return t.members }

// Params returns a function type's parameters. The caller must not change them.
func (t *Type) Params() []*Type { return t.members }

// Result returns a function type's result.
func (t *Type) Result() *Type { return t.elem }

// Scalar returns the element of a vector, and any other type itself.
func (t *Type) Scalar() *Type {
	if t.kind == VectorKind {
		return t.elem
	}
	return t
}

// Lanes returns the [Type.Len] of a vector, and 1 for any other type.
func (t *Type) Lanes() uint64 {
	if t.kind == VectorKind {
		return t.size
	}
	return 1
}

// WithScalar returns scalar in the shape of t: as a vector of the same length if t is a vector.
func (t *Type) WithScalar(scalar *Type) *Type {
	switch {
	case t.kind != VectorKind:
		return scalar
	case t.scalable:
		return ScalableVectorOf(t.size, scalar)
	}
	return VectorOf(t.size, scalar)
}

// Member returns the type of an aggregate's or vector's member i, or nil if it has no such member.
func (t *Type) Member(i uint64) *Type {
	switch {
	case !t.IsAggregate() && !t.IsVector(), i >= t.Len():
		return nil
	case t.kind == StructKind:
		return t.members[i]
	}
	return t.elem
}

// Indexed returns the type that a getelementptr index selects within t, or nil if the index can't step into t.
func (t *Type) Indexed(index Value) *Type {
	switch t.kind {
	case ArrayKind, VectorKind:
		return t.elem
	case StructKind:
		if field, ok := UniformValue(index).(*ConstInt); ok && field.typ == I32 && !index.Type().IsScalable() {
			return t.Member(field.word)
		}
	}
	return nil
}

// SetBody gives an identified struct its fields. Call it once, before the type is in use.
func (t *Type) SetBody(packed bool, fields ...*Type) {
	t.opaque, t.packed, t.members = false, packed, fields
}
