package loopform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxRounds bounds how often [Rewrite] finds the loops, and so how many levels of one nest it can change.
const maxRounds = 8

// Rewrite keeps a pass that changes the control flow of many loops linear. It simplifies the loops and visits each once,
// inner ones first. visit reports whether it changed an edge. The loops around such a loop then wait for the next round,
// since their Blocks are out of date, while all others are visited in this one. New loops may be visited too, and
// none that is taller than [MaxLevels] is.
//
// visit may change the edges that leave the loop's blocks and its preheader, add blocks, and erase the loop's own. It must
// not sync, nor ask the editor for its CFG, Dom or Loops. For dominance among the loop's blocks it has dom, which is the
// tree at the start of the round. A loop may not be simple, and an earlier visit may have made it unreachable.
func Rewrite(e *irutil.Editor, visit func(l *irutil.Loop, dom *irutil.DomTree) (changedEdges bool)) {
	var visited map[*ir.Block]bool // by header
	for range maxRounds {
		loops := Simplify(e)
		if len(loops) == 0 {
			return
		}
		dom := e.DomSnapshot()
		var waiting map[*irutil.Loop]bool
		for _, l := range loops {
			if (waiting[l] || !visited[l.Header] && !IsTallerThan(l, MaxLevels) && visit(l, dom)) && l.Parent != nil {
				if waiting == nil {
					waiting = map[*irutil.Loop]bool{}
				}
				waiting[l.Parent] = true
			}
		}
		if waiting == nil {
			return
		}
		if visited == nil {
			visited = map[*ir.Block]bool{}
		}
		for _, l := range loops {
			visited[l.Header] = visited[l.Header] || !waiting[l]
		}
	}
}
