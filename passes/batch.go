package passes

import (
	"slices"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// batch is a run of stages that a function goes through without waiting for others. Only the first has steps that come
// before the functions, and only the last a Finish step.
type batch struct {
	*manager
	stages []*stage
	level  []*ir.Function // nil for the whole module
	funcs  []*ir.Function
	work   []workspace // one for each of funcs
}

// workspace is what one function keeps from stage to stage.
type workspace struct {
	f      *ir.Function
	editor *irutil.Editor
	next   int // the first stage that it has not been through
	// settled lists the passes that have found nothing to do since the last change.
	settled []string
}

func (pm *manager) runBatch(stages []*stage, level []*ir.Function) error {
	b := batch{manager: pm, stages: stages, level: level}
	if pm.watcher != nil {
		return b.runWatched()
	}
	return b.run(0, len(stages))
}

func (b *batch) functions() []*ir.Function {
	if b.level != nil {
		return b.level
	}
	return definitions(b.Module)
}

// run runs the stages from first up to end.
func (b *batch) run(first, end int) error {
	if s := b.stages[first]; b.level == nil {
		if err := b.applyToModule(s, s.Globals); err != nil {
			return err
		}
		if err := b.applyToModule(s, s.Module); err != nil {
			return err
		}
	}
	if b.work == nil && slices.ContainsFunc(b.stages, func(s *stage) bool { return s.Function != nil || s.Edit != nil }) {
		b.funcs = b.functions()
		b.work = workOn(b.funcs)
	}
	err := b.runFunctions(first, end)
	last := b.stages[end-1]
	if err == nil && b.verifyEach && b.level == nil && end == len(b.stages) { // some faults show only across functions
		err = b.blame(last, nil, "invalid IR after ", irutil.Verify(b.Module))
	}
	if err == nil {
		err = b.applyToModule(last, last.Finish)
	}
	return err
}

// workOn puts the large functions first, so that no thread starts one when the others are about to end.
func workOn(funcs []*ir.Function) []workspace {
	const large = 500
	work := make([]workspace, len(funcs))
	for i, f := range funcs {
		work[i].f = f
	}
	slices.SortStableFunc(work, func(a, b workspace) int { return b.f.NumIDs()/large - a.f.NumIDs()/large })
	return work
}

// runFunctions takes each function through some stages. One that gets new attributes stops there, and goes on in
// another round.
func (b *batch) runFunctions(first, end int) error {
	defer ir.Pin(b.funcs)()
	round := make([]*workspace, len(b.work))
	for i := range b.work {
		round[i], b.work[i].next = &b.work[i], first
	}
	for len(round) > 0 {
		if err := parallel.Each(len(round), func(i int) error { return b.advance(round[i], end) }); err != nil {
			return err
		}
		round = slices.DeleteFunc(round, func(w *workspace) bool {
			attrs, hasStopped := b.newAttrs.LoadAndDelete(w.f)
			if hasStopped {
				w.f.FuncAttrs, w.settled = attrs.(*ir.AttrSet), nil
				b.changed.Store(true)
			}
			return !hasStopped
		})
	}
	return nil
}

func (b *batch) advance(w *workspace, end int) error {
	for w.next < end {
		w.next++
		if err := b.applyToFunction(b.stages[w.next-1], w); err != nil {
			return err
		}
		if _, mustWait := b.newAttrs.Load(w.f); mustWait {
			return nil
		}
	}
	if end == len(b.stages) {
		w.closeEditor()
	}
	return nil
}

func (pm *manager) applyToFunction(s *stage, w *workspace) (err error) {
	if s.Function == nil && s.Edit == nil || s.context.Skips(w.f) || slices.Contains(w.settled, s.text) {
		return nil
	}
	defer s.catch(w.f, &err)
	changed, err := w.apply(s)
	if !changed {
		w.settled = append(w.settled, s.text)
	} else if w.settled = w.settled[:0]; !pm.changed.Load() {
		pm.changed.Store(true)
	}
	if err != nil || !pm.verifyEach {
		return pm.blame(s, w.f, "", err)
	}
	return pm.blame(s, w.f, "invalid IR after ", irutil.VerifyFuncWith(w.f, pm.Layout))
}

// apply leaves the function's plain fields up to date.
func (w *workspace) apply(s *stage) (changed bool, err error) {
	if s.Function != nil {
		w.closeEditor() // which would not see the step's edits
		changed, err = true, s.Function(&s.context, w.f)
	}
	if s.Edit == nil || err != nil {
		return changed, err
	}
	if w.editor == nil {
		w.editor = irutil.NewEditor(w.f)
	}
	before := w.editor.Changes()
	err = s.Edit(&s.context, w.editor)
	w.editor.Sync()
	return changed || w.editor.Changes() != before, err
}

func (w *workspace) closeEditor() {
	if w.editor != nil {
		w.editor.Close()
		w.editor = nil
	}
}
