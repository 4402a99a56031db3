package known

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// Address returns what its alignment says of a pointer as an integer of some width.
func Address(pointer ir.Value, width int) intfact.Fact {
	var align uint64
	switch p := pointer.(type) {
	case *ir.Variable:
		align = p.Align.Bytes()
	case *ir.Param:
		align = annotation.Of(p).Bytes("align")
	case *ir.Inst:
		if align = annotation.Of(p).Bytes("align"); p.Op == ir.OpAlloca {
			align = p.Align.Bytes()
		}
	}
	return intfact.Aligned(width, min(bits.TrailingZeros64(max(align, 1)), width))
}
