package passes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/dot"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/verify"
)

// Options says how to run a pipeline.
type Options struct {
	VerifyEach    bool // verify what each pass leaves behind
	IgnoreOptnone bool // transform functions marked optnone too
	// LLVMVersion, if set, is the release that must read the result. The passes add nothing newer, and then
	// [convert.To] rewrites the rest.
	LLVMVersion int
	Watcher     *Watcher // nil unless somebody wants to see the passes at work
}

// Report is what a run has to tell the user.
type Report struct {
	Skipped int      // how many definitions were left alone because they are optnone
	Changed bool     // false if every step that ran was an Edit step, and none made a change
	Notes   []string // lines of the form "pass: text", sorted, each once
}

// Run transforms m, which must be valid. The result doesn't depend on the number of threads.
// A module for a release before [ir.DefaultLLVM] is converted back to it, since passes write what it lacks.
// An error is an [*ir.Error] or a [*Crash], and may leave m half transformed.
func (p Pipeline) Run(m *ir.Module, options Options) (Report, error) {
	release := options.LLVMVersion
	if own := m.Dialect.Release(); own < ir.DefaultLLVM && p.mayTransform() {
		release = cmp.Or(release, own)
	}
	if release == 0 {
		return p.runSteps(m, options)
	}
	if p.mayTransform() {
		convert.ForPasses(m, release)
	}
	report, err := p.runSteps(m, options)
	if err != nil {
		return Report{}, err
	}
	var notes []string
	if options.LLVMVersion == 0 {
		notes, err = convert.Back(m)
	} else {
		notes, err = convert.To(m, release)
	}
	if err == nil && options.VerifyEach {
		if err = irutil.Verify(m); err != nil {
			err = fmt.Errorf("after the conversion for LLVM %d: %w", release, err)
		}
	}
	report.Changed, report.Notes = true, append(report.Notes, notes...)
	return report, err
}

func (p Pipeline) mayTransform() bool {
	readOnly := []string{verify.Pass.Name, dot.CFG.Name, dot.CFGOnly.Name, dot.CallGraph.Name}
	return slices.ContainsFunc(p.steps, func(s step) bool { return !slices.Contains(readOnly, s.pass.Name) })
}

func (p Pipeline) runSteps(m *ir.Module, options Options) (Report, error) {
	if len(p.steps) == 0 {
		return Report{}, nil
	}
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		return Report{}, err
	}
	pm := &manager{
		Context:    pass.Context{Module: m, Layout: layout, IgnoreOptnone: options.IgnoreOptnone},
		verifyEach: options.VerifyEach,
		watcher:    options.Watcher,
		notes:      map[string]bool{},
	}
	var skipped int
	if slices.ContainsFunc(p.steps, func(s step) bool { return !s.pass.Required }) {
		for _, f := range definitions(m) {
			if pm.Skips(f) {
				skipped++
			}
		}
	}
	stages := make([]*stage, len(p.steps))
	for i, step := range p.steps {
		if stages[i], err = pm.setUp(step); err != nil {
			return Report{}, err
		}
	}
	if err := pm.run(stages); err != nil {
		return Report{}, err
	}
	return Report{Skipped: skipped, Changed: pm.changed.Load(), Notes: slices.Sorted(maps.Keys(pm.notes))}, nil
}
