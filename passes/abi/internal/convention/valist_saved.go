package convention

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// This file has the targets whose va_list is a struct, which also points to where the argument registers were saved.

// locate reads { i32 gp_offset, i32 fp_offset, ptr overflow_arg_area, ptr reg_save_area }.
func (c sysV) locate(v variadic) (VAArg, bool) {
	c.shapes = v.shapes
	arg := slots{cursor: 8, unit: 8, maxAlign: c.maxAlign}.place(variadic{shapes: v.shapes, t: v.t})
	classes := c.classes(v.t)
	if c.size(v.t) > 16 || classes[0] >= x87Class {
		return arg, true
	}
	if v.Kind == Expanded {
		arg.Pieces = []Piece{{Part: v.Parts[0]}, {Part: v.Parts[1], InSlot: 8}}
	}
	ints, sse := int64(count(classes, integerClass)), int64(sseRegisters(classes))
	area := 8 + c.size(ir.Ptr)
	if ints > 0 {
		arg.Banks = append(arg.Banks, Bank{Counter: Part{ir.I32, 0}, Area: area, Scale: 1, Takes: 8 * ints, Limit: 6 * 8})
	}
	if sse > 0 {
		arg.Banks = append(arg.Banks,
			Bank{Counter: Part{ir.I32, 4}, Area: area, Scale: 1, Takes: 16 * sse, Limit: 6*8 + 8*16})
	}
	switch {
	case v.Kind != Expanded:
	case ints == 2:
		arg.Pieces[1].InBank = 8
	case sse == 2:
		arg.Pieces[1].InBank = 16
	case classes[0] == integerClass:
		arg.Pieces[1].Bank = 1
	default:
		arg.Pieces[0].Bank = 1
	}
	return arg, sse == 0 || !v.features.softFloat
}

// locate reads { ptr stack, ptr gr_top, ptr vr_top, i32 gr_offs, i32 vr_offs }, whose counters rise to zero.
func (c aarch64) locate(v variadic) (VAArg, bool) {
	switch {
	case c.isApple:
		return locateOnApple(v)
	case c.isWindows:
		return locateOnWindowsARM64(v)
	}
	arg, carrier := slots{unit: 8, maxAlign: 16}.place(v), v.carrier()
	base := v.firstLeaf(carrier)
	if !base.IsFloat() && !base.IsVector() {
		arg.Banks = []Bank{{
			Counter: Part{ir.I32, 24}, Area: 8, Scale: 1,
			Takes: int64(arg.Stack.Size), Align: int64(arg.Stack.Align), Closes: true,
		}}
		return arg, true
	}
	if carrier.IsAggregate() { // each member has a register
		arg.Pieces, arg.Stack.Align = nil, 8
		if slices.Contains(v.Attrs, alignStack(16)) {
			arg.Stack.Align = 16
		}
		for member := range v.members(carrier) {
			arg.Pieces = append(arg.Pieces, Piece{Part: member, InSlot: member.Offset, InBank: 16 * uint64(len(arg.Pieces))})
		}
	}
	arg.Banks = []Bank{{Counter: Part{ir.I32, 28}, Area: 16, Scale: 1, Takes: 16 * int64(len(arg.Pieces)), Closes: true}}
	return arg, true
}

// locate reads { i64 gpr, i64 fpr, ptr overflow_arg_area, ptr reg_save_area }. The last points to the caller's frame,
// where r2 is at 16 and f0 at 128.
func (systemZ) locate(v variadic) (VAArg, bool) {
	carrier := v.carrier()
	arg := slots{cursor: 16, unit: 8, rightJustified: !carrier.IsVector()}.place(v)
	switch piece := &arg.Pieces[0]; {
	case carrier.IsVector():
	case carrier.IsFloat(): // a short float is at the start of its register
		arg.Banks, piece.InBank = []Bank{{Counter: Part{ir.I64, 8}, Area: 24, Scale: 8, Takes: 1, Limit: 4}}, 128
	default:
		arg.Banks, piece.InBank = []Bank{{Counter: Part{ir.I64, 0}, Area: 24, Scale: 8, Takes: 1, Limit: 5}}, 16+piece.InSlot
	}
	return arg, true
}

// locate reads { i8 gpr, i8 fpr, i16, ptr overflow_arg_area, ptr reg_save_area }. Eight integer registers are saved
// before the float ones, and those as doubles.
func (powerPC32) locate(v variadic) (VAArg, bool) {
	if v.Kind == ByVal {
		v = v.byReference()
	}
	carrier := v.carrier()
	arg := slots{cursor: 4, unit: 4, maxAlign: 8, rightJustified: v.isBigEndian()}.place(v)
	words := int64(arg.Stack.Size / 4)
	bank := Bank{Counter: Part{ir.I8, 0}, Area: 8, Scale: 4, Takes: words, Align: words, Limit: 8, Closes: true}
	arg.Pieces[0].InBank = arg.Pieces[0].InSlot
	if carrier.IsFloat() {
		bank.Counter.Offset, bank.Scale, bank.Takes, bank.Align, arg.Pieces[0].InBank = 1, 8, words/2, 1, 32
	}
	arg.Banks = []Bank{bank}
	return arg, !carrier.IsVector() && (!carrier.IsFloat() || words > 1 && !v.features.softFloat)
}
