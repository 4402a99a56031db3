package irtest

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/testing/interp"
)

// simplifications make a line simpler, so that others can go: a branch takes one way, and a value is a constant.
var simplifications = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`br i1 \S+ label (\S+), label \S+`), "br label $1"},
	{regexp.MustCompile(`br i1 \S+ label \S+, label (\S+)`), "br label $1"},
	{regexp.MustCompile(`= (?:phi|load|call|select i1 \S+) (i\d+)[ ,].*`), "= or $1 0, 0"},
}

// shrink drops what a failure doesn't need. Uses follow definitions, so it goes backward.
func (s suite) shrink(text string, failure error, transform Transform) (string, error) {
	lines, progress := slices.Collect(strings.Lines(text)), true
	try := func(from, to int, replacement ...string) bool {
		shorter := slices.Concat(lines[:from], replacement, lines[to:])
		_, err := s.checkText(strings.Join(shorter, ""), transform)
		if err == nil || errors.Is(err, errBadInput) ||
			errors.Is(err, interp.ErrUnsupported) && !errors.Is(failure, interp.ErrUnsupported) {
			return false
		}
		lines, failure, progress = shorter, err, true
		return true
	}
	for progress {
		progress = false
		for i := len(lines) - 1; i >= 0; i-- {
			if try(i, endOfItem(lines, i)) {
				continue
			}
			for _, rule := range simplifications {
				if simpler := rule.pattern.ReplaceAllString(lines[i], rule.replacement); simpler != lines[i] && try(i, i+1, simpler) {
					break
				}
			}
		}
	}
	return strings.Join(lines, ""), failure
}

// endOfItem returns the end of the function, block or single line that starts at line i.
func endOfItem(lines []string, i int) int {
	switch {
	case strings.HasPrefix(lines[i], "define"):
		return i + 1 + slices.Index(lines[i:], "}\n")
	case strings.HasSuffix(lines[i], ":\n"):
		return i + 1 + slices.IndexFunc(lines[i+1:], func(line string) bool { return !strings.HasPrefix(line, " ") })
	}
	return i + 1
}
