package pointers

import (
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// offsets turns a distance in bytes back into the indices of a member. LLVM 19 and later write the address of a field
// as getelementptr i8, which would need a cast before it and another after it.
type offsets struct {
	layout *irutil.Layout // nil if the module has none
	// What [everyScalar] found.
	portables, sized map[*ir.Type]bool
}

func newOffsets(m *ir.Module) offsets {
	o := offsets{portables: map[*ir.Type]bool{}, sized: map[*ir.Type]bool{}}
	if layout, err := irutil.ParseLayout(m.DataLayout); err == nil && m.DataLayout != "" {
		o.layout = layout
	}
	return o
}

// byteOffset returns the distance of a getelementptr i8 with one constant index.
func byteOffset[V ir.Value](o *ir.Operation, args []V) (int64, bool) {
	if o.Elem != ir.I8 || len(args) != 2 || !o.Typ.IsPointer() {
		return 0, false
	}
	return irutil.IntValue(args[1])
}

// path returns the indices of the outermost member that is offset bytes after the start of a t, or nil. All of its
// steps go the same way, so it is in bounds exactly if the one step was.
func (o offsets) path(t *ir.Type, offset int64) []int64 {
	if o.layout == nil || t == ir.I8 || offset != int64(int32(offset)) || !o.isPortable(t) {
		return nil
	}
	size, isCertain := o.layout.AllocSize(t)
	switch {
	case !isCertain || size == 0:
		return nil
	case !t.IsAggregate() && offset%int64(size) == 0:
		return []int64{offset / int64(size)}
	case offset < 0 || uint64(offset) >= size:
		return nil
	}
	path := []int64{0}
	for rest := uint64(offset); rest > 0; {
		i, start, ok := o.layout.MemberAt(t, rest)
		if !ok {
			return nil
		}
		path, t, rest = append(path, int64(i)), t.Member(i), rest-start
	}
	return path
}

// isPortable reports whether t is made of types that every release lays out alike. i128 and long double have moved.
func (o offsets) isPortable(t *ir.Type) bool {
	return everyScalar(t, o.portables, func(t *ir.Type) bool {
		return t.IsPointer() || (t.IsInt() || t.IsFloat()) && t.Bits() <= 64
	})
}

// isSized reports whether a getelementptr may index a t.
func (o offsets) isSized(t *ir.Type) bool {
	return everyScalar(t, o.sized, func(t *ir.Type) bool { return !t.IsScalable() })
}

// everyScalar reports whether all within t that is no aggregate passes a test. An opaque struct fails.
func everyScalar(t *ir.Type, known map[*ir.Type]bool, test func(*ir.Type) bool) bool {
	if !t.IsAggregate() {
		return test(t)
	}
	passes, isKnown := known[t]
	if !isKnown {
		known[t], passes = false, !t.IsOpaque()
		for _, part := range retype.Parts(t) {
			passes = passes && everyScalar(part, known, test)
		}
		known[t] = passes
	}
	return passes
}

// leadingPath returns the zeros that lead from a t to a first member of the type wanted, or nil.
func leadingPath(t, wanted *ir.Type) []int64 {
	for depth := 1; depth < maxLeading && hasFirstMember(t); depth++ {
		if t = firstMember(t); t == wanted {
			return make([]int64, depth)
		}
	}
	return nil
}

// indices spells a path from a pointer to t, and returns the type that it leads to.
func indices[V ir.Value](t, indexType *ir.Type, path []int64) (list []V, member *ir.Type) {
	for i, step := range path {
		var index ir.Value = ir.NewInt(indexType, step)
		if i > 0 {
			if t.Kind() == ir.StructKind {
				index = ir.NewInt(ir.I32, step)
			}
			t = t.Indexed(index)
		}
		list = append(list, index.(V))
	}
	return list, t
}
