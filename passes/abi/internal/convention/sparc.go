package convention

import (
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func sparcFor(t triple.Triple) Convention {
	switch {
	case t.IsApple() || t.IsWindows():
		return nil
	case t.Arch == "sparcv9":
		return sparcV9{}
	}
	return sparcV8{}
}

// sparcV8 is the 32-bit ABI of the SPARC Compliance Definition. Aggregates and long double travel in memory, apart from
// a _Complex result.
type sparcV8 struct{}

func (sparcV8) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	isInMemory := func(t *ir.Type) bool { return t.IsAggregate() || t == ir.FP128 }
	t := sig.Result.Type
	result := direct(t)
	if part, isComplex := complexOf(t); isComplex {
		result = Passing{Kind: Expanded, Parts: slices.Collect(s.members(t))}
		if part == ir.FP128 {
			result.Attrs = inReg
		}
	} else if isInMemory(t) {
		result = s.indirect(t)
	}
	return result, classifyEach(sig.Args, func(t *ir.Type) Passing {
		if isInMemory(t) {
			return s.byVal(t, 1)
		}
		return direct(t)
	})
}

// sparcV9 is the 64-bit ABI. Arguments lie in slots of 8 bytes, each of which has an integer and a float register.
type sparcV9 struct{}

func (v sparcV9) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	result, slots := v.classify(s, sig.Result.Type, 32), uint64(0)
	if result.Kind == Indirect {
		slots++
	}
	if t := sig.Result.Type; t.Kind() == ir.StructKind && result.Kind != Indirect && v.areFields(s, result.Parts, t) {
		result = s.asItIs(t, result.Attrs...)
	}
	return result, classifyEach(sig.Args, func(t *ir.Type) Passing {
		passing := v.classify(s, t, 16)
		switch {
		case passing.Kind == Indirect, t.IsInt() && t.Bits() < 64:
			slots++
		case passing.Kind == Direct:
			slots += s.size(t) / 8
		default:
			if s.align(t) > 8 && slots%2 != 0 {
				passing.Padding = ir.I64
				slots++
			}
			slots += v.slotsOf(s, t)
		}
		return passing
	})
}

// areFields reports whether the parts of a struct are just its fields, so that it needs no other type.
func (sparcV9) areFields(s shapes, parts []Part, t *ir.Type) bool {
	hollow := map[*ir.Type]bool{}
	fields := slices.Collect(s.members(s.stored(t)))
	return slices.Equal(parts, slices.DeleteFunc(fields, func(p Part) bool { return isHollow(p.Type, hollow) }))
}

// slotsOf gives even an empty aggregate a slot.
func (sparcV9) slotsOf(s shapes, t *ir.Type) uint64 { return max(unitsIn(s.size(t), 8), 1) }

// classify passes a value of up to limit bytes in registers. With inreg, two parts of 4 bytes share a slot.
func (v sparcV9) classify(s shapes, t *ir.Type, limit uint64) Passing {
	switch {
	case s.size(t) > limit:
		return s.indirect(t)
	case !t.IsAggregate():
		return direct(t)
	}
	passing, end := Passing{Kind: Expanded}, uint64(0)
	fillUpTo := func(offset uint64) {
		for end < offset {
			size := min(offset-end, 8-end%8)
			passing.Parts, end = append(passing.Parts, Part{intOfSize(size), end}), end+size
		}
	}
	for _, part := range v.typedParts(s, Part{Type: s.stored(t)}) {
		fillUpTo(part.Offset)
		passing.Parts, end = append(passing.Parts, part), end+s.size(part.Type)
		if part.Type == ir.Float {
			passing.Attrs = inReg
		}
	}
	fillUpTo(8 * v.slotsOf(s, t))
	if len(passing.Parts) == 1 {
		passing.Kind = Coerced
	}
	return passing
}

// typedParts returns the aligned floats and pointers outside arrays, which keep their types. The rest is integers.
func (v sparcV9) typedParts(s shapes, whole Part) (parts []Part) {
	t := whole.Type
	switch {
	case t.Kind() == ir.StructKind && !s.isEmpty(t):
		for member := range s.members(t) {
			parts = append(parts, v.typedParts(s, Part{member.Type, whole.Offset + member.Offset})...)
		}
	case (t == ir.Float || t == ir.Double || t == ir.FP128 || t.IsPointer()) && whole.Offset%s.size(t) == 0:
		return []Part{whole}
	}
	return parts
}

// locate reads a va_list that is a plain pointer. The back end passes byval by reference.
func (sparcV8) locate(v variadic) (VAArg, bool) {
	if v.Kind == ByVal {
		v = v.byReference()
	}
	return placeByLane(slots{unit: 4, maxAlign: 4, rightJustified: true}, v), true
}

// locate reads a va_list that is a plain pointer. It fails for a float or a vector of them, which the back end
// leaves in registers that va_start doesn't save.
func (sparcV9) locate(v variadic) (VAArg, bool) {
	stack := slots{unit: 8, maxAlign: 16, rightJustified: v.Kind == Direct}
	arg := placeByLane(stack, v)
	if len(arg.Pieces) > 1 { // what the back end splits starts at an even slot
		arg.Stack.Align = 16
	}
	return arg, v.Kind != Direct || v.t.Scalar() != ir.Float
}

// placeByLane takes each lane of a vector for an argument, as a back end without vector registers does.
func placeByLane(stack slots, v variadic) VAArg {
	if !v.carrier().IsVector() {
		return stack.place(v)
	}
	lane := v.t.Elem()
	arg := stack.place(variadic{shapes: v.shapes, t: lane})
	for i := uint64(1); i < v.t.Len(); i++ {
		inSlot := i*arg.Stack.Size + arg.Pieces[0].InSlot
		arg.Pieces = append(arg.Pieces, Piece{Part: Part{lane, i * v.size(lane)}, InSlot: inSlot})
	}
	arg.Stack.Size *= v.t.Len()
	return arg
}
