package ir

import (
	"slices"
	"strings"
)

// IR has no _Complex and no union, and calling conventions tell both from structs. A front end marks them by name:
//
//	%gopt.complex.float = type { float, float }
//	%gopt.union.number = type { [0 x float], [0 x i64], [8 x i8] }
//
// A union has an empty array for each member, which aligns it, and then its bytes, so that a copy keeps them all.
const (
	complexPrefix = "gopt.complex."
	unionPrefix   = "gopt.union."
)

// IsComplex reports whether t has the name of a struct that stands for C's _Complex.
func (t *Type) IsComplex() bool { return t.identified && strings.HasPrefix(t.name, complexPrefix) }

// IsUnion reports whether t has the name of a struct that stands for a C union.
func (t *Type) IsUnion() bool { return t.identified && strings.HasPrefix(t.name, unionPrefix) }

// ComplexPart returns the type of a _Complex's two parts. It is false for any other type, and for a malformed one.
func (t *Type) ComplexPart() (part *Type, ok bool) {
	if !t.IsComplex() || t.packed || len(t.members) != 2 || t.members[0] != t.members[1] || !isPart(t.members[0]) {
		return nil, false
	}
	return t.members[0], true
}

func isPart(t *Type) bool { return t.IsFloat() || t.IsInt() && t.size >= 8 && t.size&(t.size-1) == 0 }

// UnionMembers returns the types of a union's members. It is false for any other type, and for a malformed one.
func (t *Type) UnionMembers() (members []*Type, ok bool) {
	last := len(t.members) - 1
	if !t.IsUnion() || last < 0 || t.members[last].kind != ArrayKind || t.members[last].elem != I8 {
		return nil, false
	}
	for _, field := range t.members[:last] {
		if field.kind != ArrayKind || field.size != 0 {
			return nil, false
		}
		members = append(members, field.elem)
	}
	return members, true
}

// Complex returns the module's type for _Complex of a floating-point or integer type. Its fields are the real part
// and the imaginary part.
func (b Builder) Complex(part *Type) *Type {
	if part == nil || !isPart(part) {
		b.Failf("a _Complex can't have parts of the type %v", part)
		return StructOf(false)
	}
	for _, def := range b.module().Types {
		if known, _ := def.Type.ComplexPart(); known == part {
			return def.Type
		}
	}
	return b.Struct(complexPrefix+part.String(), part, part)
}

// Sizer is a data layout, such as irutil.LayoutOf returns.
type Sizer interface {
	AllocSize(t *Type) (bytes uint64, certain bool)
}

// Union adds a C union. Reach its members with [Builder.UnionAddr].
func (b Builder) Union(name string, layout Sizer, members ...*Type) *Type {
	t := b.OpaqueStruct(unionPrefix + name)
	if layout == nil || slices.Contains(members, nil) {
		b.Failf("a union needs a data layout, and a type for each member")
		return t
	}
	var fields []*Type
	var largest uint64
	for i, member := range members {
		size, certain := layout.AllocSize(member)
		if !certain {
			b.Failf("the size of member %d, %v, is not known in this data layout", i, member)
			return t
		}
		fields, largest = append(fields, ArrayOf(0, member)), max(largest, size)
	}
	t.SetBody(false, append(fields, ArrayOf(largest, I8))...)
	return t
}

// UnionAddr returns the address of a member of the union, of type t, that pointer points to.
func (b Builder) UnionAddr(t *Type, pointer Value, member int) *Inst {
	if t != nil {
		if members, _ := t.UnionMembers(); member < 0 || member >= len(members) {
			b.Failf("%v is not a union with a member %d", t, member)
			return &Inst{Operation: Operation{Op: OpGetElementPtr, Typ: b.PointerTo(I8)}}
		}
	}
	return b.FieldAddr(t, pointer, member, 0)
}
