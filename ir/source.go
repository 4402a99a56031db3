package ir

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pos is a place in a module's source: its byte offset plus one. Lines are counted only for an error.
type Pos uint32

// NoPos is the position of what was not read from text.
const NoPos Pos = 0

// Source is the text that a module was read from.
type Source struct {
	Name string
	Text string
}

// Error is a fault in a module, with its place in the source if it has one.
type Error struct {
	File         string
	Line, Column int // from 1, the column in bytes; 0 without a position
	Message      string
	// Excerpt is the source line, shortened if it is long, and below it a caret. It may be empty.
	Excerpt string
}

// Error formats the fault as compilers do.
func (e *Error) Error() string {
	place := Printable(e.File)
	if e.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", place, e.Line, e.Column)
	}
	text := strings.TrimPrefix(place+": error: ", ": ") + e.Message
	if e.Excerpt != "" {
		text += "\n" + e.Excerpt
	}
	return text
}

const (
	excerptReach = 70  // bytes of a line shown on each side of the caret
	messageReach = 250 // bytes kept of each end of a message that quotes a huge name or type
)

// ErrorAt returns the error with this message at pos.
func (s Source) ErrorAt(pos Pos, message string) *Error {
	if len(message) > 2*messageReach {
		message = message[:messageReach] + "..." + message[len(message)-messageReach:]
	}
	err := &Error{File: s.Name, Message: Printable(message)}
	if pos == NoPos || int(pos)-1 > len(s.Text) {
		return err
	}
	before, after := s.Text[:pos-1], s.Text[pos-1:]
	err.Line = strings.Count(before, "\n") + 1
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ = strings.Cut(after, "\n")
	err.Column = len(before) + 1
	if len(before) > excerptReach {
		before = "..." + before[len(before)-excerptReach:]
	}
	if len(after) > excerptReach {
		after = after[:excerptReach] + "..."
	}
	before, after = Printable(before), Printable(strings.TrimSuffix(after, "\r"))
	err.Excerpt = before + after + "\n" + strings.Repeat(" ", utf8.RuneCountInString(before)) + "^"
	return err
}

// Printable replaces the characters with which input could steer the terminal that shows a message.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case !unicode.IsPrint(r):
			return utf8.RuneError
		}
		return r
	}, text)
}
