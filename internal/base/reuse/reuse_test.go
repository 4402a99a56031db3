package reuse

import (
	"slices"
	"testing"
)

func TestOldContentIsGone(t *testing.T) {
	for n := range 5 {
		for _, value := range []int{0, 7} {
			old := []int{1, 2, 3}[:1]
			got := Zeroed(old, n)
			if value != 0 {
				got = Filled(old, n, value)
			}
			if want := slices.Repeat([]int{value}, n); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			if n > 0 && (&got[0] == &old[0]) != (n <= cap(old)) {
				t.Errorf("%d elements must be in the old memory exactly if they fit", n)
			}
		}
	}
}

func TestSlabPiecesDoNotOverlap(t *testing.T) {
	var slab Slab[int]
	for n := range 400 {
		piece := slab.Make(n)
		if !slices.Equal(piece, make([]int, n)) || cap(piece) != n {
			t.Fatalf("Make(%d) gave %v, with room for %d", n, piece, cap(piece))
		}
		Filled(piece, n, 1)
	}
}
