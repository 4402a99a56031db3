package loopform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Open replaces the phis that have at most one input, such as those of [Close], so that later loops see the values.
func Open(e *irutil.Editor, blocks ...*ir.Block) {
	for _, b := range blocks {
		for _, phi := range b.Phis() {
			switch len(phi.Args) {
			case 0:
				e.Replace(phi, ir.Poison(phi.Typ))
			case 1:
				e.Replace(phi, phi.Args[0])
			}
		}
	}
}
