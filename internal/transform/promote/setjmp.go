package promote

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// reruns knows which code can run between the two returns of a call such as setjmp. The jump back is an edge
// that the CFG lacks: a slot carries later stores along it, and an SSA value would not.
type reruns struct {
	// The places of the first and last such call in each block, or 0. Both are nil if the function has none.
	firstCall, lastCall []point
	entered             []bool // by block: control can enter it after such a call
}

func (r *reruns) add(call *ir.Inst, place int32) {
	b := call.Parent
	if r.lastCall == nil {
		n := len(b.Parent.Blocks)
		*r = reruns{make([]point, n), make([]point, n), make([]bool, n)}
	}
	r.lastCall[b.ID] = point(place)
	if r.firstCall[b.ID] != 0 {
		return
	}
	r.firstCall[b.ID] = point(place)
	for work := []*ir.Block{b}; len(work) > 0; {
		for _, succ := range transform.Pop(&work).Succs() {
			if !r.entered[succ.ID] {
				r.entered[succ.ID] = true
				work = append(work, succ)
			}
		}
	}
}

// outlivesJump reports whether a load might see a store that came before the second return of a call.
func (p *promoter) outlivesJump(s *slot) bool {
	p.gather(s)
	r := &p.reruns
	if len(p.loads) == 0 || p.isBlockLocal() && r.lastCall[p.defs[0].block.ID] < p.defs[0].at {
		return false
	}
	for _, def := range p.defs {
		first := r.firstCall[def.block.ID]
		if def.inst.Op == ir.OpStore && (r.entered[def.block.ID] || first != 0 && first < def.at) {
			return true
		}
	}
	return false
}
