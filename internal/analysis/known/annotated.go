package known

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

// Annotated returns what a range attribute or !range says of a parameter, a load or a call, whose type must be tracked.
func Annotated(v ir.Value) intfact.Fact {
	width := v.Type().Scalar().Bits()
	if inst, ok := v.(*ir.Inst); ok && inst.Call == nil {
		return rangeMetadata(inst.Attachments.Get("range"), width)
	}
	annotations := annotation.Of(v)
	fact := rangeMetadata(annotations.Metadata.Get("range"), width)
	if attr, ok := annotations.Attr("range"); ok {
		fact = intfact.Meet(fact, rangeAttribute(attr.Value, width))
	}
	return fact
}

// rangeAttribute reads an argument such as "i8 0, 4".
func rangeAttribute(text string, width int) intfact.Fact {
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(words) != 3 || words[0] != ir.IntType(width).String() {
		return intfact.Full(width)
	}
	lo, isLo := decimal(words[1], width)
	hi, isHi := decimal(words[2], width)
	if !isLo || !isHi {
		return intfact.Full(width)
	}
	return halfOpen(lo, hi)
}

func decimal(text string, width int) (apint.Int, bool) {
	if small, err := strconv.ParseInt(text, 10, 64); err == nil {
		return apint.NewSigned(width, small), true
	}
	if large, ok := new(big.Int).SetString(text, 10); ok {
		return apint.FromBig(width, large), true
	}
	return apint.Int{}, false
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
