package main

import (
	"fmt"
	"strings"
	"text/scanner"
)

// A lexer holds the next token of the source.
type lexer struct {
	scanner scanner.Scanner
	kind    rune
	token   string
	at      scanner.Position
}

// A sourceError is a fault in the program. It unwinds the parser as a panic, which compile recovers.
type sourceError struct{ error }

func fail(at scanner.Position, format string, args ...any) {
	panic(sourceError{fmt.Errorf("%s: error: %s", at, fmt.Sprintf(format, args...))})
}

func (l *lexer) start(filename, source string) {
	l.scanner.Init(strings.NewReader(source))
	l.scanner.Filename = filename
	l.scanner.Error = func(s *scanner.Scanner, message string) { fail(s.Pos(), "%s", message) }
	l.next()
}

// next moves on, and returns the token that it leaves behind.
func (l *lexer) next() string {
	previous := l.token
	l.kind = l.scanner.Scan()
	l.token, l.at = l.scanner.TokenText(), l.scanner.Position
	for l.kind == '.' && l.scanner.Peek() == '.' {
		l.token += string(l.scanner.Next())
	}
	return previous
}

func (l *lexer) accept(token string) bool {
	if l.token != token {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expect(token string) {
	if !l.accept(token) {
		l.expected("'" + token + "'")
	}
}

func (l *lexer) expected(what string) {
	if l.kind == scanner.EOF {
		fail(l.scanner.Pos(), "expected %s, found the end of the file", what)
	}
	fail(l.at, "expected %s, found %q", what, l.token)
}

func (l *lexer) name() (string, scanner.Position) {
	at := l.at
	if l.kind != scanner.Ident {
		l.expected("a name")
	}
	return l.next(), at
}

// list reads items between commas, and the token that closes them.
func (l *lexer) list(closing string, item func()) {
	for more := l.token != closing; more; more = l.accept(",") {
		item()
	}
	l.expect(closing)
}
