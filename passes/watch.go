package passes

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// Watcher follows a run pass by pass. Any field may be nil. Its functions are called one at a time, while no pass is
// at work, so they may read the module. A watched run is slower, since each pass ends before the next begins.
type Watcher struct {
	// Admit is asked before a pass about each function that it would transform, in order, and can withhold it. For a
	// module without any, it is asked once, with nil. A pass that gets nothing doesn't run. Required passes don't ask.
	Admit func(passName string, f *ir.Function) bool
	// WantsRemarks says whether to collect a pass's remarks on what it did, or on what it missed.
	WantsRemarks func(passName string, missed bool) bool
	Before       func(passName string)
	// After gets the remarks function by function, in an order that doesn't depend on the number of threads.
	After func(passName string, took time.Duration, remarks []pass.Remark)
}

func (l *loop) runWatched(steps []step, w *Watcher) error {
	for _, step := range steps {
		s, err := l.setUp(step)
		if err != nil {
			return err
		}
		if w.Admit != nil && !step.pass.Required && !l.admit(s, w) {
			continue
		}
		var log remarkLog
		if w.WantsRemarks != nil {
			log.listen(s, w)
		}
		if w.Before != nil {
			w.Before(s.name)
		}
		start := time.Now()
		if err := l.run([]*stage{s}); err != nil {
			return err
		}
		if took := time.Since(start); w.After != nil {
			w.After(s.name, took, log.sorted(l.Module))
		}
	}
	return nil
}

// admit reports whether anything is left for a stage to do.
func (l *loop) admit(s *stage, w *Watcher) bool {
	funcs, _ := definitions(&s.context)
	if len(funcs) == 0 {
		return w.Admit(s.name, nil)
	}
	s.context.Withheld = map[*ir.Function]bool{}
	for _, f := range funcs {
		if !w.Admit(s.name, f) {
			s.context.Withheld[f] = true
		}
	}
	return len(s.context.Withheld) < len(funcs)
}

type remarkLog struct {
	mutex   sync.Mutex
	remarks []pass.Remark
}

func (log *remarkLog) listen(s *stage, w *Watcher) {
	add := func(r pass.Remark) {
		log.mutex.Lock()
		defer log.mutex.Unlock()
		r.Pass = s.name
		log.remarks = append(log.remarks, r)
	}
	if w.WantsRemarks(s.name, false) {
		s.context.OnPassed = add
	}
	if w.WantsRemarks(s.name, true) {
		s.context.OnMissed = add
	}
}

func (log *remarkLog) sorted(m *ir.Module) []pass.Remark {
	place := map[*ir.Function]int{}
	for i, f := range m.Funcs {
		place[f] = i
	}
	slices.SortStableFunc(log.remarks, func(a, b pass.Remark) int {
		return cmp.Or(place[a.Function]-place[b.Function], cmp.Compare(a.Pos, b.Pos))
	})
	return log.remarks
}
