package mem2reg

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
)

// newPhi is a phi that the pass made. Those of one slot are listed together.
type newPhi struct {
	inst *ir.Inst
	slot *slot
}

// maxSweeps keeps simplify linear. A phi that is trivial only after more sweeps than this stays, and is harmless.
const maxSweeps = 16

func (p *promoter) newPhi(s *slot, b *ir.Block) *ir.Inst {
	phi := p.newInst(ir.OpPhi, s.alloca.Elem)
	phi.Parent = b
	p.phis = append(p.phis, newPhi{phi, s})
	p.describePhi(phi)
	return phi
}

// simplify replaces the phis that merge only one value. One often makes the next trivial, down the function
// or outward through nested loops, so the sweeps go both ways.
func (p *promoter) simplify(phis []newPhi) {
	order := p.indices[:0]
	for i := range phis {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return p.flow.cfg.Index(phis[a].inst.Parent) - p.flow.cfg.Index(phis[b].inst.Parent)
	})
	for range maxSweeps {
		kept := order[:0]
		for _, i := range order {
			if v := p.soleInput(phis[i].inst); v != nil {
				p.replace(phis[i].inst, v)
			} else {
				kept = append(kept, i)
			}
		}
		if len(kept) == len(order) {
			break
		}
		order = kept
		slices.Reverse(order)
	}
	p.indices = order
}

// soleInput returns a value that can stand for a phi, or nil.
func (p *promoter) soleInput(phi *ir.Inst) ir.Value {
	var sole ir.Value
	hasUndef := false
	for i, arg := range phi.Args {
		arg = p.edit.Resolve(arg)
		phi.Args[i] = arg
		switch arg.(type) {
		case *ir.ConstPoison:
		case *ir.ConstUndef:
			hasUndef = true
		default:
			if arg == phi {
				continue
			}
			if sole != nil && !ir.Identical(sole, arg) {
				return nil
			}
			sole = arg
		}
	}
	switch {
	case sole == nil && hasUndef:
		return ir.Undef(phi.Typ)
	case sole == nil:
		return ir.Poison(phi.Typ)
	case hasUndef && !defined.Fully(sole), defined.MayTrap(sole), !p.isAvailable(sole, phi.Parent):
		return nil
	}
	return sole
}

// isAvailable reports whether v is defined on every path into a block.
func (p *promoter) isAvailable(v ir.Value, b *ir.Block) bool {
	inst, ok := v.(*ir.Inst)
	if !ok {
		return true
	}
	if !inst.Op.IsTerminator() {
		return inst.Parent != b && p.flow.tree.Dominates(inst.Parent, b)
	}
	// The result of an invoke or callbr exists only along its first edge.
	normal := inst.Blocks[0]
	return len(p.flow.cfg.Preds(normal)) == 1 && p.flow.tree.Dominates(normal, b)
}

// placePhis names the phis that remain after their slots, and queues them for insertion.
func (p *promoter) placePhis() {
	phis := slices.DeleteFunc(p.phis, func(phi newPhi) bool { return p.edit.Removed(phi.inst) })
	if len(phis) == 0 {
		return
	}
	unique, version := p.fn.Namer(), 0
	for i, phi := range phis {
		if i > 0 && phi.slot != phis[i-1].slot {
			version = 0
		}
		phi.inst.Name = unique(phi.slot.alloca.Name + "." + strconv.Itoa(version))
		version++
		p.insertBefore(phi.inst.Parent.Insts[0], phi.inst)
	}
}
