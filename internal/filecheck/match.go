package filecheck

import (
	"fmt"
	"slices"
	"strings"
)

// A matcher checks one input.
type matcher struct {
	input     string
	variables map[string]string
}

// run finds each label first, so that the steps before it can't match beyond it.
func (m *matcher) run(steps []step) error {
	rest := span{0, len(m.input)}
	for len(steps) > 0 {
		last := slices.IndexFunc(steps, func(s step) bool { return s.directive == nil || s.kind == label })
		end, err := m.matchInOrder(steps[last].directive, rest)
		if err != nil {
			return err
		}
		block := span{rest.start, end.end}
		for _, s := range steps[:last+1] {
			if block.start, err = m.matchStep(s, block); err != nil {
				return err
			}
		}
		steps, rest.start = steps[last+1:], end.end
	}
	return nil
}

// matchStep returns where the step's match ends.
func (m *matcher) matchStep(s step, within span) (int, error) {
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
		at, err := m.matchAnyOrder(before[:size], within)
		if err != nil {
			return 0, err
		}
		if err := m.exclude(nots, span{within.start, at.start}); err != nil {
			return 0, err
		}
		nots, before, within.start = nil, before[size:], at.end
	}
	at, err := m.matchInOrder(s.directive, within)
	if err != nil {
		return 0, err
	}
	skipped := span{within.start, at.start}
	if s.directive != nil {
		if err := m.checkLine(s.directive, skipped); err != nil {
			return 0, err
		}
	}
	return at.end, m.exclude(nots, skipped)
}

// matchInOrder matches d as often as it asks for. A nil d matches the end.
func (m *matcher) matchInOrder(d *directive, within span) (span, error) {
	if d == nil {
		return span{within.end, within.end}, nil
	}
	all, err := m.expect(d, within)
	for i := 1; i < d.count && err == nil; i++ {
		var at span
		at, err = m.expect(d, span{all.end, within.end})
		all.end = at.end
	}
	return all, err
}

// matchAnyOrder gives each directive the first match that overlaps no other's, and returns the span of them all.
func (m *matcher) matchAnyOrder(group []*directive, within span) (span, error) {
	var taken []span // in the order of the input
	for _, d := range group {
		at, err := m.expect(d, within)
		i := 0
		for ; err == nil && i < len(taken) && taken[i].start < at.end; i++ {
			if at.start < taken[i].end {
				at, err = m.expect(d, span{taken[i].end, within.end})
			}
		}
		if err != nil {
			return span{}, err
		}
		taken = slices.Insert(taken, i, at)
	}
	return span{taken[0].start, taken[len(taken)-1].end}, nil
}

func (m *matcher) checkLine(d *directive, skipped span) error {
	lines := strings.Count(m.input[skipped.start:skipped.end], "\n")
	if (d.kind == next || d.kind == empty) && lines != 1 || d.kind == same && lines != 0 {
		problem := fmt.Sprintf("it matches %d lines after the previous match, which ends", lines)
		return m.mismatch(d, problem, skipped.start)
	}
	return nil
}

func (m *matcher) exclude(nots []*directive, within span) error {
	for _, d := range nots {
		at, found, err := m.find(d, within)
		if err != nil {
			return err
		}
		if found {
			return m.mismatch(d, "excluded text found", at.start)
		}
	}
	return nil
}

func (m *matcher) expect(d *directive, within span) (span, error) {
	at, found, err := m.find(d, within)
	if err == nil && !found {
		err = m.mismatch(d, "not found in a search that starts", within.start)
	}
	return at, err
}

func (m *matcher) find(d *directive, within span) (span, bool, error) {
	at, found, err := d.pattern.find(m.input[within.start:within.end], m.variables)
	if err != nil {
		return span{}, false, fmt.Errorf("%s: %w", d.source, err)
	}
	if d.kind == empty {
		at.start++ // the newline in its pattern ends the line before
	}
	return span{within.start + at.start, within.start + at.end}, found, nil
}

// mismatch describes a failed check, with the variables that it uses and the input around offset.
func (m *matcher) mismatch(d *directive, problem string, offset int) error {
	const linesBefore, linesAfter = 5, 20
	var detail strings.Builder
	for _, piece := range d.pattern {
		if value, ok := m.variables[piece.uses]; ok {
			fmt.Fprintf(&detail, "\nwith %s = %q", piece.uses, value)
		}
	}
	line := strings.Count(m.input[:offset], "\n")
	lines := strings.Split(m.input, "\n")
	for i := max(0, line-linesBefore); i < min(len(lines), line+linesAfter); i++ {
		mark := ' '
		if i == line {
			mark = '>'
		}
		fmt.Fprintf(&detail, "\n%c%5d | %s", mark, i+1, lines[i])
	}
	return fmt.Errorf("%s\n%w: %s on input line %d%s", d.source, ErrMismatch, problem, line+1, detail.String())
}
