package irdiff

import (
	"slices"
	"sort"
)

// pair is a position on each side.
type pair struct{ a, b int32 }

// keys gives each position of the two sides a hash. Positions may be aligned if theirs are equal and not zero.
type keys struct {
	a, b []uint64
	// mustBeUnique aligns only keys that each side has once, as patience diff does.
	mustBeUnique bool
}

// alignBy aligns two sequences by the first keys, what is left between those pairs by the next keys, and so on.
func alignBy(tiers ...keys) []pair {
	return appendAligned(nil, pair{}, pair{int32(len(tiers[0].a)), int32(len(tiers[0].b))}, tiers)
}

func appendAligned(pairs []pair, from, to pair, tiers []keys) []pair {
	if len(tiers) == 0 || from.a == to.a || from.b == to.b {
		return pairs
	}
	find := commonSubsequence
	if tiers[0].mustBeUnique {
		find = uniqueSubsequence
	}
	start := from
	for _, found := range find(tiers[0].a[from.a:to.a], tiers[0].b[from.b:to.b]) {
		at := pair{start.a + found.a, start.b + found.b}
		pairs = append(appendAligned(pairs, from, at, tiers[1:]), at)
		from = pair{at.a + 1, at.b + 1}
	}
	return appendAligned(pairs, from, to, tiers[1:])
}

// uniquePairs returns the positions of the keys that each side has once, in the order of a.
func uniquePairs(a, b []uint64) (pairs []pair) {
	const absent, repeated = -1, -2
	places := make(map[uint64]pair, len(a))
	for i, key := range a {
		if _, seen := places[key]; seen {
			i = repeated
		}
		places[key] = pair{int32(i), absent}
	}
	for j, key := range b {
		if place, ok := places[key]; ok {
			if place.b != absent {
				j = repeated
			}
			places[key] = pair{place.a, int32(j)}
		}
	}
	for _, key := range a {
		if place := places[key]; key != 0 && place.a >= 0 && place.b >= 0 {
			pairs = append(pairs, place)
		}
	}
	return pairs
}

// uniqueSubsequence returns the most unique pairs that are in order on both sides.
func uniqueSubsequence(a, b []uint64) []pair {
	pairs := uniquePairs(a, b)
	var tails []int // tails[n] ends the best run of n+1 pairs
	previous := make([]int, len(pairs))
	for i, p := range pairs {
		n := sort.Search(len(tails), func(n int) bool { return pairs[tails[n]].b > p.b })
		if n > 0 {
			previous[i] = tails[n-1]
		}
		if n == len(tails) {
			tails = append(tails, i)
		}
		tails[n] = i
	}
	run := make([]pair, len(tails))
	for n := len(tails) - 1; n >= 0; n-- {
		if run[n] = pairs[tails[n]]; n > 0 {
			tails[n-1] = previous[tails[n]]
		}
	}
	return run
}

// maxEdits bounds one search of Myers's algorithm. Then the best path so far is kept, and the next search starts at
// its end, so time is linear however much has changed.
const maxEdits = 128

func commonSubsequence(a, b []uint64) (pairs []pair) {
	for at := (pair{}); int(at.a) < len(a) && int(at.b) < len(b); {
		found, end := searchEdits(a[at.a:], b[at.b:])
		for _, p := range slices.Backward(found) {
			pairs = append(pairs, pair{at.a + p.a, at.b + p.b})
		}
		at = pair{at.a + end.a, at.b + end.b}
	}
	return pairs
}

// searchEdits returns, last first, the pairs on the path that gets furthest, and where it ends.
func searchEdits(a, b []uint64) (found []pair, end pair) {
	// reach[d][i] is how far in a a path gets with d edits, i of them removals; -1 if there is no such path.
	var reach [][]int
	// start returns where such a path stands after its last edit, and how many removals came before that.
	start := func(d, i int) (x, removals int) {
		if d == 0 {
			return 0, 0
		}
		x = -1
		if i < d && reach[d-1][i] >= 0 && reach[d-1][i]+d-2*i <= len(b) {
			x, removals = reach[d-1][i], i
		}
		if i > 0 && reach[d-1][i-1] >= max(x, 0) && reach[d-1][i-1] < len(a) {
			x, removals = reach[d-1][i-1]+1, i-1
		}
		return x, removals
	}
	var bestEdits, bestRemovals int
	for d := 0; d <= maxEdits && int(end.a+end.b) < len(a)+len(b); d++ {
		reach = append(reach, make([]int, d+1))
		for i := range d + 1 {
			x, _ := start(d, i)
			y := x + d - 2*i
			for x >= 0 && x < len(a) && y < len(b) && a[x] == b[y] {
				x, y = x+1, y+1
			}
			// Of paths that get equally far, the one with as many removals as additions stays on course.
			if further := x + y - int(end.a+end.b); x >= 0 && (further > 0 || further == 0 && 2*i <= d) {
				end, bestEdits, bestRemovals = pair{int32(x), int32(y)}, d, i
			}
			reach[d][i] = x
		}
	}
	for d, i := bestEdits, bestRemovals; d >= 0; d-- {
		first, removals := start(d, i)
		for x := reach[d][i] - 1; x >= first; x-- {
			found = append(found, pair{int32(x), int32(x + d - 2*i)})
		}
		i = removals
	}
	return found, end
}
