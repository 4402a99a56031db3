package ir

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"weak"
)

// IntType returns the integer type of a width from 1 to [MaxIntWidth].
func IntType(bits int) *Type {
	switch bits {
	case 1:
		return I1
	case 8:
		return I8
	case 16:
		return I16
	case 32:
		return I32
	case 64:
		return I64
	case 128:
		return I128
	}
	return intern(Type{kind: IntKind, size: uint64(bits)})
}

// PointerType returns the opaque pointer type of an address space.
func PointerType(addrSpace uint32) *Type {
	if addrSpace == 0 {
		return Ptr
	}
	return intern(Type{kind: PointerKind, size: uint64(addrSpace)})
}

// TypedPointer returns a pointer type in LLVM 14's style. [Dialect.PointerTo] chooses between the two styles.
func TypedPointer(pointee *Type, addrSpace uint32) *Type {
	return intern(Type{kind: PointerKind, size: uint64(addrSpace), elem: pointee})
}

// VectorOf returns the type <n x elem>.
func VectorOf(n uint64, elem *Type) *Type {
	return intern(Type{kind: VectorKind, size: n, elem: elem})
}

// ScalableVectorOf returns the type <vscale x n x elem>.
func ScalableVectorOf(n uint64, elem *Type) *Type {
	return intern(Type{kind: VectorKind, size: n, elem: elem, scalable: true})
}

// ArrayOf returns the type [n x elem].
func ArrayOf(n uint64, elem *Type) *Type {
	return intern(Type{kind: ArrayKind, size: n, elem: elem})
}

// StructOf returns the literal struct type with these fields.
func StructOf(packed bool, fields ...*Type) *Type {
	return intern(Type{kind: StructKind, packed: packed, members: fields})
}

// FuncOf returns a function type.
func FuncOf(result *Type, variadic bool, params ...*Type) *Type {
	return intern(Type{kind: FuncKind, elem: result, variadic: variadic, members: params})
}

// TargetType returns the type target("name", types..., ints...).
func TargetType(name string, types []*Type, ints []uint32) *Type {
	text := AppendQuoted([]byte("target("), name)
	for _, t := range types {
		text = append(append(text, ", "...), t.String()...)
	}
	for _, n := range ints {
		text = fmt.Appendf(text, ", %d", n)
	}
	return intern(Type{kind: TargetKind, name: name, members: types, text: string(text) + ")"})
}

// NamedStruct returns a new identified struct, which is opaque until [Type.SetBody].
// List it in [Module.Types] to have it defined in the text.
func NamedStruct(name string) *Type {
	t := primitive(StructKind, 0, string(AppendName([]byte{'%'}, name)))
	t.name, t.identified, t.opaque = name, true, true
	return t
}

// NumberedStruct is [NamedStruct] for a struct that is written %0.
func NumberedStruct(number int) *Type {
	t := primitive(StructKind, 0, "%"+strconv.Itoa(number))
	t.identified, t.opaque = true, true
	return t
}

// Types are interned as package unique interns values: weakly, so that the table has no effect that a
// program could observe, and a type needs no module to exist.
var (
	lastTypeID    atomic.Uint64
	internedTypes sync.Map // typeKey to weak.Pointer[Type]
)

// typeKey names a type's parts by ID, so that the table doesn't keep them alive.
type typeKey struct {
	kind       TypeKind
	variant    bool
	size, elem uint64
	members    string
	text       string
}

func primitive(kind TypeKind, size uint64, text string) *Type {
	return &Type{kind: kind, size: size, text: text, id: lastTypeID.Add(1)}
}

func (t *Type) key() typeKey {
	key := typeKey{kind: t.kind, variant: t.packed || t.scalable || t.variadic, size: t.size, text: t.text}
	if t.elem != nil {
		key.elem = t.elem.id
	}
	ids := make([]byte, 0, 64)
	for _, member := range t.members {
		ids = binary.AppendUvarint(ids, member.id)
	}
	key.members = string(ids)
	return key
}

func intern(shape Type) *Type {
	key := shape.key()
	for {
		if entry, found := internedTypes.Load(key); found {
			if t := entry.(weak.Pointer[Type]).Value(); t != nil {
				return t
			}
			internedTypes.CompareAndDelete(key, entry)
		}
		t := new(Type)
		*t = shape
		t.id, t.members = lastTypeID.Add(1), slices.Clone(shape.members)
		t.keepSpelling()
		entry := weak.Make(t)
		if _, raced := internedTypes.LoadOrStore(key, entry); !raced {
			runtime.AddCleanup(t, func(key typeKey) { internedTypes.CompareAndDelete(key, entry) }, key)
			return t
		}
	}
}
