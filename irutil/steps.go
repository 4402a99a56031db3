package irutil

import (
	"iter"

	"github.com/gopt/gopt/ir"
)

// Step is what one index of a getelementptr does.
type Step struct {
	// Bytes is the offset of the field if IsField is set, and otherwise what the index is multiplied by.
	Bytes   uint64
	IsField bool
	IsKnown bool     // whether the layout is certain of Bytes
	From    *ir.Type // what the index selects in; nil for the first
	To      *ir.Type // what it selects
}

// Steps yields the place and the effect of each index of a valid getelementptr on elem.
func Steps[V ir.Value](l *Layout, elem *ir.Type, indices []V) iter.Seq2[int, Step] {
	return func(yield func(int, Step) bool) {
		step := Step{To: elem}
		for i, index := range indices {
			if i > 0 {
				step.From, step.To = step.To, step.To.Indexed(index)
			}
			if step.IsField = i > 0 && step.From.Kind() == ir.StructKind; step.IsField {
				field, _ := ir.UniformValue(index).(*ir.ConstInt).Uint64()
				step.Bytes, step.IsKnown = l.FieldOffset(step.From, int(field))
			} else {
				step.Bytes, step.IsKnown = l.AllocSize(step.To)
				if i > 0 && step.From.IsVector() { // lanes are packed, which an index doesn't follow
					size, _ := l.SizeBits(step.To)
					step.IsKnown = step.IsKnown && size == 8*step.Bytes
				}
			}
			if !yield(i, step) {
				return
			}
		}
	}
}
