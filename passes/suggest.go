package passes

import (
	"fmt"
	"slices"
	"strings"
)

// suggest returns the end of a message about an unknown name: the nearest of the known ones, of which there is
// at least one.
func suggest(name string, known []string) string {
	name = strings.ToLower(name)
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(name, a) - distance(name, b) })
	return fmt.Sprintf("; the nearest is %q", nearest)
}

// distance counts the bytes to insert or delete to turn a into b. With no cheaper way to replace a byte, a name
// is nearer to one that contains it ("fold" and "constfold") than to an unrelated one of its own length.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			cost := min(row[j], row[j+1]) + 1
			if a[i] == b[j] {
				cost = diagonal
			}
			diagonal, row[j+1] = row[j+1], cost
		}
	}
	return row[len(b)]
}
