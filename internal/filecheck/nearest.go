package filecheck

// nearest returns the start of the part of a line, early in text, that the fewest edits turn into example.
// It finds nothing if more than half of example would have to change.
func nearest(example, text string) (offset int, found bool) {
	const maxExample, maxText = 200, 16 << 10
	example, text = example[:min(len(example), maxExample)], text[:min(len(text), maxText)]

	// Sellers's algorithm: column[i] is the cheapest way for example[:i] to end at the present byte.
	type alignment struct{ edits, start int }
	column := make([]alignment, len(example)+1)
	best := alignment{edits: len(example)/2 + 1}
	for at := range len(text) {
		if at == 0 || text[at-1] == '\n' {
			for i := range column {
				column[i] = alignment{i, at}
			}
		}
		diagonal := column[0]
		column[0].start = at + 1
		for i := range len(example) {
			cheapest := diagonal
			if example[i] != text[at] {
				for _, other := range [...]alignment{column[i], column[i+1]} {
					if other.edits < cheapest.edits {
						cheapest = other
					}
				}
				cheapest.edits++
			}
			diagonal, column[i+1] = column[i+1], cheapest
		}
		if whole := column[len(example)]; whole.edits < best.edits {
			best, found = whole, true
		}
	}
	return best.start, found && example != ""
}
