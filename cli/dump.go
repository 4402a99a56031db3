package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// dumper prints the IR around a pass, or how the pass changed it.
type dumper struct {
	m       *ir.Module
	out     io.Writer
	only    []string       // the names of the functions to show; all if empty
	level   []*ir.Function // that the pass is working on; nil for the whole module
	colours bool
	tracker *irdiff.Tracker
}

// wantsColour reports whether a diff is coloured, given the value of -print-changed.
func wantsColour(style string, out io.Writer) bool {
	return strings.HasPrefix(style, "cdiff") || irdiff.WantsColour(out)
}

func (d *dumper) functions() []*ir.Function {
	funcs := d.level
	if funcs == nil {
		funcs = d.m.Funcs
	}
	return slices.DeleteFunc(slices.Clone(funcs), func(f *ir.Function) bool {
		return f.IsDeclaration() || len(d.only) > 0 && !irdiff.IsNamed(f, d.only)
	})
}

func (d *dumper) heading(when, passName string, f *ir.Function) {
	fmt.Fprintf(d.out, "; *** IR Dump %s %s on %s ***\n", when, passName, unitName(f))
}

func (d *dumper) dump(when, passName string) {
	for _, f := range d.functions() {
		d.heading(when, passName, f)
		fmt.Fprint(d.out, irtext.FormatFunc(f))
	}
}

// remember takes the module as it is before the first pass. From then on, each comparison keeps that up to date.
func (d *dumper) remember() {
	if d.tracker == nil {
		d.tracker = irdiff.Track(d.m, d.only)
	}
}

// showChanges gives each function that has a body a heading, and the rest of the module one.
func (d *dumper) showChanges(passName string) {
	var changes []irdiff.Change
	if d.level == nil {
		changes = d.tracker.Changes()
	} else {
		changes = d.tracker.ChangesIn(d.functions())
	}
	var rest strings.Builder
	for _, change := range changes {
		text := change.Unified(irdiff.Style{Context: irdiff.DefaultContext, Colour: d.colours})
		if slices.ContainsFunc(change.Rows, isInBody) {
			f, _ := cmp.Or(change.After, change.Before).(*ir.Function)
			d.heading("After", passName, f)
			fmt.Fprint(d.out, text)
		} else {
			rest.WriteString(text)
		}
	}
	if rest.Len() > 0 {
		d.heading("After", passName, nil)
		fmt.Fprint(d.out, rest.String())
	}
}

func isInBody(row irdiff.Row) bool { return cmp.Or(row.After, row.Before).Block != nil }
