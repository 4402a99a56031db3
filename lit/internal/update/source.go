package update

import (
	"math"
	"path/filepath"
	"regexp"
	"strings"
)

const byteOrderMark = "\uFEFF"

// A source is a test without the checks that are to be replaced.
type source struct {
	name        string
	language    *language
	mark        string   // the byte order mark, if any
	newline     string   // for new lines
	lines       []string // each with its ending
	kept        []int    // for each line of the test, its index in lines
	definitions []definition
}

func readSource(path, text string, prefixes []string) *source {
	s := &source{name: filepath.Base(path), language: languageOf(path), newline: "\n"}
	if rest, found := strings.CutPrefix(text, byteOrderMark); found {
		s.mark, text = byteOrderMark, rest
	}
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		s.newline = "\r\n"
	}
	s.strip(text, prefixes)
	s.definitions = s.language.definitions(s.language.mask(strings.Join(s.lines, "")))
	return s
}

// strip drops the comments that are checks, and one empty comment after each run of them.
func (s *source) strip(text string, prefixes []string) {
	directive := regexp.MustCompile(`^[\s;/*!]*(?:` + anyOf(prefixes) + `)(?:[-_](?:` + suffixes + `)(?:-\d+)?)*(?:\{[\w, ]*\})?:`)
	masked := s.language.mask(text)
	afterCheck := false
	for line := range strings.Lines(text) {
		s.kept = append(s.kept, len(s.lines))
		content := strings.TrimRight(line, "\r\n")
		start := len(strings.TrimRight(masked[:len(strings.TrimRight(content, " \t"))], string(inComment)))
		masked = masked[len(line):]
		before, comment := content[:start], content[start:]
		isCheck := directive.MatchString(comment)
		if isCheck {
			before = strings.TrimRight(before+s.language.delimiters(comment), " \t")
		}
		switch {
		case isCheck && before != "":
			s.lines = append(s.lines, before+line[len(content):])
		case !isCheck && (!afterCheck || strings.TrimSpace(content) != s.language.comment):
			s.lines = append(s.lines, line)
		}
		afterCheck = isCheck && before == ""
	}
}

// insert puts as many blocks as their order allows at their definitions. The others go above the next of those, or
// at the end.
func (s *source) insert(blocks []block) string {
	var out strings.Builder
	out.WriteString(s.mark)
	done := 0
	write := func(line int, indent string, blocks ...block) {
		for ; done < line; done++ {
			out.WriteString(s.lines[done])
		}
		if len(blocks) > 0 && done > 0 && !strings.HasSuffix(out.String(), "\n") {
			out.WriteString(s.newline)
		}
		for _, b := range blocks {
			for _, text := range b.lines {
				out.WriteString(strings.TrimRight(indent+s.language.comment+" "+text, " ") + s.newline)
			}
		}
	}
	waiting := 0
	for i, atHome := range blocksAtHome(blocks) {
		if atHome {
			d := s.definitions[blocks[i].place.definition]
			indent := s.lines[d.first][:len(s.lines[d.first])-len(strings.TrimLeft(s.lines[d.first], " \t"))]
			others, own := s.insertionLines(d)
			write(others, indent, blocks[waiting:i]...)
			write(own, indent, blocks[i])
			waiting = i + 1
		}
	}
	write(len(s.lines), "", blocks[waiting:]...)
	return out.String()
}

// blocksAtHome marks the blocks that can stand at their definitions. Functions that are emitted on demand come
// second, since a few instances of one template would displace all the rest.
func blocksAtHome(blocks []block) []bool {
	definitions := make([]int, len(blocks))
	for i, b := range blocks {
		if definitions[i] = b.place.definition; b.place.onDemand {
			definitions[i] = none
		}
	}
	start, low := 0, 0
	for end, fixed := range append(longestRise(definitions), true) {
		if !fixed {
			continue
		}
		high := math.MaxInt
		if end < len(blocks) {
			high = definitions[end]
		}
		for i := start; i < end; i++ {
			if definitions[i] = blocks[i].place.definition; definitions[i] < low || definitions[i] > high {
				definitions[i] = none
			}
		}
		start, low = end+1, high
	}
	return longestRise(definitions)
}

// insertionLines returns where a definition's checks go, and where those of other functions go before them: above
// its comment, unless that opens the file or has RUN lines. Nothing comes between a check with @LINE and its line.
func (s *source) insertionLines(d definition) (others, own int) {
	others, own = d.first, d.checksAt
	hasRun := false
	for others > 0 && strings.HasPrefix(strings.TrimSpace(s.lines[others-1]), s.language.comment) {
		others--
		hasRun = hasRun || strings.Contains(s.lines[others], "RUN:")
		if strings.Contains(s.lines[others], "@LINE") {
			own = others
		}
	}
	if others == 0 || hasRun {
		others = min(d.first, own)
	}
	return others, own
}
