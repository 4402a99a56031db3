package propagate

import (
	"math/bits"

	"github.com/gopt/gopt/internal/flow"
	"github.com/gopt/gopt/internal/reuse"
)

// worklist yields the lowest node first, so that a loop settles before the code after it is looked at.
type worklist struct {
	words  []uint64
	lowest int // no word before it has a bit set
}

func (w *worklist) reset(nodes int) {
	w.words = reuse.Zeroed(w.words, (nodes+63)/64)
	w.lowest = len(w.words)
}

func (w *worklist) add(ref flow.Ref) {
	w.words[ref>>6] |= 1 << (ref & 63)
	w.lowest = min(w.lowest, int(ref>>6))
}

func (w *worklist) addSpan(first, end flow.Ref) {
	for ref := first; ref < end; ref++ {
		w.add(ref)
	}
}

func (w *worklist) take() flow.Ref {
	for ; w.lowest < len(w.words); w.lowest++ {
		if word := w.words[w.lowest]; word != 0 {
			w.words[w.lowest] = word & (word - 1)
			return flow.Ref(w.lowest<<6 + bits.TrailingZeros64(word))
		}
	}
	return flow.None
}
