package gvn

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// join replaces the load by the sources that reach it, with phis where they meet.
func (w *walk) join(event *pass.Event) {
	s := &w.search
	s.markNeeded(0)
	s.findDefinitions()
	s.phis = s.phis[:0]
	for i := range s.nodes {
		switch n := &s.nodes[i]; {
		case !n.isNeeded || n.definition != int32(i+1):
		case n.outcome == available:
			n.value = w.valueOf(n.source)
		default:
			phi := w.e.NewInst(ir.OpPhi, s.load.Typ)
			phi.Name, n.value, s.phis = s.load.Name, phi, append(s.phis, phi)
		}
	}
	for i := range s.nodes {
		if n := &s.nodes[i]; n.value != nil && n.outcome == untouched {
			phi := n.value.(*ir.Inst)
			for _, in := range s.inputsOf(n) {
				phi.Args, phi.Blocks = append(phi.Args, s.valueAt(in.node)), append(phi.Blocks, in.edge.From)
			}
			w.e.Insert(phi, ir.AtStart(n.block))
		}
	}
	w.replace(s.load, s.valueAt(0), event)
	w.value(s.load.ID).isRemembered = true
	transform.RemoveTrivialPhis(w.e, s.phis, func(phi *ir.Inst, with ir.Value) { w.value(phi.ID).replacement = with })
	for _, phi := range s.phis {
		if twin := twinOf(phi); twin != nil {
			w.e.Replace(phi, twin)
			w.value(phi.ID).replacement = twin
		}
	}
}

// maxTwins bounds the phis of a block that a new one is compared with.
const maxTwins = 16

// twinOf returns another phi with the same inputs, as when the variable that was stored is itself a phi.
func twinOf(phi *ir.Inst) *ir.Inst {
	if phi.Parent == nil {
		return nil
	}
	for other, n := phi.Parent.First(), 0; other.Op == ir.OpPhi && n < maxTwins; other, n = other.Next(), n+1 {
		if other != phi && other.Typ == phi.Typ && other.Flags == 0 && isSame(phi, other) {
			return other
		}
	}
	return nil
}

func (s *search) markNeeded(i int32) {
	if i >= 0 && !s.nodes[i].isNeeded {
		s.nodes[i].isNeeded = true
		for _, in := range s.inputsOf(&s.nodes[i]) {
			s.markNeeded(in.node)
		}
	}
}

// findDefinitions is optimistic: a node gets a phi only once two of its inputs are seen to differ.
func (s *search) findDefinitions() {
	for changed := true; changed; {
		changed = false
		for i := len(s.nodes) - 1; i >= 0; i-- {
			n, own := &s.nodes[i], int32(i+1)
			if !n.isNeeded || n.definition == own {
				continue
			}
			var definition int32
			if n.outcome == available {
				definition = own
			}
			for _, in := range s.inputsOf(n) {
				switch {
				case in.node < 0 || s.nodes[in.node].definition == 0:
				case definition == 0:
					definition = s.nodes[in.node].definition
				case definition != s.nodes[in.node].definition:
					definition = own
				}
			}
			changed, n.definition = changed || definition != n.definition, definition
		}
	}
}

func (s *search) valueAt(i int32) ir.Value {
	if i == neverTaken {
		return irutil.Placeholder(s.load.Typ)
	}
	return s.nodes[s.nodes[i].definition-1].value
}
