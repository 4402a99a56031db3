package irtext

var isUnmarked = func() (set [256]bool) {
	for c := range set {
		set[c] = c != '{' && c != '}' && c != '"' && c != ';' && c != '/'
	}
	return set
}()

// passMark skips text without lexing it. It finds the first brace, string or comment that starts from at on and before
// limit. It returns its first byte and the offset after it, or else 0 and limit.
func passMark(src string, at, limit int) (mark byte, end int) {
	if at = skipLong(src[:limit], at, &isUnmarked); at == limit {
		return 0, limit
	}
	switch mark = src[at]; mark {
	case '{', '}':
		return mark, at + 1
	case '"':
		return mark, min(indexFrom(src, at+1, '"')+1, len(src))
	}
	return mark, commentEnd(src, at)
}

// closingBrace returns the offset after the brace that closes the one at open.
func closingBrace(src string, open int) (end int, closed bool) {
	for at, depth := open+1, 1; at < len(src); {
		var mark byte
		switch mark, at = passMark(src, at, len(src)); mark {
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
