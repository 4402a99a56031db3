package irtext

import (
	"fmt"
	"strconv"
	"strings"
)

func (l *lexer) isWord(word string) bool { return l.kind == tokWord && l.text == word }

// startsLine reports whether a line break lies before the current token.
func (l *lexer) startsLine() bool { return strings.ContainsAny(l.src[l.lastEnd:l.start], "\r\n") }

func (l *lexer) accept(kind tokenKind) bool {
	if l.kind != kind {
		return false
	}
	l.next()
	return true
}

func (l *lexer) acceptWord(word string) bool { return l.isWord(word) && l.accept(tokWord) }

// acceptOneOf consumes and returns the current word if it is among words, and otherwise returns "".
func (l *lexer) acceptOneOf(words ...string) string {
	if l.kind == tokWord {
		for _, word := range words {
			if l.text == word {
				l.next()
				return word
			}
		}
	}
	return ""
}

func (l *lexer) expect(mark tokenKind) {
	if l.kind != mark {
		l.failExpected("'" + string(mark) + "'")
	}
	l.next()
}

func (l *lexer) expectWord(word string) {
	if !l.acceptWord(word) {
		l.failExpected("'" + word + "'")
	}
}

// take consumes a token of one kind and returns its text or number.
func (l *lexer) take(kind tokenKind, what string) name {
	if l.kind != kind {
		l.failExpected(what)
	}
	taken := l.name
	l.next()
	return taken
}

func (l *lexer) stringLiteral() string { return l.take(tokString, "a string").text }

// unsigned reads a number of at most limit.
func (l *lexer) unsigned(what string, limit uint64) uint64 {
	text, base := l.text, 10
	if hex, ok := strings.CutPrefix(text, "u0x"); ok && l.kind == tokWord {
		text, base = hex, 16
	} else if l.kind != tokInt || text[0] == '-' {
		l.failExpected(what)
	}
	n, err := strconv.ParseUint(text, base, 64)
	if err != nil || n > limit {
		l.fail(fmt.Sprintf("%s is past the limit of %d for %s", l.text, limit, what))
	}
	l.next()
	return n
}

// list calls item for each member of a comma-separated list, and consumes the closing mark.
func (l *lexer) list(closing tokenKind, item func()) {
	if l.accept(closing) {
		return
	}
	for item(); l.accept(','); {
		item()
	}
	if !l.accept(closing) {
		l.failExpected("',' or '" + string(closing) + "'")
	}
}

// balanced consumes a parenthesised group and returns its inside on one line, without comments.
func (l *lexer) balanced() string {
	var text []byte
	open := l.start
	l.expect('(')
	for depth := 1; ; l.next() {
		switch l.kind {
		case '(':
			depth++
		case ')':
			depth--
		case tokEOF:
			failAt(open, "this parenthesis is never closed")
		}
		if depth == 0 {
			l.next()
			return string(text)
		}
		text = l.appendToken(text)
	}
}

// appendToken adds the current token to text, after one space if the source has any.
func (l *lexer) appendToken(text []byte) []byte {
	if len(text) > 0 && l.start > l.lastEnd {
		text = append(text, ' ')
	}
	return append(text, l.spelling()...)
}
