package globalopt

import (
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/sparse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// edits is what is to be done to one function.
type edits struct {
	erase    []*ir.Inst
	forwards []forward
	folds    bool
}

// forward says that a load gets the value of a store, if that dominates it.
type forward struct{ store, load *ir.Inst }

type plan map[*ir.Function]*edits

func (p plan) at(inst *ir.Inst) *edits {
	f := inst.Parent.Parent
	if p[f] == nil {
		p[f] = new(edits)
	}
	return p[f]
}

// optimizeVariables reports whether it has changed any function.
func (o *optimizer) optimizeVariables(index usage.Index, explains bool) bool {
	t := tracer{o.Skips, map[*ir.Function]*irutil.Uses{}, map[*ir.Inst]*ir.Variable{}}
	p := plan{}
	for _, v := range o.Module.Vars {
		uses := index[v]
		if uses == nil || uses.InHeader {
			continue
		}
		if a := t.trace(v, uses); a.escape == nil {
			o.optimizeVariable(a, p)
		} else if explains && !v.IsConstant && o.Wants(escaped) {
			o.Remarkf(escaped, a.escape, "left %s alone: this %v may change it or keep its address", v.Ref(), a.escape.Op)
		}
	}
	hasChanged := transform.EditEach(o.Module, p, o.apply) != nil
	o.hasOrphans = o.hasOrphans || hasChanged
	return hasChanged
}

func (o *optimizer) optimizeVariable(a *accesses, p plan) {
	if !a.isCompared {
		a.UnnamedAddr = unnamedAddr
	}
	switch value := a.soleValue(); {
	case a.IsConstant:
	case a.reads == nil && a.writes == nil:
		o.hasOrphans = o.hasOrphans || !a.isCompared
	case a.reads == nil:
		if a.areWritesRemovable() && !a.mayHoldHeap() {
			o.RemarkOn(neverRead, a.Variable, "is never read, so its stores are removed")
			a.Attachments = a.Attachments.Without("dbg") // it would show a stale value
			p.eraseWrites(a)
		}
	case a.writes == nil, value != nil && ir.Identical(value, a.Init):
		o.makeConstant(a, p)
	case value != nil && (ir.IsUndef(a.Init) || ir.IsPoison(a.Init)) && isNumber(value):
		a.Init = value
		o.makeConstant(a, p)
	case value != nil && len(a.writes) == 1 && usage.IsPortable(value) && !o.boundary.IsRewritten(a.writes[0].Parent.Parent):
		p.forwardStore(a, a.writes[0])
	}
}

func isNumber(c ir.Constant) bool {
	switch c.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero:
		return true
	}
	return false
}

func (o *optimizer) makeConstant(a *accesses, p plan) {
	o.RemarkOn(madeConstant, a.Variable, "is now constant: nothing changes it")
	a.IsConstant = true
	p.eraseWrites(a)
	for _, read := range a.reads {
		if read.Op == ir.OpLoad {
			p.at(read).folds = true
		}
	}
}

func (p plan) eraseWrites(a *accesses) {
	for _, write := range a.writes {
		todo := p.at(write)
		todo.erase = append(todo.erase, write)
	}
}

// forwardStore plans for a variable that has one store, of a constant. Once that has run, nothing brings back the
// initial value. Another thread may run it too, so the constant must be the same in every thread.
func (p plan) forwardStore(a *accesses, store *ir.Inst) {
	for _, read := range a.reads {
		if read.Op == ir.OpLoad && read.Typ == a.ValueType && a.isItself(read.Args[0]) && read.Parent.Parent == store.Parent.Parent {
			todo := p.at(read)
			todo.forwards = append(todo.forwards, forward{store, read})
		}
	}
}

func (o *optimizer) apply(e *irutil.Editor, todo *edits) {
	for _, f := range todo.forwards {
		if e.Dominates(f.store, ir.Before(f.load)) {
			e.Replace(f.load, f.store.Args[0])
			todo.folds = true
		}
	}
	for _, write := range todo.erase {
		if write.Parent != nil {
			e.Erase(write)
		}
	}
	if todo.erase != nil {
		transform.RemoveDead(e, nil)
	}
	if todo.folds {
		sparse.Fold(o.Context, e)
	}
}
