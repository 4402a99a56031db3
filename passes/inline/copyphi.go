package inline

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

func (c *copier) copyPhi(phi *ir.Inst) {
	if sole := c.flow.soleInput(phi, c.mapper.Value); sole != nil {
		c.mapper.Map(phi, sole)
		return
	}
	clone := c.clone(phi)
	if c.s.heads(phi.Parent) {
		// Until it has all its inputs it is no phi, so that no fold draws a conclusion from some of them.
		clone.Op, clone.Args, clone.Blocks = ir.OpInvalid, clone.Args[:0], clone.Blocks[:0]
		c.phis = append(c.phis, pending{phi, clone})
	} else {
		c.fillPhi(phi, clone)
	}
	c.e.Insert(clone, c.at)
}

func (c *copier) fillPhi(phi, clone *ir.Inst) {
	clone.Op, clone.Args, clone.Blocks = ir.OpPhi, clone.Args[:0], clone.Blocks[:0]
	for i, from := range phi.Blocks {
		tail := c.places[from.ID].tail
		// A switch that has become a branch keeps one of its edges to the block.
		if c.flow.takes(from, phi.Parent) && (c.flow.blocks[from.ID].only == nil || !hasTwin(phi, i)) {
			clone.Args, clone.Blocks = append(clone.Args, c.mapper.Value(phi.Args[i])), append(clone.Blocks, tail)
		}
	}
}

// hasTwin reports whether an earlier input of a phi comes from the same block.
func hasTwin(phi *ir.Inst, i int) bool {
	return len(phi.Blocks[i].Succs()) > 1 && slices.Contains(phi.Blocks[:i], phi.Blocks[i])
}
