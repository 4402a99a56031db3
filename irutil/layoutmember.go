package irutil

import "github.com/gopt/gopt/ir"

// MemberOffset is [Layout.FieldOffset] for the elements of an array too.
func (l *Layout) MemberOffset(t *ir.Type, i uint64) (uint64, bool) {
	if t.Kind() == ir.StructKind {
		return l.FieldOffset(t, int(i))
	}
	stride, certain := l.AllocSize(t.Elem())
	return i * stride, certain
}

// MemberAt returns the member of a struct or an array that starts last at or before an offset, and where it starts.
// It reports false if there is none, or if that is not certain.
func (l *Layout) MemberAt(t *ir.Type, offset uint64) (i, start uint64, ok bool) {
	switch {
	case !t.IsAggregate() || t.Len() == 0:
	case t.Kind() == ir.StructKind:
		if field, certain := l.FieldAt(t, offset); certain {
			start, certain = l.FieldOffset(t, field)
			return uint64(field), start, certain
		}
	default:
		if stride, certain := l.AllocSize(t.Elem()); certain && stride > 0 {
			return offset / stride, offset - offset%stride, offset/stride < t.Len()
		}
	}
	return 0, 0, false
}
