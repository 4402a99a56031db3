package passes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/internal/analysis/callgraph"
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

// Crash is the error for a pass that panicked. The module is then in no usable state.
type Crash struct {
	Pass     string
	Function string // such as @main; empty if the pass was not working on one function
	Cause    string
	Stack    string
}

func (c *Crash) Error() string {
	return fmt.Sprintf("internal error in %s: %s", activity(c.Pass, c.Function), c.Cause)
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
	notes, err := convert.To(m, release)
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
	l := &loop{
		Context:    pass.Context{Module: m, Layout: layout, IgnoreOptnone: options.IgnoreOptnone},
		verifyEach: options.VerifyEach,
		watcher:    options.Watcher,
		notes:      map[string]bool{},
	}
	var skipped int
	if slices.ContainsFunc(p.steps, func(s step) bool { return !s.pass.Required }) {
		for _, f := range definitions(m) {
			if l.Skips(f) {
				skipped++
			}
		}
	}
	stages := make([]*stage, len(p.steps))
	for i, step := range p.steps {
		if stages[i], err = l.setUp(step); err != nil {
			return Report{}, err
		}
	}
	if err := l.run(stages); err != nil {
		return Report{}, err
	}
	return Report{Skipped: skipped, Changed: l.changed.Load(), Notes: slices.Sorted(maps.Keys(l.notes))}, nil
}

// loop is one run of a pipeline on a module.
type loop struct {
	pass.Context // what the contexts of all stages share
	verifyEach   bool
	watcher      *Watcher
	changed      atomic.Bool
	newAttrs     sync.Map // by function, until no thread reads the old ones

	noting sync.Mutex
	notes  map[string]bool
}

// stage is a step that has been set up for this module.
type stage struct {
	pass.Runner
	name     string
	text     string // with its parameters
	walk     int
	required bool
	context  pass.Context
}

// run takes each function through as many passes as it can in one go, while the function is in the cache. Only a step
// that runs alone makes the threads wait for each other.
func (l *loop) run(stages []*stage) (err error) {
	for len(stages) > 0 && err == nil {
		first := stages[0]
		if first.walk == 0 || first.Module != nil {
			err = l.runBatch(cutWhile(&stages, func(last, next *stage) bool {
				return last.Finish == nil && next.walk == 0 && next.Globals == nil && next.Module == nil
			}), nil)
		} else {
			err = l.walk(cutWhile(&stages, func(_, next *stage) bool { return next.walk == first.walk && next.Module == nil }))
		}
	}
	return err
}

// cutWhile takes the first stage off a list, and each further one that joins the last.
func cutWhile(stages *[]*stage, joins func(last, next *stage) bool) []*stage {
	all, n := *stages, 1
	for n < len(all) && joins(all[n-1], all[n]) {
		n++
	}
	*stages = all[n:]
	return all[:n]
}

// walk takes the call graph bottom-up: one level after another goes through all the stages.
func (l *loop) walk(stages []*stage) error {
	finished := map[*ir.Function]bool{}
	for _, s := range stages {
		s.context.Finished = finished
		if err := l.applyToModule(s, s.Globals); err != nil {
			return err
		}
	}
	for _, level := range callgraph.New(l.Module).Levels() {
		for rest := stages; len(rest) > 0; {
			if err := l.runBatch(cutWhile(&rest, func(last, _ *stage) bool { return last.Finish == nil }), level); err != nil {
				return err
			}
		}
		for _, f := range level {
			finished[f] = true
		}
	}
	for _, s := range stages {
		if s.End != nil {
			end := &stage{Runner: pass.Runner{Module: s.End}, name: s.name, required: true, context: s.context}
			if err := l.runBatch([]*stage{end}, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *loop) setUp(step step) (s *stage, err error) {
	s = &stage{name: step.pass.Name, text: step.String(), walk: step.walk, required: step.pass.Required, context: l.Context}
	s.context.Explicit, s.context.IgnoreOptnone = step.explicit, l.IgnoreOptnone || step.pass.Required
	s.context.OnNote = func(text string) {
		l.noting.Lock()
		defer l.noting.Unlock()
		l.notes[s.name+": "+strings.ReplaceAll(text, "\n", " ")] = true
	}
	s.context.OnAttrs = func(f *ir.Function, attrs *ir.AttrSet) { l.newAttrs.Store(f, attrs) }
	defer s.catch(nil, &err)
	s.Runner, err = step.pass.New(slices.Clone(step.params))
	return s, l.blame(s, nil, "", err)
}

func definitions(m *ir.Module) []*ir.Function {
	return slices.DeleteFunc(slices.Clone(m.Funcs), (*ir.Function).IsDeclaration)
}

func (l *loop) applyToModule(s *stage, step func(*pass.Context) error) (err error) {
	if step == nil {
		return nil
	}
	defer s.catch(nil, &err)
	l.changed.Store(true)
	if err := step(&s.context); err != nil || !l.verifyEach {
		return l.blame(s, nil, "", err)
	}
	return l.blame(s, nil, "invalid IR after ", irutil.Verify(l.Module))
}

// blame adds the pass and the function to an error, if there is one.
func (l *loop) blame(s *stage, f *ir.Function, lead string, err error) error {
	if err == nil {
		return nil
	}
	lead += activity(s.name, refOf(f)) + ": "
	if placed, ok := errors.AsType[*ir.Error](err); ok {
		blamed := *placed
		blamed.Message = l.Module.Source.ErrorAt(ir.NoPos, lead).Message + placed.Message
		return &blamed
	}
	pos := ir.NoPos
	if f != nil {
		pos = f.Pos
	}
	return l.Module.Source.ErrorAt(pos, lead+err.Error())
}

// catch, when deferred, turns a panic into a [*Crash].
func (s *stage) catch(f *ir.Function, err *error) {
	if cause := recover(); cause != nil {
		*err = &Crash{Pass: s.name, Function: refOf(f), Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
	}
}

func refOf(f *ir.Function) string {
	if f == nil {
		return ""
	}
	return f.Ref()
}

func activity(passName, function string) string {
	if function == "" {
		return passName
	}
	return passName + " on " + function
}
