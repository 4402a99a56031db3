package runner

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A commandLine is shell text that knows which quotes are open at its end,
// so that a path means the same in %s, "%s", '%s' and "$(cat %s)".
type commandLine struct {
	strings.Builder
	closers  []byte // of the open quotes and parentheses, innermost last
	previous byte   // the last character, or 0 if it was escaped
}

func (l *commandLine) innermost() byte {
	if len(l.closers) == 0 {
		return 0
	}
	return l.closers[len(l.closers)-1]
}

func (l *commandLine) writeText(text string) {
	l.WriteString(text)
	for _, c := range []byte(text) {
		switch closer := l.innermost(); {
		case l.previous == '\\' && closer != '\'':
			c = 0
		case closer != 0 && c == closer:
			l.closers = l.closers[:len(l.closers)-1]
		case closer == '\'':
		case c == '`', closer != '"' && (c == '"' || c == '\''):
			l.closers = append(l.closers, c)
		case c == '(' && (closer != '"' || l.previous == '$'):
			l.closers = append(l.closers, ')')
		}
		l.previous = c
	}
}

// writeLiteral adds text in which the shell finds nothing special.
func (l *commandLine) writeLiteral(text string) error {
	quoted, err := syntax.Quote(text, syntax.LangBash)
	if closer := l.innermost(); quoted != text && (closer == '"' || closer == '\'') {
		quoted = string(closer) + quoted + string(closer)
	}
	l.WriteString(quoted)
	l.previous = 0
	return err
}
