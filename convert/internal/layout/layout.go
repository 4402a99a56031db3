// Package layout writes the data layout that a release's own target has, and keeps the sizes, offsets and alignments
// that the module depends on. llc compiles by its target's layout, whatever the module says.
package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Convert gives a module without a data layout none, but holds it to the one that its triple implied.
func Convert(j *job.Job) {
	m := j.Module
	checkTarget(j)
	target := targetOf(m)
	checkPassing(j, target)
	text := cmp.Or(m.DataLayout, impliedLayout(j, target))
	if text == "" {
		return
	}
	old := entries(strings.Split(text, "-"))
	converted := slices.Clone(old).forTarget(target, j.Release).readable(j)
	if slices.Equal(old, converted) {
		return
	}
	from, err := irutil.ParseLayout(text)
	if err != nil {
		j.Refusef(j.PlaceOfString(text), "%v", err)
		return
	}
	to, _ := irutil.ParseLayout(converted.String()) // its entries are the old ones and the table's
	if m.DataLayout != "" {
		m.DataLayout = converted.String()
	}
	if !slices.Equal(old.ofTypes(), converted.ofTypes()) {
		keepShapes(j, from, to, old.nearestRelease(target, j.Release))
	}
	if target.Arch == "x86_64" && !target.IsWindows() && old.index("i128:") < 0 != (converted.index("i128:") < 0) {
		checkWideArguments(j)
	}
}

func targetOf(m *ir.Module) triple.Triple { return triple.Parse(triple.Normalize(m.Triple)) }

// impliedLayout returns the layout of the module's triple in the release that it is taken to come from, or "".
func impliedLayout(j *job.Job, target triple.Triple) string {
	text, ok := irutil.TripleLayout(j.Module.Triple, feature.Newest)
	if !ok {
		return ""
	}
	return entries(strings.Split(text, "-")).forTarget(target, source(j)).String()
}

func checkTarget(j *job.Job) {
	if row := feature.OfTarget(j.Module.Triple); !row.In(j.Release) {
		j.Lacks(j.PlaceOfString(j.Module.Triple), "the target "+j.Module.Triple, row)
	}
}

// eachInst visits the instructions in the order of the text.
func eachInst(m *ir.Module, visit func(*ir.Inst)) {
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			visit(inst)
		}
	}
}
