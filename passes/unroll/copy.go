package unroll

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// arrival is the copy of a block that edges lead to, before it has any instruction.
type arrival struct {
	block  *ir.Block
	preds  []*ir.Block
	inputs [][]ir.Value // for each phi, from each of preds
}

// copier writes the iterations of a loop in closed form one after the other, and folds them as it goes.
type copier struct {
	*unroller
	l        *induction.Loop
	mapper   *irutil.Mapper
	arrivals map[*ir.Block]*arrival // by the original
	blocks   []*ir.Block
	insts    []*ir.Inst
	last     *ir.Block // in the text
}

func (u *unroller) replaceWithCopies(l *induction.Loop, trips int) {
	c := copier{unroller: u, l: l, mapper: irutil.NewMapper(), arrivals: map[*ir.Block]*arrival{}, last: l.Preheader}
	entry := l.Preheader.Terminator()
	first := c.follow(l.Preheader, l.Preheader, l.Header)
	u.e.Update(entry, func() { entry.Blocks[0] = first })
	for i := 0; i < trips && c.arrivals[l.Header] != nil; i++ {
		c.copyIteration()
	}
	if beyond := c.arrivals[l.Header]; beyond != nil {
		c.cutOff(beyond.block)
	}
	exits := loopform.ExitBlocks(l.Loop)
	u.e.EraseBlocks(l.Blocks...)
	loopform.Open(u.e, exits...)
	for _, b := range c.blocks {
		if b.Parent != nil {
			u.e.MergeIntoPred(b)
		}
	}
	for _, inst := range slices.Backward(c.insts) {
		if inst.Parent != nil && transform.IsDead(u.e, inst) {
			transform.Erase(u.e, inst)
		}
	}
}

// cutOff ends the block that would start one iteration too many.
func (c *copier) cutOff(beyond *ir.Block) {
	c.e.Insert(c.e.NewInst(ir.OpUnreachable, ir.Void), ir.AtEnd(beyond))
	if edges := slices.Collect(c.e.EdgesTo(beyond)); edges[0].From.Terminator().Op != ir.OpInvoke {
		c.e.RemoveEdges(edges...)
		c.e.EraseBlocks(beyond)
	}
}

func (c *copier) copyIteration() {
	c.mapper = irutil.NewMapper()
	for _, b := range c.l.Blocks {
		for inst := range b.All() {
			c.mapper.RenewScope(inst)
		}
	}
	for _, b := range c.l.Blocks {
		a := c.arrivals[b]
		if a == nil {
			continue
		}
		delete(c.arrivals, b)
		c.e.MoveBlock(a.block, c.last)
		c.last = a.block
		for inst := range b.All() {
			switch {
			case inst.Op == ir.OpPhi:
				c.copyPhi(inst, a)
			case inst.Op.IsTerminator():
				c.copyTerminator(inst, a.block)
			default:
				c.copyInst(inst, a.block)
			}
		}
	}
}

func (c *copier) copyPhi(phi *ir.Inst, a *arrival) {
	inputs := a.inputs[0]
	a.inputs = a.inputs[1:]
	if !slices.ContainsFunc(inputs, func(v ir.Value) bool { return !ir.Identical(v, inputs[0]) }) {
		c.mapper.Map(phi, inputs[0])
		return
	}
	clone := c.e.NewInst(ir.OpPhi, phi.Typ, inputs...)
	clone.Name, clone.Flags, clone.Blocks = phi.Name, phi.Flags, slices.Clone(a.preds)
	c.mapper.Map(phi, clone)
	c.insert(clone, a.block)
}

func (c *copier) copyInst(inst *ir.Inst, into *ir.Block) {
	clone := c.mapper.Clone(c.e, inst)
	clone.Parent = into
	if v := c.simplifier.Inst(clone); v != nil {
		c.mapper.Map(inst, v)
	} else {
		c.insert(clone, into)
	}
}

func (c *copier) insert(inst *ir.Inst, into *ir.Block) {
	c.e.Insert(inst, ir.AtEnd(into))
	c.insts = append(c.insts, inst)
}

func (c *copier) copyTerminator(inst *ir.Inst, into *ir.Block) {
	clone := c.mapper.Clone(c.e, inst)
	clone.Attachments = clone.Attachments.Without("llvm.loop")
	if taken := transform.TakenEdge(clone); taken >= 0 {
		clone = c.e.NewInst(ir.OpBr, ir.Void)
		clone.Blocks = []*ir.Block{inst.Blocks[taken]}
		clone.SetLoc(inst.Loc())
	}
	for i, to := range clone.Blocks {
		clone.Blocks[i] = c.follow(inst.Parent, into, to)
	}
	c.e.Insert(clone, ir.AtEnd(into))
}

// follow returns where the copy of an edge leads, and passes on the values that it brings to phis.
func (c *copier) follow(from, copied, to *ir.Block) *ir.Block {
	phis := to.Phis()
	if !c.l.Contains(to) {
		for _, phi := range phis {
			c.e.AddIncoming(phi, c.mapper.Value(c.e.Incoming(phi, from)), copied)
		}
		return to
	}
	a := c.arrivals[to]
	if a == nil {
		a = &arrival{block: c.e.NewBlock(to.Name, c.last), inputs: make([][]ir.Value, len(phis))}
		c.arrivals[to], c.blocks = a, append(c.blocks, a.block)
	}
	a.preds = append(a.preds, copied)
	for i, phi := range phis {
		a.inputs[i] = append(a.inputs[i], c.mapper.Value(c.e.Incoming(phi, from)))
	}
	return a.block
}
