package propagate

import (
	"math/big"
	"strings"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// annotated returns what attributes and metadata say about a parameter, a load or a call.
func (r *Result) annotated(v ir.Value) state {
	t, annotations := v.Type(), annotation.Of(v)
	var outside Summary
	if r.options.Outside != nil {
		outside = r.options.Outside(v)
	}
	switch {
	case t.IsPointer():
		_, nonNull := annotations.Attr("nonnull")
		nonNull = nonNull || annotations.Metadata.Get("nonnull") != nil ||
			annotations.Bytes("dereferenceable") > 0 && !r.options.Evaluator.NullIsValid(t.AddrSpace())
		return state{level: varying, nonNull: nonNull}
	case IsTracked(t):
		attr, hasAttr := annotations.Attr("range")
		if node := annotations.Metadata.Get("range"); node != nil || hasAttr || outside.integer != nil {
			width := t.Scalar().Bits()
			fact := intfact.Meet(rangeAttribute(attr.Value, width), rangeMetadata(node, width))
			if outside.integer != nil {
				fact = intfact.Meet(fact, *outside.integer)
			}
			return r.fromFact(t, fact)
		}
	case r.TracksFloat(t):
		fact := floatfact.OfClasses(formatOf(t), ^annotations.NoFloatClasses())
		if outside.float != nil {
			fact = floatfact.Meet(fact, *outside.float)
		}
		return r.fromFloat(fact)
	}
	return unknown
}

// rangeAttribute reads an argument such as "i8 0, 4".
func rangeAttribute(text string, width int) intfact.Fact {
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(words) != 3 || words[0] != ir.IntType(width).String() {
		return intfact.Full(width)
	}
	lo, isLo := new(big.Int).SetString(words[1], 10)
	hi, isHi := new(big.Int).SetString(words[2], 10)
	if !isLo || !isHi {
		return intfact.Full(width)
	}
	return halfOpen(apint.FromBig(width, lo), apint.FromBig(width, hi))
}

// maxRanges bounds the intervals of a !range, which any number of loads may share.
const maxRanges = 64

func rangeMetadata(node *ir.MDNode, width int) intfact.Fact {
	if node.NumOperands() == 0 || node.NumOperands() > 2*maxRanges {
		return intfact.Full(width)
	}
	fact := intfact.Empty(width)
	for i := 0; i < node.NumOperands(); i += 2 {
		lo, isLo := eval.Int(node.ConstOperand(i))
		hi, isHi := eval.Int(node.ConstOperand(i + 1))
		if !isLo || !isHi || lo.Width() != width || hi.Width() != width {
			return intfact.Full(width)
		}
		fact = intfact.Join(fact, halfOpen(lo, hi))
	}
	return fact
}

func halfOpen(lo, hi apint.Int) intfact.Fact {
	if lo.Eq(hi) {
		return intfact.Full(lo.Width())
	}
	return intfact.HalfOpen(lo, hi)
}
