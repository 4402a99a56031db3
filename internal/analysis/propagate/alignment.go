package propagate

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/ir"
)

// zeroLowBits returns how many low bits of an address are sure to be 0.
func zeroLowBits(pointer ir.Value) int {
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
	return bits.TrailingZeros64(max(align, 1))
}
