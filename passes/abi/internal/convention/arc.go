package convention

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// arc passes aggregates as words, and marks inreg whatever fits in what is left of eight registers.
type arc struct{}

// arcMaxFields bounds the struct of words that stands for an aggregate. An array of them travels alike.
const arcMaxFields = 1 << 12

func (a arc) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s, free := shapes{layout}, uint64(8)
	result, taken := a.result(s, sig.Result.Type)
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		free -= min(free, taken)
		if taken = 0; !arg.isLoweredPointer() {
			args[i], taken = a.argument(s, arg.Type, free)
		} else if arg.Attrs.Has("inreg") {
			taken = 1
		}
	}
	return result, args
}

// result follows clang, which charges the arguments for the registers of a _Complex.
func (arc) result(s shapes, t *ir.Type) (passing Passing, taken uint64) {
	switch _, isComplex := complexOf(t); {
	case isComplex:
		passing, taken = s.whole(t), unitsIn(s.size(t), 4)
	case s.size(t) > 16:
		passing, taken = s.indirect(t), 1
	default:
		return generic{widestInt: 64}.classify(s, t, Indirect), 0
	}
	passing.Attrs = inReg
	return passing, taken
}

func (arc) argument(s shapes, t *ir.Type, free uint64) (passing Passing, taken uint64) {
	words := unitsIn(s.size(t), 4)
	switch {
	case s.isEmpty(t):
		return Passing{Kind: Ignored}, 0
	case isIntOver(t, 64):
		return Passing{Kind: ByVal, Align: 4}, 0
	case !t.IsAggregate() && words > free:
		return direct(t), 0
	case t.IsInt() && t.Bits() < 32: // clang doesn't count an integer that is extended
		return Passing{Attrs: slices.Concat(inReg, direct(t).Attrs)}, 0
	case !t.IsAggregate():
		return Passing{Attrs: inReg}, words
	case words > arcMaxFields:
		return coerced(ir.ArrayOf(words, ir.I32)), 0
	case words > free:
		return coerced(ir.StructOf(false, slices.Repeat([]*ir.Type{ir.I32}, int(words))...)), 0
	}
	passing = Passing{Kind: Expanded, Attrs: inReg}
	for i := range words {
		passing.Parts = append(passing.Parts, Part{Type: ir.I32, Offset: 4 * i})
	}
	return passing, words
}
