package convention

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// mips is o32, with slots of 4 bytes, or n32 and n64, with slots of 8. The arguments lie in slots as if they were the
// members of one struct, and the back end puts the first slots in registers. So it alone knows of soft float.
type mips struct{ slot uint64 }

// mipsFor refuses a module whose flag or data layout is for another ABI than the one that llc takes from the triple.
func mipsFor(m *ir.Module, t triple.Triple) Convention {
	rules, name, pointerBits := mips{slot: 4}, "o32", 32
	switch is64 := t.IsArch("mips64"); {
	case t.IsApple(), t.IsWindows(), !is64 && (t.IsN32() || t.Has("gnuabi64", "muslabi64")):
		return nil
	case t.IsN32():
		rules, name = mips{slot: 8}, "n32"
	case is64:
		rules, name, pointerBits = mips{slot: 8}, "n64", 64
	}
	if layout, err := irutil.ParseLayout(m.DataLayout); err == nil && m.DataLayout != "" {
		if bits, _ := layout.PointerBits(0); bits != pointerBits {
			return nil
		}
	}
	if cmp.Or(targetABI(m), name) != name {
		return nil
	}
	return rules
}

func (m mips) isO32() bool { return m.slot == 4 }

func (m mips) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	result, end := m.result(s, sig.Result.Type), uint64(0)
	if result.Kind == Indirect {
		end = m.slot
	}
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		t := arg.Type
		if attr, isByVal := arg.Attrs.Get("byval"); isByVal && attr.Type != nil {
			t = attr.Type
		}
		align := min(max(s.align(t), m.slot), 2*m.slot)
		isMisaligned := end%align != 0
		end = (unitsIn(end, align) + unitsIn(s.size(t), align)) * align
		if !arg.Attrs.Has("inreg") || arg.Type.IsAggregate() || arg.Type.IsVector() {
			args[i] = m.argument(s, arg.Type, isMisaligned)
		}
	}
	return result, args
}

func (m mips) argument(s shapes, t *ir.Type, isMisaligned bool) (passing Passing) {
	_, isComplex := complexOf(t)
	switch {
	case !s.isSized(t):
		return Passing{}
	case s.isEmpty(t):
		return Passing{Kind: Ignored}
	case isComplex && !m.isO32() && t.Member(0).IsFloat():
		passing = Passing{Kind: Expanded, Parts: slices.Collect(s.members(t)), Attrs: inReg}
	case t.IsAggregate(), t.IsVector():
		passing = Passing{Kind: Expanded, Parts: m.slots(s, t), Attrs: inReg}
	case t == ir.I32, t == ir.I64, t == ir.I128: // an unsigned int too, and the others fill their registers
		passing = signExtended()
	default:
		passing = direct(t)
	}
	// The back end aligns o32's scalars itself. Nothing aligns an i128.
	if isMisaligned && (passing.Kind != Direct || !m.isO32() && !t.IsInt()) {
		passing.Padding = intOfSize(m.slot)
	}
	return passing
}

// slots cuts an argument up. On n32 and n64, a double that is the struct's own member stays one.
func (m mips) slots(s shapes, t *ir.Type) []Part {
	parts := m.integers(s.size(t))
	if !m.isO32() && isPlainStruct(t) {
		for member := range s.members(t) {
			if i := member.Offset / m.slot; member.Type == ir.Double && member.Offset%m.slot == 0 && i < mipsMaxSlots {
				parts[i] = member
			}
		}
	}
	return parts
}

// mipsMaxSlots bounds the arguments for one value. Further slots are one array, which lies on the stack as they would.
const mipsMaxSlots = 4096

// integers covers size bytes with an integer for each slot. The last may be narrower.
func (m mips) integers(size uint64) (parts []Part) {
	word, whole := intOfSize(m.slot), size/m.slot
	for i := range min(whole, mipsMaxSlots) {
		parts = append(parts, Part{word, i * m.slot})
	}
	if whole > mipsMaxSlots {
		parts = append(parts, Part{ir.ArrayOf(whole-mipsMaxSlots, word), mipsMaxSlots * m.slot})
	}
	if rest := size % m.slot; rest > 0 {
		parts = append(parts, Part{intOfSize(rest), whole * m.slot})
	}
	return parts
}

func (m mips) result(s shapes, t *ir.Type) Passing {
	_, isComplex := complexOf(t)
	switch {
	case t == ir.I32 && !m.isO32():
		return signExtended()
	case !t.IsAggregate() && !s.isFixedVector(t):
		return direct(t)
	case s.isEmpty(t) && !m.isO32():
		return Passing{Kind: Ignored}
	case isComplex && s.size(t) <= 16:
		return Passing{Kind: Expanded, Parts: slices.Collect(s.members(t))}
	case s.size(t) > 16, m.isO32() && (t.IsAggregate() || t.Elem().IsFloat()):
		return s.indirect(t)
	case isPlainStruct(t) && t.Len() <= 2 && t.Member(0).IsFloat() && t.Member(t.Len()-1).IsFloat():
		return Passing{Kind: Expanded, Parts: slices.Collect(s.members(t)), Attrs: inReg, IsPacked: t.IsPacked()}
	}
	return Passing{Kind: Expanded, Parts: m.integers(s.size(t)), Attrs: inReg}
}

// isPlainStruct is false for the structs that stand for a union or a _Complex.
func isPlainStruct(t *ir.Type) bool {
	_, isComplex := complexOf(t)
	return t.Kind() == ir.StructKind && !t.IsUnion() && !isComplex
}

func signExtended() Passing { return Passing{Attrs: []ir.Attr{{Name: "signext"}}} }

// locate reads a va_list that is a plain pointer. It fails for a float that C would promote, if that is at one end of
// a saved register and at the other of a stack slot.
func (m mips) locate(v variadic) (VAArg, bool) {
	stack := slots{unit: m.slot, maxAlign: 2 * m.slot, rightJustified: v.isBigEndian() && v.Kind == Direct}
	if v.t == ir.I128 {
		stack.maxAlign = 8
	}
	arg := stack.place(v)
	if part, isComplex := complexOf(v.t); isComplex && part == ir.Float && !m.isO32() { // each half has a slot
		arg.Pieces, arg.Stack.Size = []Piece{{Part: v.Parts[0]}, {Part: v.Parts[1], InSlot: m.slot}}, 2*m.slot
	}
	return arg, !stack.rightJustified || !v.t.IsFloat() || v.size(v.t) >= m.slot
}
