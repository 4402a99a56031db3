package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/term"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// dumper prints the IR around a pass, or how the pass changed it.
type dumper struct {
	m        *ir.Module
	out      io.Writer
	only     []string       // the names of the functions to show; all if empty
	level    []*ir.Function // that the pass is working on; nil for the whole module
	colours  bool
	previous map[*ir.Function]string // nil stands for all that is outside function bodies
}

// wantsColour reports whether a diff is coloured, given the value of -print-changed.
func wantsColour(style string, out io.Writer) bool {
	if strings.HasPrefix(style, "cdiff") {
		return true
	}
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == ""
}

func (d *dumper) functions() []*ir.Function {
	funcs := d.level
	if funcs == nil {
		funcs = d.m.Funcs
	}
	return slices.DeleteFunc(slices.Clone(funcs), func(f *ir.Function) bool {
		return f.IsDeclaration() || len(d.only) > 0 && !slices.Contains(d.only, f.Name)
	})
}

func (d *dumper) heading(when, passName string, f *ir.Function) {
	fmt.Fprintf(d.out, "; *** IR Dump %s %s on %s ***\n", when, passName, unitName(f))
}

func (d *dumper) dump(when, passName string) {
	for _, f := range d.functions() {
		d.heading(when, passName, f)
		fmt.Fprint(d.out, d.text(f))
	}
}

func (d *dumper) text(f *ir.Function) string {
	if f != nil {
		return strings.TrimLeft(irtext.FormatFunc(f), "\n")
	}
	var text strings.Builder
	isInBody := false
	for line := range strings.Lines(irtext.FormatModule(d.m)) {
		if isInBody = isInBody || strings.HasPrefix(line, "define "); !isInBody && line != "\n" && line[0] != ';' {
			text.WriteString(line)
		}
		isInBody = isInBody && line != "}\n"
	}
	return text.String()
}

func (d *dumper) units() []*ir.Function {
	if len(d.only) > 0 || d.level != nil {
		return d.functions()
	}
	return append(d.functions(), nil)
}

// remember takes the text before the first pass. From then on, each comparison keeps it up to date.
func (d *dumper) remember() {
	if d.previous == nil {
		d.previous = map[*ir.Function]string{}
		whole := dumper{m: d.m, only: d.only}
		for _, f := range whole.units() {
			d.previous[f] = d.text(f)
		}
	}
}

func (d *dumper) showChanges(passName string) {
	for _, f := range d.units() {
		if before, after := d.previous[f], d.text(f); before != after {
			d.previous[f] = after
			d.heading("After", passName, f)
			lines := slices.Collect(strings.Lines(udiff.Unified("before", "after", before, after)))
			for _, line := range lines[2:] { // the labels say nothing new
				d.diffLine(strings.TrimSuffix(line, "\n"))
			}
		}
	}
}

var diffColours = map[byte]string{'-': "\x1b[31m", '+': "\x1b[32m", '@': "\x1b[36m"}

func (d *dumper) diffLine(line string) {
	if colour := diffColours[line[0]]; d.colours && colour != "" {
		line = colour + line + "\x1b[0m"
	}
	fmt.Fprintln(d.out, line)
}
