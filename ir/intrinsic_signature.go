package ir

import (
	"strings"

	"github.com/gopt/gopt/feature"
)

// signature gives the types of an intrinsic as "results:parameters/overloads", with one letter for each type.
// A letter stands for the same type wherever it appears. Several results are the fields of a struct, a * ends a
// variadic list, and the overloads are the types that the name lists. A second form holds from the release in which
// the signature last changed: ":qp/p :p/p" takes an i64 and a pointer before it, and from then on only the pointer.
//
//	I, J, F, B, Q  integers, other integers, floats, i1 and pointers: all scalars, or all vectors of one length
//	V, P           any vector and a vector of pointers, of that same length
//	U              a vector of any length, with the elements of V
//	e, x           the element of the vector I, F or V, and a pointer to it
//	i, f, p, r, t  any scalar integer, scalar float, pointer, other pointer, type
//	z, y           ptr, which LLVM 14 writes i8* and {}*
//
// The other letters are those of [fixedType].
type signature string

func fixedType(letter byte) *Type {
	if i := strings.IndexByte("bchwqsdmk", letter); i >= 0 {
		return [...]*Type{I1, I8, I16, I32, I64, Float, Double, MetadataType, Token}[i]
	}
	switch letter {
	case 'S':
		return VectorOf(4, Float)
	case 'D':
		return VectorOf(2, Double)
	case '2', '4', '8':
		return VectorOf(uint64(letter-'0'), I1)
	case '6':
		return VectorOf(16, I1)
	case 'n':
		return ScalableVectorOf(16, I1)
	}
	return nil
}

// signatureForm is the signature that an intrinsic has from one release on.
type signatureForm struct {
	results, params, overloads string
	isVariadic                 bool
}

func (s signature) forms(yield func(signatureForm) bool) {
	for text := range strings.FieldsSeq(string(s)) {
		var form signatureForm
		text, form.overloads, _ = strings.Cut(text, "/")
		text, form.isVariadic = strings.CutSuffix(text, "*")
		form.results, form.params, _ = strings.Cut(text, ":")
		if !yield(form) {
			return
		}
	}
}

func (in Intrinsic) formIn(d Dialect) (form signatureForm) {
	release := d.Release()
	if d.TypedPointers { // a later form may forbid the casts that they need
		release = min(release, feature.TypedPointers.Row().Went-1)
	}
	for form = range intrinsics[in].signature.forms {
		if release < in.dates().changed {
			break
		}
	}
	return form
}

func (s signature) isOverloaded() bool { return strings.Contains(string(s), "/") }

// strictness says which types fit a signature.
type strictness bool

const (
	exactly strictness = true // those that the LangRef gives a meaning
	// Some releases check less: they let scalars, vectors and lengths mix, and reduce vectors of any element.
	loosely strictness = false
)

func (s signature) matches(function *Type, strictness strictness) bool {
	for form := range s.forms {
		if form.matches(function, strictness) {
			return true
		}
	}
	return false
}

func (form signatureForm) matches(function *Type, strictness strictness) bool {
	if function.IsVariadic() != form.isVariadic {
		return false
	}
	if strictness == loosely && form.results == "e" {
		return len(function.Params()) == len(form.params)
	}
	b := typeBinding{strictness: strictness}
	return b.bindAll(form.params, function.Params()) && b.bindResults(form.results, function.Result()) &&
		(strictness == loosely || b.elementsAgree())
}

// instantiate returns the function type for these overloads, or nil if they don't fit.
func (form signatureForm) instantiate(d Dialect, overloads []*Type) *Type {
	b := typeBinding{strictness: exactly}
	if !b.bindAll(form.overloads, overloads) {
		return nil
	}
	letters := form.results + form.params
	types := make([]*Type, len(letters))
	for i := range types {
		if types[i] = b.derive(letters[i], d, uint64(strings.Count(letters, "U"))); types[i] == nil {
			return nil
		}
	}
	results, params := types[:len(form.results)], types[len(form.results):]
	result := Void
	if len(results) == 1 {
		result = results[0]
	} else if len(results) > 1 {
		result = StructOf(false, results...)
	}
	if t := FuncOf(result, form.isVariadic, params...); form.matches(t, exactly) {
		return t
	}
	return nil
}

// typeBinding holds the type that each letter stands for.
type typeBinding struct {
	types      ['z' + 1]*Type
	shape      *Type // says whether the capital letters are vectors, and how long
	strictness strictness
}

// derive returns the type of a letter from those that are bound, or nil. V divides into so many parts of type U.
func (b *typeBinding) derive(letter byte, d Dialect, parts uint64) *Type {
	switch {
	case b.types[letter] != nil:
		return b.types[letter]
	case letter == 'z':
		return d.PointerTo(I8, 0)
	case letter == 'y':
		return d.PointerTo(StructOf(false), 0)
	case letter == 'B':
		return b.shape.WithScalar(I1)
	case letter == 'e':
		return b.shape.Scalar()
	case letter == 'x':
		return d.PointerTo(b.shape.Scalar(), 0)
	case letter == 'U' && b.shape.size%parts == 0:
		return intern(Type{kind: VectorKind, size: b.shape.size / parts, elem: b.shape.elem, scalable: b.shape.scalable})
	}
	return fixedType(letter)
}

func (b *typeBinding) bindResults(letters string, t *Type) bool {
	switch len(letters) {
	case 0:
		return t == Void
	case 1:
		return b.bind(letters[0], t)
	}
	return t.Kind() == StructKind && b.bindAll(letters, t.Fields())
}

func (b *typeBinding) bindAll(letters string, types []*Type) bool {
	if len(letters) != len(types) {
		return false
	}
	for i, t := range types {
		if !b.bind(letters[i], t) {
			return false
		}
	}
	return true
}

func (b *typeBinding) bind(letter byte, t *Type) bool {
	if bound := b.types[letter]; bound != nil {
		return bound == t
	}
	b.types[letter] = t
	scalar := t
	if b.strictness == loosely {
		scalar = t.Scalar()
	}
	switch letter {
	case 'I', 'J':
		return t.Scalar().IsInt() && b.hasShape(t)
	case 'F':
		return t.Scalar().IsFloat() && b.hasShape(t)
	case 'B':
		return (t.Scalar() == I1 || b.strictness == loosely && t.IsVector()) && b.hasShape(t)
	case 'Q':
		return t.Scalar().IsPointer() && b.hasShape(t)
	case 'V':
		return t.IsVector() && b.hasShape(t)
	case 'P':
		return t.IsVector() && t.Elem().IsPointer() && b.hasShape(t)
	case 'U':
		return t.IsVector()
	case 'e':
		return true // see elementsAgree
	case 'i':
		return scalar.IsInt()
	case 'f':
		return scalar.IsFloat()
	case 'p', 'r', 'x', 'y', 'z':
		return t.IsPointer()
	case 't':
		return b.strictness == loosely || t != MetadataType && t != Label
	}
	return t == fixedType(letter)
}

func (b *typeBinding) hasShape(t *Type) bool {
	if b.shape == nil || b.strictness == loosely {
		b.shape = t
	}
	if !t.IsVector() || !b.shape.IsVector() {
		return t.IsVector() == b.shape.IsVector()
	}
	return t.Len() == b.shape.Len() && t.IsScalable() == b.shape.IsScalable()
}

func (b *typeBinding) elementsAgree() bool {
	if element := b.types['e']; element != nil {
		return b.shape.IsVector() && b.shape.Elem() == element
	}
	part, whole := b.types['U'], b.types['V']
	return part == nil || whole == nil || part.Elem() == whole.Elem()
}
