package simplifycfg

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var removedPhi = &pass.Event{Name: "RemovedPhi", Counts: "trivial and duplicate phis removed"}

// maxTwinDistance bounds how many phis back a duplicate is looked for.
const maxTwinDistance = 16

// simplifyPhis runs between sweeps, while the control flow stands still, because it may need dominators.
func (s *simplifier) simplifyPhis(blocks []*ir.Block) {
	phis := s.phis[:0]
	for _, b := range blocks {
		for phi := b.First(); phi.Op == ir.OpPhi; phi = phi.Next() {
			phis = append(phis, phi)
		}
	}
	for _, phi := range phis {
		if phi.Parent == nil {
			continue
		}
		if s.e.NumUses(phi) == 0 {
			transform.EraseIfDead(s.e, phi)
		} else if twin := s.twinOf(phi); twin != nil {
			s.ctx.Remarkf(removedPhi, phi, "the phi repeats another")
			transform.Intersect(s.e, twin, phi)
			s.e.Replace(phi, twin)
		}
	}
	if len(phis) > 0 {
		transform.RemoveTrivialPhis(s.e, phis, func(phi *ir.Inst, _ ir.Value) {
			s.ctx.Remarkf(removedPhi, phi, "the phi has only one value")
		})
	}
	clear(phis)
	s.phis = phis
}

func (s *simplifier) twinOf(phi *ir.Inst) *ir.Inst {
	for other, n := phi.Prev(), 0; other != nil && n < maxTwinDistance; other, n = other.Prev(), n+1 {
		if other.Typ == phi.Typ && s.sameInputs(phi, other) {
			return other
		}
	}
	return nil
}

func (s *simplifier) sameInputs(a, b *ir.Inst) bool {
	for i, from := range a.Blocks {
		theirs := b.Args[i]
		if b.Blocks[i] != from {
			theirs = s.e.Incoming(b, from)
		}
		if !ir.Identical(a.Args[i], theirs) {
			return false
		}
	}
	return true
}
