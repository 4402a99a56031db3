package loopform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxFunnel bounds the blocks that are searched for the place where a loop's exits meet.
const maxFunnel = 64

// funnel is where the ways out of a loop meet: each stays in the blocks before, or goes back into the loop, until it gets
// to neck. So all other blocks see the loop's values as neck does, and a distant use needs no search back to the exits.
type funnel struct {
	before []*ir.Block
	neck   *ir.Block // nil if there is none nearby
}

// funnelOf searches breadth first, until one block is left to go on from.
func funnelOf(l *irutil.Loop, exits []*ir.Block) funnel {
	seen := slices.Clip(exits)
	for i := 0; len(seen) <= maxFunnel && i < len(seen); i++ {
		if i == len(seen)-1 {
			return funnel{seen[:i], seen[i]}
		}
		for _, succ := range seen[i].Succs() {
			if len(seen) <= maxFunnel && !l.Contains(succ) && !slices.Contains(seen, succ) {
				seen = append(seen, succ)
			}
		}
	}
	return funnel{}
}
