package filecheck

import (
	"fmt"
	"slices"
	"sort"
	"strings"
)

// A matcher checks one input. Its methods report whether their checks hold, and record why not.
type matcher struct {
	*options
	variables *variables
	input     string
	folded    string // the input, in lower case if case is ignored
	captured  []span // what the latest match gave to each of its variables
	results   []result
}

// run finds each label first, so that the steps before it can't match beyond it. After a failure, it goes on from the
// next label.
func (m *matcher) run(steps []step) bool {
	passed := true
	rest := span{0, len(m.input)}
	for first := true; len(steps) > 0; first = false {
		last := slices.IndexFunc(steps, func(s step) bool { return s.directive == nil || s.kind == label })
		block := rest
		if d := steps[last].directive; d != nil {
			at, ok := m.expect(d, rest)
			if !ok {
				return false
			}
			block.end = at.end
		}
		if m.scopeVariables && !first {
			m.variables.forgetLocals()
		}
		for _, s := range steps[:last+1] {
			var ok bool
			if block.start, ok = m.matchStep(s, block); !ok {
				passed = false
				break
			}
		}
		steps, rest.start = steps[last+1:], block.end
	}
	return passed
}

// matchStep returns where the step's match ends.
func (m *matcher) matchStep(s step, within span) (end int, ok bool) {
	var nots []*directive
	for before := s.before; len(before) > 0; {
		if before[0].kind == not {
			nots, before = append(nots, before[0]), before[1:]
			continue
		}
		size := 1
		for size < len(before) && before[size].kind == dag {
			size++
		}
		at, ok := m.matchAnyOrder(before[:size], within)
		if !ok || !m.exclude(nots, span{within.start, at.start}) {
			return 0, false
		}
		nots, before, within.start = nil, before[size:], at.end
	}
	if s.directive == nil {
		return within.end, m.exclude(nots, within)
	}
	at, ok := m.matchInOrder(s.directive, within)
	return at.end, ok && m.exclude(nots, span{within.start, at.start})
}

// matchInOrder matches d as often as it asks for, and returns the span of all the matches.
func (m *matcher) matchInOrder(d *directive, within span) (all span, ok bool) {
	for i := range d.count {
		at, ok := m.expect(d, within)
		if !ok {
			if d.count > 1 {
				m.results[len(m.results)-1].message += fmt.Sprintf(" (match %d of %d)", i+1, d.count)
			}
			return span{}, false
		}
		if problem := m.wrongLine(d, span{within.start, at.start}); problem != "" {
			r := m.record(d, misplaced, at, problem)
			r.notes = append(r.notes, note{span{within.start, within.start}, ' ', "the previous match ended here"})
			return span{}, false
		}
		m.recordMatch(d, at)
		if i == 0 {
			all.start = at.start
		}
		all.end, within.start = at.end, at.end
	}
	return all, true
}

// matchAnyOrder gives each directive the first match that overlaps no other's, and returns the span of them all.
func (m *matcher) matchAnyOrder(group []*directive, within span) (all span, ok bool) {
	all = span{within.end, within.start}
	var taken []span // in the order of the input
	for _, d := range group {
		for from := within.start; ; {
			at, ok := m.expect(d, span{from, within.end})
			if !ok {
				return span{}, false
			}
			i := sort.Search(len(taken), func(i int) bool { return at.start < taken[i].end })
			if i < len(taken) && taken[i].start < at.end {
				if m.veryVerbose {
					m.record(d, discarded, at, "discarded: it overlaps an earlier match")
				}
				from = taken[i].end
				continue
			}
			if !m.allowDAGOverlap {
				taken = slices.Insert(taken, i, at)
			}
			m.recordMatch(d, at)
			all = span{min(all.start, at.start), max(all.end, at.end)}
			break
		}
	}
	return all, true
}

// lineEnds makes a newline of each thing that FileCheck counts as one.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// wrongLine says what is wrong, if anything, with the number of lines that d's match skips.
func (m *matcher) wrongLine(d *directive, skipped span) string {
	if d.kind != next && d.kind != empty && d.kind != same {
		return ""
	}
	switch lines := strings.Count(lineEnds.Replace(m.input[skipped.start:skipped.end]), "\n"); {
	case d.kind == same && lines > 0:
		return "is not on the same line as the previous match"
	case d.kind != same && lines == 0:
		return "is on the same line as the previous match"
	case d.kind != same && lines > 1:
		return "is not on the line after the previous match"
	}
	return ""
}

func (m *matcher) exclude(nots []*directive, within span) bool {
	passed := true
	for _, d := range nots {
		switch at, found, err := m.find(d, within); {
		case err != nil:
			m.record(d, missing, within, err.Error())
			passed = false
		case found:
			m.record(d, misplaced, at, "excluded string found in input")
			passed = false
		case m.veryVerbose:
			m.record(d, absent, within, "excluded string not found in input")
		}
	}
	return passed
}

func (m *matcher) expect(d *directive, within span) (span, bool) {
	at, found, err := m.find(d, within)
	if err != nil {
		m.record(d, missing, within, err.Error())
	} else if !found {
		r := m.record(d, missing, within, "expected string not found in input")
		example, _ := d.example()
		if offset, ok := nearest(example, m.input[within.start:within.end]); ok {
			offset += within.start
			r.notes = append(r.notes, note{span{offset, offset}, '?', "possible intended match here"})
		}
	}
	return at, found
}

// find returns the first match of d, and gives values to the variables that it defines.
func (m *matcher) find(d *directive, within span) (at span, found bool, err error) {
	regexp, err := d.compile(m.ignoreCase)
	if err != nil {
		return span{}, false, err
	}
	offsets := regexp.Find(m.input[within.start:within.end], m.folded[within.start:within.end])
	if offsets == nil {
		return span{}, false, nil
	}
	group := func(n int) span { return span{within.start + offsets[2*n], within.start + offsets[2*n+1]} }
	m.captured = m.captured[:0]
	for _, c := range d.captures {
		at := group(c.group)
		m.captured = append(m.captured, at)
		if text := m.input[at.start:at.end]; c.number != nil {
			c.number.value = c.number.format.value(text)
		} else {
			m.variables.strings[c.name] = text
		}
	}
	at = group(0)
	if d.kind == empty {
		at.start++ // the newline in its pattern ends the line before
	}
	return at, true, nil
}

func (m *matcher) recordMatch(d *directive, at span) {
	if m.verbose || m.veryVerbose {
		m.record(d, matched, at, "expected string found in input")
	}
}

// record adds the result of the latest search.
func (m *matcher) record(d *directive, v verdict, at span, message string) *result {
	r := result{directive: d, verdict: v, at: at, message: message}
	_, values := d.example()
	for _, value := range values {
		r.notes = append(r.notes, note{span{at.start, at.start}, ' ', value})
	}
	if v != missing && v != absent {
		for i, c := range d.captures {
			r.notes = append(r.notes, note{m.captured[i], '^', fmt.Sprintf("captured %q", c.name)})
		}
	}
	m.results = append(m.results, r)
	return &m.results[len(m.results)-1]
}
