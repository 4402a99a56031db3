package passes

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gopt/gopt/internal/analysis/callgraph"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// manager is the pass manager: one run of a pipeline on a module.
type manager struct {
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

func (pm *manager) setUp(step step) (s *stage, err error) {
	s = &stage{
		name: step.pass.Name, text: step.String(), walk: step.walk, required: step.pass.Required, context: pm.Context,
	}
	s.context.Explicit, s.context.IgnoreOptnone = step.explicit, pm.IgnoreOptnone || step.pass.Required
	s.context.OnNote = func(text string) {
		pm.noting.Lock()
		defer pm.noting.Unlock()
		pm.notes[s.name+": "+strings.ReplaceAll(text, "\n", " ")] = true
	}
	s.context.OnAttrs = func(f *ir.Function, attrs *ir.AttrSet) { pm.newAttrs.Store(f, attrs) }
	defer s.catch(nil, &err)
	s.Runner, err = step.pass.New(slices.Clone(step.params))
	return s, pm.blame(s, nil, "", err)
}

// run takes each function through as many passes as it can in one go, while the function is in the cache. Only a step
// that runs alone makes the threads wait for each other.
func (pm *manager) run(stages []*stage) (err error) {
	for len(stages) > 0 && err == nil {
		first := stages[0]
		if first.walk == 0 || first.Module != nil {
			err = pm.runBatch(cutWhile(&stages, func(last, next *stage) bool {
				return last.Finish == nil && next.walk == 0 && next.Globals == nil && next.Module == nil
			}), nil)
		} else {
			err = pm.walk(cutWhile(&stages, func(_, next *stage) bool { return next.walk == first.walk && next.Module == nil }))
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
func (pm *manager) walk(stages []*stage) error {
	finished := map[*ir.Function]bool{}
	for _, s := range stages {
		s.context.Finished = finished
		if err := pm.applyToModule(s, s.Globals); err != nil {
			return err
		}
	}
	for _, level := range callgraph.New(pm.Module).Levels() {
		for rest := stages; len(rest) > 0; {
			if err := pm.runBatch(cutWhile(&rest, func(last, _ *stage) bool { return last.Finish == nil }), level); err != nil {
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
			if err := pm.runBatch([]*stage{end}, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

func definitions(m *ir.Module) []*ir.Function {
	return slices.DeleteFunc(slices.Clone(m.Funcs), (*ir.Function).IsDeclaration)
}

func (pm *manager) applyToModule(s *stage, step func(*pass.Context) error) (err error) {
	if step == nil {
		return nil
	}
	defer s.catch(nil, &err)
	pm.changed.Store(true)
	if err := step(&s.context); err != nil || !pm.verifyEach {
		return pm.blame(s, nil, "", err)
	}
	return pm.blame(s, nil, "invalid IR after ", irutil.Verify(pm.Module))
}
