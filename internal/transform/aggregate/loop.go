package aggregate

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// eachMember visits the scalars at two addresses of one type, just before an instruction, with a loop for each array.
func (l *function) eachMember(at *ir.Inst, to, from address, visit func(b ir.Builder, to, from address)) {
	descend := func(at *ir.Inst, index ir.Value) {
		b := l.before(at)
		target := l.member(b, to, index)
		source := target
		if from != to {
			source = l.member(b, from, index)
		}
		l.eachMember(at, target, source, visit)
	}
	switch t := to.t; {
	case !t.IsAggregate():
		visit(l.before(at), to, from)
	case l.shapeOf(t).members == 0:
	case t.Kind() == ir.ArrayKind:
		descend(l.loopBefore(at, t.Len()))
	default:
		for i := range t.Fields() {
			descend(at, ir.NewInt(ir.I32, int64(i)))
		}
	}
}

// loopBefore adds a loop that runs count times, at least once. Its body goes before the instruction that it returns.
func (l *function) loopBefore(at *ir.Inst, count uint64) (end *ir.Inst, index ir.Value) {
	if at.Parent == l.e.Func().Blocks[0] {
		transform.HoistStaticAllocas(l.e, at)
	}
	entry, exit := l.e.Split(at)
	body := l.e.SplitAt(entry.Terminator())
	jump := body.Terminator()
	b := l.before(jump)
	b.Loc = at.Loc()
	phi := b.Phi(ir.I32)
	next := b.Add(phi, ir.NewInt(ir.I32, 1))
	goesOn := b.ICmp(ir.NE, next, ir.NewInt(ir.I32, int64(count)))
	l.e.Erase(jump)
	b.At = ir.AtEnd(body)
	b.CondBr(goesOn, body, exit)
	l.e.AddIncoming(phi, ir.NewInt(ir.I32, 0), entry)
	l.e.AddIncoming(phi, next, body)
	return next, phi
}
