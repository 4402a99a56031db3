package filecheck

import (
	"sort"
	"strings"
)

// A source is the check file or the input.
type source struct {
	name, text string
	lineStarts []int // filled on first use
}

// A place is an offset in a source.
type place struct {
	*source
	offset int
}

// A placedError is a fault in a check.
type placedError struct {
	place place
	error
}

func (e placedError) Unwrap() error { return e.error }

// A span is a range of offsets in the input.
type span struct{ start, end int }

// newSource removes the differences in white space that checks ignore.
func newSource(name string, data []byte, strictWhitespace bool) *source {
	var text strings.Builder
	text.Grow(len(data))
	for i, b := range data {
		switch {
		case b == '\r' && i+1 < len(data) && data[i+1] == '\n':
		case strictWhitespace || !isBlank(b):
			text.WriteByte(b)
		case i == 0 || !isBlank(data[i-1]):
			text.WriteByte(' ')
		}
	}
	return &source{name: name, text: text.String()}
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' }

func trimBlanks(text string) string { return strings.Trim(text, " \t") }

// lineAt returns the index, from 0, of the line that holds an offset.
func (s *source) lineAt(offset int) int {
	return sort.SearchInts(s.starts(), offset+1) - 1
}

// line returns the span of a line without its newline.
func (s *source) line(index int) span {
	starts := s.starts()
	if index+1 == len(starts) {
		return span{starts[index], len(s.text)}
	}
	return span{starts[index], starts[index+1] - 1}
}

func (s *source) starts() []int {
	if s.lineStarts == nil {
		start := 0
		for line := range strings.SplitSeq(s.text, "\n") {
			s.lineStarts = append(s.lineStarts, start)
			start += len(line) + 1
		}
	}
	return s.lineStarts
}
