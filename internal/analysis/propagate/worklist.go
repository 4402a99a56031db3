package propagate

import (
	"math/bits"

	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/base/reuse"
)

// worklist yields the lowest node first, so that a loop settles before the code after it is looked at.
type worklist struct {
	// levels[0] has a bit for each node, and each further level one for each word below it that is not zero. A back
	// edge may span the whole function, so the way from its target to the next node must not be a scan.
	levels [3][]uint64
}

func (w *worklist) reset(nodes int) {
	for i := range w.levels {
		nodes = (nodes + 63) / 64
		w.levels[i] = reuse.Zeroed(w.levels[i], nodes)
	}
}

func (w *worklist) add(ref essa.Ref) {
	for i := range w.levels {
		word := &w.levels[i][ref>>6]
		old := *word
		if *word |= 1 << (ref & 63); old != 0 {
			return
		}
		ref >>= 6
	}
}

func (w *worklist) take() essa.Ref {
	for top, word := range w.levels[2] {
		if word == 0 {
			continue
		}
		middle := top<<6 + bits.TrailingZeros64(word)
		low := middle<<6 + bits.TrailingZeros64(w.levels[1][middle])
		ref := essa.Ref(low<<6 + bits.TrailingZeros64(w.levels[0][low]))
		if dropLowest(&w.levels[0][low]) && dropLowest(&w.levels[1][middle]) {
			dropLowest(&w.levels[2][top])
		}
		return ref
	}
	return essa.None
}

// dropLowest clears the lowest bit of a word, and reports whether none is left.
func dropLowest(word *uint64) bool {
	*word &= *word - 1
	return *word == 0
}
