package irdiff

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// DefaultContext is the number of unchanged lines that diff -u shows around a change.
const DefaultContext = 3

// Style says how a change is written.
type Style struct {
	Context   int
	Colour    bool
	ShowsName bool // after the line numbers of each hunk, as diff -p does
}

// WantsColour reports whether out is a terminal whose user has not asked to do without colour.
func WantsColour(out io.Writer) bool {
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Unified returns the change as the hunks of a unified diff. Lines are counted from the start of the change, and
// unchanged ones are spelled as in the second module.
func (c Change) Unified(style Style) string {
	var out strings.Builder
	line := func(colour, text string) {
		if style.Colour && colour != "" {
			text = "\x1b[" + colour + "m" + text + "\x1b[0m"
		}
		out.WriteString(text + "\n")
	}
	var done, doneBefore, doneAfter int
	for _, h := range hunks(c.Rows, min(style.Context, len(c.Rows))) {
		skipped := h.start - done
		doneBefore, doneAfter, done = doneBefore+skipped, doneAfter+skipped, h.end
		rows := c.Rows[h.start:h.end]
		before, after := countLines(rows)
		heading := fmt.Sprintf("@@ -%s +%s @@", lineRange(doneBefore, before), lineRange(doneAfter, after))
		if doneBefore, doneAfter = doneBefore+before, doneAfter+after; style.ShowsName {
			heading += " " + c.Name
		}
		line("36", heading)
		for _, row := range rows {
			switch {
			case row.IsSame():
				line("", " "+row.After.Text)
			case row.IsRemoved():
				line("31", "-"+row.Before.Text)
			case row.Why != "":
				line("32", "+"+row.After.Text+"  ; "+row.Why)
			default:
				line("32", "+"+row.After.Text)
			}
		}
	}
	return out.String()
}

type hunk struct{ start, end int }

func hunks(rows []Row, context int) (list []hunk) {
	for i, row := range rows {
		if row.IsSame() {
			continue
		}
		around := hunk{max(i-context, 0), min(i+1+context, len(rows))}
		if last := len(list) - 1; last >= 0 && list[last].end >= around.start {
			list[last].end = around.end
		} else {
			list = append(list, around)
		}
	}
	return list
}

func countLines(rows []Row) (before, after int) {
	for _, row := range rows {
		if !row.IsAdded() {
			before++
		}
		if !row.IsRemoved() {
			after++
		}
	}
	return before, after
}

func lineRange(skipped, count int) string {
	switch count {
	case 0:
		return fmt.Sprintf("%d,0", skipped)
	case 1:
		return fmt.Sprint(skipped + 1)
	}
	return fmt.Sprintf("%d,%d", skipped+1, count)
}
