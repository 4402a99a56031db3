package update

import (
	"slices"
	"sort"
)

// longestRise marks a longest subsequence that never falls and has no negative number. Of equals, it takes the one
// that starts first.
func longestRise(numbers []int) []bool {
	var starts []int // starts[n] is the index of the highest start of a rise of n+1 numbers
	next := make([]int, len(numbers))
	for i, number := range slices.Backward(numbers) {
		if number < 0 {
			continue
		}
		n := sort.Search(len(starts), func(n int) bool { return numbers[starts[n]] < number })
		if next[i] = none; n > 0 {
			next[i] = starts[n-1]
		}
		if n == len(starts) {
			starts = append(starts, i)
		}
		starts[n] = i
	}
	marked := make([]bool, len(numbers))
	if len(starts) > 0 {
		for i := starts[len(starts)-1]; i != none; i = next[i] {
			marked[i] = true
		}
	}
	return marked
}
