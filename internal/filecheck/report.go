package filecheck

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A result is the outcome of one search.
type result struct {
	directive *directive
	verdict   verdict
	at        span // the match, or else the range searched
	message   string
	notes     []note
}

// A note points into the input.
type note struct {
	at     span
	marker byte // in the dump
	text   string
}

// A verdict is a kind of result, and how it is shown.
type verdict struct {
	isError bool
	marker  byte
	colour  colour
	where   string
}

var (
	matched   = verdict{false, '^', green, "found here"}
	discarded = verdict{false, '!', cyan, "found here"}
	absent    = verdict{false, 'X', green, "scanning from here"}
	misplaced = verdict{true, '!', red, "found here"}
	missing   = verdict{true, 'X', red, "scanning from here"}
)

// A colour is the parameter of a terminal's escape sequence.
type colour string

const (
	bold    colour = "1"
	red     colour = "1;31"
	green   colour = "1;32"
	magenta colour = "1;35"
	cyan    colour = "1;36"
)

// A reporter writes messages in the form that compilers use, which editors can follow.
type reporter struct {
	io.Writer
	coloured bool
}

func (r reporter) paint(c colour, text string) string {
	if !r.coloured {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

// visible keeps text from driving the terminal, and keeps its number of runes.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return '␀' + r
		case unicode.IsControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// underline returns a marker under the start of at, and tildes under the rest of it, for a line of text.
func underline(text string, line, at span, marker byte) string {
	start := max(at.start, line.start)
	width := utf8.RuneCountInString(text[start:max(start, min(at.end, line.end))])
	return strings.Repeat(" ", utf8.RuneCountInString(text[line.start:start])) + string(marker) + strings.Repeat("~", max(0, width-1))
}

func (r reporter) heading(p place, severity string, c colour, message string) (line span) {
	index := p.lineAt(p.offset)
	line = p.line(index)
	position := fmt.Sprintf("%s:%d:%d:", visible(p.name), index+1, p.offset-line.start+1)
	fmt.Fprintln(r, r.paint(bold, position), r.paint(c, severity+":"), visible(message))
	return line
}

// excerpt writes a message and the line that it is about, with size bytes underlined.
func (r reporter) excerpt(p place, size int, severity string, c colour, message string) {
	const reach = 200 // a line can be many MB long
	line := r.heading(p, severity, c, message)
	line = span{max(line.start, p.offset-reach), min(line.end, p.offset+reach)}
	fmt.Fprintln(r, visible(p.text[line.start:line.end]))
	fmt.Fprintln(r, r.paint(green, underline(p.text, line, span{p.offset, p.offset + size}, '^')))
}

func (r reporter) fault(err error) {
	if placed, ok := errors.AsType[placedError](err); ok {
		r.excerpt(placed.place, 0, "error", red, err.Error())
	} else {
		fmt.Fprintln(r, "gopt-filecheck:", r.paint(red, "error:"), visible(err.Error()))
	}
}

func (r reporter) result(input *source, res result) {
	severity, size := "remark", 0
	if res.verdict.isError {
		severity = "error"
	}
	if res.verdict.marker != missing.marker {
		size = res.at.end - res.at.start
	}
	r.excerpt(res.directive.place, 0, severity, res.verdict.colour, res.directive.name+": "+res.message)
	r.excerpt(place{input, res.at.start}, size, "note", bold, res.verdict.where)
	for _, n := range res.notes {
		if p := (place{input, n.at.start}); n.marker == ' ' && n.at.start == res.at.start {
			r.heading(p, "note", bold, n.text)
		} else {
			r.excerpt(p, n.at.end-n.at.start, "note", bold, n.text)
		}
	}
}
