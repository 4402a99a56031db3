package propagate

import (
	"github.com/gopt/gopt/internal/analysis/essa"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
)

// narrow recomputes what depends on a widened phi. Every step is sound by itself, so it may stop anywhere.
func (r *Result) narrow() {
	r.startNarrowing()
	for _, phi := range r.widened {
		r.dirty.add(phi)
	}
	r.run()
}

func (r *Result) startNarrowing() {
	r.narrowing = true
	for i := range r.progress {
		r.progress[i].changes = 0
	}
}

func (r *Result) narrowNode(ref essa.Ref, n *essa.Node) {
	if r.states[ref].level != varying || r.progress[ref].changes >= maxNarrowings {
		return
	}
	r.progress[ref].changes++
	switch t := n.Value.Type(); {
	case IsTracked(t):
		r.narrowTo(ref, n, r.fact(t, r.evaluate(ref, n)))
	case r.TracksFloat(t):
		old := r.float(t, r.states[ref])
		if narrower := floatfact.Meet(old, r.float(t, r.evaluate(ref, n))); narrower != old && !narrower.IsEmpty() {
			r.setNarrowed(ref, n, r.fromFloat(narrower))
		}
	}
}

func (r *Result) narrowTo(ref essa.Ref, n *essa.Node, fact intfact.Fact) {
	t := n.Value.Type()
	old := r.fact(t, r.states[ref])
	if narrower := intfact.Meet(old, fact); narrower != old && !narrower.IsEmpty() {
		r.setNarrowed(ref, n, r.fromFact(t, narrower))
	}
}

func (r *Result) setNarrowed(ref essa.Ref, n *essa.Node, s state) {
	r.states[ref] = s
	r.revisitUsers(ref)
	if n.Kind == essa.Input {
		r.dirty.add(r.Def(n.Inst.ID))
	}
}
