package constants

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Expressions removes the constant expressions that the release lacks. One that doesn't fold becomes instructions in
// code, and poison in metadata. Anywhere else it is an error.
func Expressions(j *job.Job) {
	layout := j.Layout()
	if layout == nil {
		return
	}
	x := &expander{Job: j, evaluator: eval.New(j.Module, layout)}
	for op := range ir.NumOpcodes {
		_, x.lacks[op] = j.Missing(&feature.Constants, op.String())
	}
	replaceInGlobals(j.Module, x.foldOrRefuse)
	j.Edit(func(inst *ir.Inst) bool { return slices.ContainsFunc(inst.Args, x.needsWork) }, x.operands)
	j.Module.ReplaceConstantsInMetadata(func(c ir.Constant) ir.Constant {
		if c = x.fold(c); x.needsWork(c) {
			return ir.Poison(c.Type())
		}
		return c
	})
}

type expander struct {
	*job.Job
	evaluator eval.Evaluator
	lacks     [ir.NumOpcodes]bool
}

// firstMissing returns an expression within c that the release lacks, or nil.
func (x *expander) firstMissing(c ir.Constant) *ir.ConstExpr {
	if expr, ok := c.(*ir.ConstExpr); ok && x.lacks[expr.Op] {
		return expr
	}
	for _, part := range ir.Parts(c) {
		if expr := x.firstMissing(part); expr != nil {
			return expr
		}
	}
	return nil
}

func (x *expander) needsWork(v ir.Value) bool {
	c, ok := v.(ir.Constant)
	return ok && x.firstMissing(c) != nil
}

// fold evaluates the missing expressions within c, where it can, and leaves the others as they are written.
func (x *expander) fold(c ir.Constant) ir.Constant {
	if expr, ok := c.(*ir.ConstExpr); ok && x.lacks[expr.Op] {
		return x.evaluator.Simplify(c)
	}
	return ir.MapParts(c, x.fold)
}

func (x *expander) foldOrRefuse(c ir.Constant, pos ir.Pos) ir.Constant {
	c = x.fold(c)
	if expr := x.firstMissing(c); expr != nil {
		row, _ := feature.Constants.Find(expr.Op.String())
		x.Lacks(pos, "the constant expression "+row.Name+" outside a function's code", row)
	}
	return c
}

func (x *expander) operands(e *irutil.Editor, inst *ir.Inst) {
	if inst.Op == ir.OpPhi {
		x.inputs(e, inst)
		return
	}
	at := ir.Before(inst)
	if inst.Op.IsPad() {
		at = ir.AtStart(e.Func().Blocks[0])
	}
	for i, arg := range inst.Args {
		switch {
		case !x.needsWork(arg):
		case inst.Op == ir.OpLandingPad || inst.Op == ir.OpSwitch && i > 0:
			e.SetArg(inst, i, x.foldOrRefuse(arg.(ir.Constant), job.Place(inst)))
		default:
			e.SetArg(inst, i, x.compute(e, x.fold(arg.(ir.Constant)), at, inst.Loc()))
		}
	}
}

// inputs computes a phi's inputs at the ends of their blocks.
func (x *expander) inputs(e *irutil.Editor, phi *ir.Inst) {
	for _, from := range x.blocksToSplit(phi) {
		edges := slices.DeleteFunc(slices.Collect(e.EdgesTo(phi.Parent)), func(edge irutil.Edge) bool { return edge.From != from })
		if !edges[0].CanSplit() {
			x.Refusef(job.Place(phi), "LLVM %d has no constant division, and this edge has no room for an instruction", x.Release)
			return
		}
		e.SplitEdges(phi.Parent, ".split", edges...)
	}
	computed := map[*ir.Block]ir.Value{} // a block that is listed twice must give the same value
	for i, from := range phi.Blocks {
		if !x.needsWork(phi.Args[i]) {
			continue
		}
		if computed[from] == nil {
			at := ir.Before(from.Terminator())
			if at.Before.Op == ir.OpCatchSwitch {
				at = ir.AtStart(e.Func().Blocks[0])
			}
			computed[from] = x.compute(e, x.fold(phi.Args[i].(ir.Constant)), at, nil)
		}
		e.SetArg(phi, i, computed[from])
	}
}

// blocksToSplit lists the blocks whose input may divide by zero, which must happen only on the way to the phi.
func (x *expander) blocksToSplit(phi *ir.Inst) (blocks []*ir.Block) {
	for i, from := range phi.Blocks {
		if c, ok := phi.Args[i].(ir.Constant); ok && x.needsWork(c) && defined.MayTrap(x.fold(c)) &&
			(len(from.Succs()) > 1 || from.Terminator().Op != ir.OpBr) && !slices.Contains(blocks, from) {
			blocks = append(blocks, from)
		}
	}
	return blocks
}

// compute inserts instructions for as much of c as needs them.
func (x *expander) compute(e *irutil.Editor, c ir.Constant, at ir.Point, loc *ir.MDNode) ir.Value {
	if !x.needsWork(c) {
		return c
	}
	b := ir.Builder{At: at, Editor: e, Loc: loc}
	switch c := c.(type) {
	case *ir.ConstExpr:
		inst := e.NewInst(c.Op, c.Typ)
		inst.Operation = c.Operation
		for _, arg := range c.Args {
			inst.Args = append(inst.Args, x.compute(e, arg, at, loc))
		}
		inst.SetLoc(loc)
		e.Insert(inst, at)
		return inst
	case *ir.ConstSplat:
		empty := ir.Poison(c.Type())
		first := b.InsertElement(empty, x.compute(e, c.Lane, at, loc), ir.NewInt(ir.I32, 0))
		return b.ShuffleVector(first, empty, ir.Zero(c.Type().WithScalar(ir.I32)))
	case *ir.ConstAggregate:
		var whole ir.Value = ir.MapParts(c, func(member ir.Constant) ir.Constant {
			if x.needsWork(member) {
				return ir.Poison(member.Type())
			}
			return member
		})
		for i, member := range c.Members {
			switch v := x.compute(e, member, at, loc); {
			case v == member:
			case c.Type().IsVector():
				whole = b.InsertElement(whole, v, ir.NewInt(ir.I32, int64(i)))
			default:
				whole = b.InsertValue(whole, v, i)
			}
		}
		return whole
	}
	return x.foldOrRefuse(c, e.Func().Pos)
}
