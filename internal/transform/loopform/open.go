package loopform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Open replaces the phis of exit blocks that have at most one input, so that later loops see the values themselves.
func Open(e *irutil.Editor, exits ...*ir.Block) {
	for _, exit := range exits {
		for _, phi := range exit.Phis() {
			switch len(phi.Args) {
			case 0:
				e.Replace(phi, ir.Poison(phi.Typ))
			case 1:
				e.Replace(phi, phi.Args[0])
			}
		}
	}
}
