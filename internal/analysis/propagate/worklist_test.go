package propagate

import (
	"testing"

	"github.com/gopt/gopt/internal/analysis/essa"
)

func TestWorklistYieldsTheLowestNodeOnce(t *testing.T) {
	var w worklist
	w.reset(600_000)
	for _, ref := range []essa.Ref{599_999, 64, 4096, 63, 64, 262_144} {
		w.add(ref)
	}
	for _, want := range []essa.Ref{63, 64, 4096, 0, 262_144, 599_999, essa.None} {
		if want == 0 {
			w.add(0)
		}
		if got := w.take(); got != want {
			t.Fatalf("got node %d, want %d", got, want)
		}
	}
}
