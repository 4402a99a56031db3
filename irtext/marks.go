package irtext

// markFinder skips text without lexing it. The bytes that matter are rare, so it searches for each kind separately,
// which is vectorised, and remembers where the next one is. It only moves forward.
type markFinder struct {
	next [len(markBytes)]int
}

const markBytes = `{}";/`

// pass finds the first brace, string or comment that starts from at on and before limit. It returns its first byte
// and the offset after it, or else 0 and limit.
func (f *markFinder) pass(src string, at, limit int) (mark byte, end int) {
	nearest := limit
	for i := range f.next {
		if f.next[i] <= at {
			f.next[i] = indexFrom(src, at, markBytes[i])
		}
		nearest = min(nearest, f.next[i])
	}
	if nearest == limit {
		return 0, limit
	}
	switch mark = src[nearest]; mark {
	case '{', '}':
		return mark, nearest + 1
	case '"':
		return mark, min(indexFrom(src, nearest+1, '"')+1, len(src))
	}
	return mark, commentEnd(src, nearest)
}

// closingBrace returns the offset after the brace that closes the one at open.
func (f *markFinder) closingBrace(src string, open int) (end int, closed bool) {
	for at, depth := open+1, 1; at < len(src); {
		var mark byte
		switch mark, at = f.pass(src, at, len(src)); mark {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return at, true
			}
		}
	}
	return len(src), false
}
