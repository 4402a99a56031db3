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
// Its steps run in the same order on each function, and give the same result.
type Watcher struct {
	// Admit is asked before a pass about each function that it would transform, in order, and can withhold it. For a
	// module without any, it is asked once, with nil. A pass that gets nothing doesn't run. Required passes don't ask.
	Admit func(passName string, f *ir.Function) bool
	// WantsRemarks says whether to collect a pass's remarks on what it did, or on what it missed.
	WantsRemarks func(passName string, missed bool) bool
	// Scope says which functions the following calls are about: one level of the call graph in cgscc(...), where each
	// pass runs once for each level, and otherwise nil for the whole module.
	Scope  func(level []*ir.Function)
	Before func(passName string)
	// After gets the remarks function by function, in an order that doesn't depend on the number of threads.
	After func(passName string, took time.Duration, remarks []pass.Remark)
}

// runWatched takes all functions through one stage after another.
func (b *batch) runWatched() error {
	w := b.watcher
	if w.Scope != nil {
		w.Scope(b.level)
	}
	for i, s := range b.stages {
		if w.Admit != nil && !s.required && !b.admit(s) {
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
		if err := b.run(i, i+1); err != nil {
			return err
		}
		if took := time.Since(start); w.After != nil {
			w.After(s.name, took, log.sorted(b.Module))
		}
	}
	for i := range b.work { // if the last stage was not admitted
		b.work[i].closeEditor()
	}
	return nil
}

// admit reports whether anything is left for a stage to do.
func (b *batch) admit(s *stage) bool {
	s.context.Withheld = nil
	funcs := slices.DeleteFunc(slices.Clone(b.functions()), s.context.Skips)
	if len(funcs) == 0 {
		return b.level == nil && b.watcher.Admit(s.name, nil)
	}
	s.context.Withheld = map[*ir.Function]bool{}
	for _, f := range funcs {
		if !b.watcher.Admit(s.name, f) {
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
	if len(log.remarks) == 0 {
		return nil
	}
	place := map[*ir.Function]int{}
	for i, f := range m.Funcs {
		place[f] = i
	}
	slices.SortStableFunc(log.remarks, func(a, b pass.Remark) int {
		return cmp.Or(place[a.Function]-place[b.Function],
			cmp.Compare(a.Global.Sym().Pos, b.Global.Sym().Pos), // it may have been removed
			cmp.Compare(a.Pos, b.Pos))
	})
	return log.remarks
}
