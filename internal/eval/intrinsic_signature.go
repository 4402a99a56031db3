package eval

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// withoutTypeSuffixes cuts a name before its first part that spells a type.
func withoutTypeSuffixes(name string) string {
	for i := range len(name) {
		if name[i] == '.' && startsWithType(name[i+1:]) {
			return name[:i]
		}
	}
	return name
}

func startsWithType(text string) bool {
	for i := range min(len(text), len("ppcf1")) {
		switch char := text[i]; {
		case char == '_':
			return text[:i] == "s" || text[:i] == "sl"
		case '0' <= char && char <= '9':
			switch text[:i] {
			case "i", "f", "bf", "ppcf", "p", "v", "nxv", "a":
				return true
			}
			return false
		}
	}
	return false
}

// signature gives the types of an intrinsic as "results:parameters", one letter for each, with | between
// alternatives. Several results are the fields of a struct. A letter stands for the same type wherever it appears.
//
//	I, J, F, B  integers, other integers, floats and i1: all scalars, or all vectors of one length
//	V           any vector, of that same length
//	U           a vector of any length, with the elements of V
//	e           the element of the vector I or F
//	i, f, p, t  any scalar integer, scalar float, pointer, type
//	b, h, w, q  i1, i16, i32, i64
//	s, m        float, metadata
type signature string

func (s signature) matches(function *ir.Type) bool {
	for rest := string(s); rest != ""; {
		var alternative string
		alternative, rest, _ = strings.Cut(rest, "|")
		results, params, _ := strings.Cut(alternative, ":")
		var m matcher
		if !function.IsVariadic() && m.bindAll(params, function.Params()) && m.bindResults(results, function.Result()) {
			return m.elementsAgree()
		}
	}
	return false
}

// matcher holds the type that each letter stands for.
type matcher struct {
	types ['z' - 'A' + 1]*ir.Type
	shape *ir.Type
}

func (m *matcher) of(letter byte) *ir.Type { return m.types[letter-'A'] }

func (m *matcher) bindResults(letters string, t *ir.Type) bool {
	if len(letters) == 1 {
		return m.bind(letters[0], t)
	}
	return t.Kind() == ir.StructKind && m.bindAll(letters, t.Fields())
}

func (m *matcher) bindAll(letters string, types []*ir.Type) bool {
	if len(letters) != len(types) {
		return false
	}
	for i, t := range types {
		if !m.bind(letters[i], t) {
			return false
		}
	}
	return true
}

func (m *matcher) bind(letter byte, t *ir.Type) bool {
	if bound := m.of(letter); bound != nil {
		return bound == t
	}
	m.types[letter-'A'] = t
	switch letter {
	case 'I', 'J':
		return t.Scalar().IsInt() && m.hasShape(t)
	case 'F':
		return t.Scalar().IsFloat() && m.hasShape(t)
	case 'B':
		return t.Scalar() == ir.I1 && m.hasShape(t)
	case 'V':
		return t.IsVector() && m.hasShape(t)
	case 'U':
		return t.IsVector()
	case 'e':
		return true // see elementsAgree
	case 'i':
		return t.IsInt()
	case 'f':
		return t.IsFloat()
	case 'p':
		return t.IsPointer()
	case 't':
		return t != ir.MetadataType && t != ir.Label
	}
	fixed := [...]*ir.Type{ir.I1, ir.I16, ir.I32, ir.I64, ir.Float, ir.MetadataType}
	return t == fixed[strings.IndexByte("bhwqsm", letter)]
}

func (m *matcher) hasShape(t *ir.Type) bool {
	if m.shape == nil {
		m.shape = t
	}
	if !t.IsVector() || !m.shape.IsVector() {
		return t.IsVector() == m.shape.IsVector()
	}
	return t.Len() == m.shape.Len() && t.IsScalable() == m.shape.IsScalable()
}

func (m *matcher) elementsAgree() bool {
	if element := m.of('e'); element != nil {
		return m.shape.IsVector() && m.shape.Elem() == element
	}
	return m.of('U') == nil || m.of('V') == nil || m.of('U').Elem() == m.of('V').Elem()
}
