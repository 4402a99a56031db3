package convention

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// VAArg says where va_arg finds a value: in saved registers if all that it needs are left, and else on the stack.
type VAArg struct {
	Pieces     []Piece // none for a value that is not passed
	IsIndirect bool    // in the place of each piece is a pointer to it
	Banks      []Bank
	Stack      StackSlot
	Rest       *VAArg // the pieces that callers pass as further arguments, or nil
}

// Piece is a part of a value whose bytes lie together.
type Piece struct {
	Part
	InSlot uint64 // its offset on the stack
	Bank   int    // an index in Banks, if there are any
	InBank uint64 // its offset from the first register that the value takes there
}

// StackSlot is the room that a value takes on the stack.
type StackSlot struct {
	Cursor      uint64 // the offset, in the va_list, of the pointer to the next argument
	Size, Align uint64
	Granule     uint64 // the alignment that the cursor always has
}

// Bank is the saved registers of one kind, and what a value takes of them. The value starts at the counter, rounded up
// to Align, and fits if it ends by Limit.
type Bank struct {
	// Counter is a field of the va_list. Area is the offset of the field that points to the registers, of which the
	// next is Counter*Scale bytes on. A Counter that is a pointer gives the next one itself, and Area its limit.
	Counter             Part
	Area, Scale         uint64
	Takes, Align, Limit int64 // in the counter's units
	// Closes says that after a value that doesn't fit, no later one uses the bank.
	Closes bool
}

// variadic is a variadic argument, as a caller with all its registers free would pass it.
type variadic struct {
	shapes
	Passing
	t        *ir.Type
	features Features
}

// vaList is a convention whose va_list is known.
type vaList interface {
	// locate fails for a value that has no one place.
	locate(v variadic) (arg VAArg, ok bool)
}

// LocateVAArg returns where va_arg finds a value of type t, or false if that is not known. The layout is certain of
// the size of an aggregate.
func LocateVAArg(c Convention, layout *irutil.Layout, features Features, t *ir.Type) (VAArg, bool) {
	list, isKnown := c.(vaList)
	if !isKnown {
		return VAArg{}, false
	}
	_, args := c.Classify(layout, Signature{Result: Value{Type: ir.Void}, Args: []Value{{Type: t}}, Variadic: true})
	v := variadic{shapes{layout}, args[0], t, features}
	switch {
	case v.Kind == Ignored:
		return VAArg{}, true
	case v.Kind == Direct && !v.isCType():
		return VAArg{}, false
	}
	return list.locate(v)
}

// isCType is false for the likes of i256 and <8 x i1>, which each back end takes apart in its own way.
func (v variadic) isCType() bool {
	lane := v.t.Scalar()
	if v.t.IsVector() {
		return !v.t.IsScalable() && (lane.IsFloat() || lane.IsInt() && lane.Bits() >= 8 && isPowerOfTwo(uint64(lane.Bits())))
	}
	return v.t.IsAggregate() || lane.IsFloat() || lane.IsPointer() || lane == ir.I128 || lane.IsInt() && lane.Bits() <= 64
}

// carrier returns the type that the back end is given, or for several parts that of the whole.
func (v variadic) carrier() *ir.Type {
	switch v.Kind {
	case Indirect:
		return ir.Ptr
	case Coerced:
		return v.Parts[0].Type
	}
	return v.t
}

func (v variadic) isBigEndian() bool {
	isBigEndian, _ := v.layout.BigEndian()
	return isBigEndian
}

// byReference is for a value that the back end, and not the front end, replaces with a pointer to a copy.
func (v variadic) byReference() variadic {
	v.Passing = Passing{Kind: Indirect}
	return v
}

// inTurn reads each of some parts as an argument of its own.
func (v variadic) inTurn(parts []Part, place func(variadic) VAArg) VAArg {
	arg := place(variadic{shapes: v.shapes, t: parts[0].Type})
	arg.Pieces[0].Part = parts[0]
	if len(parts) > 1 {
		rest := v.inTurn(parts[1:], place)
		arg.Rest = &rest
	}
	return arg
}

// slots is a stack of arguments. On its own it is a va_list that is a plain pointer.
type slots struct {
	cursor   uint64 // see [StackSlot]
	unit     uint64 // each argument takes a multiple of this many bytes
	maxAlign uint64
	// rightJustified puts a value that is smaller than a unit at the unit's end, as a big-endian store of a register does.
	rightJustified bool
}

// place puts a value on the stack in one piece, aligned as its carrier is.
func (s slots) place(v variadic) VAArg {
	carrier, piece := v.carrier(), Piece{Part: Part{Type: v.t}}
	size, _ := v.layout.StoreSize(carrier)
	align := v.align(carrier)
	if v.Kind == ByVal {
		align = v.Align
	}
	if s.rightJustified && 0 < size && size < s.unit {
		piece.InSlot = s.unit - size
	}
	return VAArg{Pieces: []Piece{piece}, IsIndirect: v.Kind == Indirect, Stack: StackSlot{
		Cursor: s.cursor, Size: unitsIn(v.size(carrier), s.unit) * s.unit,
		Align: max(min(align, s.maxAlign), s.unit), Granule: s.unit,
	}}
}
