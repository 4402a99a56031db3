package mem2reg

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
)

// insertion is a new instruction that waits to go into its block.
type insertion struct {
	// order sorts by the place of the instruction that it goes before, then phis first, then by arrival.
	order uint64
	inst  *ir.Inst
}

func (p *promoter) newInst(op ir.Opcode, result *ir.Type) *ir.Inst {
	inst := p.instSlab.New()
	inst.Op, inst.Typ, inst.ID = op, result, p.fn.NewID()
	p.nodes = append(p.nodes, node{})
	return inst
}

func (p *promoter) insertBefore(anchor, inst *ir.Inst) {
	inst.Parent = anchor.Parent
	order := uint64(p.nodes[anchor.ID].place)<<32 | uint64(len(p.insertions))
	if inst.Op != ir.OpPhi {
		order |= 1 << 31
	}
	p.insertions = append(p.insertions, insertion{order, inst})
}

// finish carries out all insertions and edits.
func (p *promoter) finish() {
	p.placePhis()
	slices.SortFunc(p.insertions, func(a, b insertion) int { return cmp.Compare(a.order, b.order) })
	for rest := p.insertions; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].inst.Parent == rest[0].inst.Parent {
			n++
		}
		p.insertAll(rest[0].inst.Parent, rest[:n])
		rest = rest[n:]
	}
	p.edit.Apply()
}

// insertAll merges sorted insertions into a block. They mostly fit where removed instructions were.
func (p *promoter) insertAll(b *ir.Block, list []insertion) {
	merged := p.merged[:0]
	for _, inst := range b.Insts {
		for ; len(list) > 0 && int32(list[0].order>>32) == p.nodes[inst.ID].place; list = list[1:] {
			merged = append(merged, list[0].inst)
		}
		if !p.edit.Removed(inst) {
			merged = append(merged, inst)
		}
	}
	b.Insts = slices.Clip(b.Insts)
	b.Insts = append(b.Insts[:0], merged...)
	p.merged = merged
}
