package passes

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Options says how to run a pipeline.
type Options struct {
	VerifyEach    bool     // verify what each pass leaves behind
	IgnoreOptnone bool     // transform functions marked optnone too
	Watcher       *Watcher // nil unless somebody wants to see the passes at work
}

// Report is what a run has to tell the user.
type Report struct {
	Skipped int      // how many definitions were left alone because they are optnone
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
// An error is an [*ir.Error] or a [*Crash], and may leave m half transformed.
func (p Pipeline) Run(m *ir.Module, options Options) (Report, error) {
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
		notes:      map[string]bool{},
	}
	var skipped int
	if slices.ContainsFunc(p.steps, func(s step) bool { return !s.pass.Required }) {
		_, skipped = definitions(&l.Context)
	}
	if options.Watcher != nil {
		err = l.runWatched(p.steps, options.Watcher)
	} else {
		err = l.runTogether(p.steps)
	}
	if err != nil {
		return Report{}, err
	}
	return Report{Skipped: skipped, Notes: slices.Sorted(maps.Keys(l.notes))}, nil
}

// loop is one run of a pipeline on a module.
type loop struct {
	pass.Context // what the contexts of all stages share
	verifyEach   bool

	noting sync.Mutex
	notes  map[string]bool
}

// stage is a step that has been set up for this module.
type stage struct {
	pass.Runner
	name    string
	context pass.Context
}

func (l *loop) runTogether(steps []step) (err error) {
	stages := make([]*stage, len(steps))
	for i, step := range steps {
		if stages[i], err = l.setUp(step); err != nil {
			return err
		}
	}
	return l.run(stages)
}

// run takes each function through as many passes as it can in one go, while the function is in the cache.
// Only a Module step makes the threads wait for each other.
func (l *loop) run(stages []*stage) error {
	var waiting []*stage
	for _, s := range stages {
		if s.Globals != nil {
			if err := l.applyToModule(s, s.Globals); err != nil {
				return err
			}
		}
		if s.Module != nil {
			if err := l.runOnFunctions(waiting); err != nil {
				return err
			}
			waiting = nil
			if err := l.applyToModule(s, s.Module); err != nil {
				return err
			}
		}
		if s.Function != nil {
			waiting = append(waiting, s)
		}
	}
	return l.runOnFunctions(waiting)
}

func (l *loop) setUp(step step) (s *stage, err error) {
	s = &stage{name: step.pass.Name, context: l.Context}
	s.context.Explicit, s.context.IgnoreOptnone = step.explicit, l.IgnoreOptnone || step.pass.Required
	s.context.OnNote = func(text string) {
		l.noting.Lock()
		defer l.noting.Unlock()
		l.notes[s.name+": "+strings.ReplaceAll(text, "\n", " ")] = true
	}
	defer s.catch(nil, &err)
	s.Runner, err = step.pass.New(slices.Clone(step.params))
	return s, l.blame(s, nil, "", err)
}

func (l *loop) runOnFunctions(stages []*stage) error {
	if len(stages) == 0 {
		return nil
	}
	funcs := slices.DeleteFunc(slices.Clone(l.Module.Funcs), (*ir.Function).IsDeclaration)
	return parallel.Each(len(funcs), func(i int) error {
		for _, s := range stages {
			if s.context.Skips(funcs[i]) {
				continue
			}
			if err := l.applyToFunction(s, funcs[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// definitions returns the functions to transform, and the number of those that are skipped.
func definitions(c *pass.Context) (funcs []*ir.Function, skipped int) {
	for _, f := range c.Module.Funcs {
		switch {
		case f.IsDeclaration():
		case c.Skips(f):
			skipped++
		default:
			funcs = append(funcs, f)
		}
	}
	return funcs, skipped
}

func (l *loop) applyToModule(s *stage, step func(*pass.Context) error) (err error) {
	defer s.catch(nil, &err)
	if err := step(&s.context); err != nil || !l.verifyEach {
		return l.blame(s, nil, "", err)
	}
	return l.blame(s, nil, "invalid IR after ", irutil.Verify(l.Module))
}

func (l *loop) applyToFunction(s *stage, f *ir.Function) (err error) {
	defer s.catch(f, &err)
	if err := s.Function(&s.context, f); err != nil || !l.verifyEach {
		return l.blame(s, f, "", err)
	}
	return l.blame(s, f, "invalid IR after ", irutil.VerifyFuncWith(f, l.Layout))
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
