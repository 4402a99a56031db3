package filecheck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const dumpHelp = `The dump shows the input's lines, with a row under them for each result of a check.

  12:        line 12 of the input
  next:7     the result of the -NEXT directive on line 7 of the check file
  not:imp1   the result of the first -implicit-check-not
  ^~~        a good match (with -v)
  !~~        a match that is excluded or on the wrong line, or that overlaps another -DAG (with -vv)
  X~~        the range of a search that found nothing, which for -NOT is good (with -vv)
  ?          the text nearest to a pattern that wasn't found
  ...        lines left out by -dump-input-filter and -dump-input-context
`

// An annotation is a row under a line of the dump.
type annotation struct {
	note
	label     string
	colour    colour
	isError   bool
	continued bool // it started on an earlier line
}

// annotate returns the annotations of each line, and the width of the longest label.
func annotate(input *source, results []result) (rows map[int][]annotation, width int) {
	rows = map[int][]annotation{}
	for _, res := range results {
		d, v := res.directive, res.verdict
		name := cmp.Or(strings.ToLower(strings.TrimPrefix(string(d.kind), "-")), "check")
		if d.count > 1 {
			name = "count"
		}
		label := fmt.Sprint(name, ":", d.line)
		if d.line == 0 {
			label = name + ":" + d.place.name
		}
		width = max(width, len(label))
		outcome := note{at: res.at, marker: v.marker}
		if v.isError {
			outcome.text = "error: " + res.message
		} else if v == discarded {
			outcome.text = res.message
		}
		for _, n := range append([]note{outcome}, res.notes...) {
			a := annotation{note: n, label: label, colour: v.colour, isError: v.isError}
			if n.marker == '?' {
				a.colour = magenta
			}
			first := input.lineAt(n.at.start)
			rows[first] = append(rows[first], a)
			a.marker, a.text, a.continued = '~', "", true
			for line, last := first+1, input.lineAt(n.at.end-1); line <= last; line++ {
				rows[line] = append(rows[line], a)
			}
		}
	}
	return rows, width
}

func (f dumpFilter) selects(a annotation) bool {
	return f == filterAnnotationFull || !a.continued && (f == filterAnnotation || a.isError)
}

// dump writes the lines that the filter selects, with context lines around them.
func (r reporter) dump(input *source, results []result, filter dumpFilter, context int) {
	rows, width := annotate(input, results)
	lines := len(input.starts())
	if last := input.line(lines - 1); last.start == last.end && rows[lines-1] == nil {
		lines-- // nothing follows the last newline
	}
	width, context = max(width, len(fmt.Sprint(lines))+1), min(context, lines)
	shown := make([]bool, lines)
	for line, marked := 0, 0; line < lines; line++ {
		if filter == filterAll || slices.ContainsFunc(rows[line], filter.selects) {
			for marked = max(marked, line-context); marked < min(lines, line+context+1); marked++ {
				shown[marked] = true
			}
		}
	}
	fmt.Fprintf(r, "\nInput %s, as -dump-input=help explains:\n<<<<<<\n", visible(input.name))
	for index := range lines {
		if !shown[index] {
			if index == 0 || shown[index-1] {
				fmt.Fprintf(r, "%*s\n", width, "...")
			}
			continue
		}
		line := input.line(index)
		fmt.Fprintln(r, r.paint(bold, fmt.Sprintf("%*d:", width-1, index+1)), visible(input.text[line.start:line.end]))
		for _, a := range rows[index] {
			row := fmt.Sprintf("%-*s %s %s", width, a.label, underline(input.text, line, a.at, a.marker), visible(a.text))
			fmt.Fprintln(r, r.paint(a.colour, strings.TrimRight(row, " ")))
		}
	}
	fmt.Fprintln(r, ">>>>>>")
}
