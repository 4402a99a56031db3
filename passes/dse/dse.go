// Package dse removes writes that nothing can observe.
//
// A write goes if on every path its bytes are overwritten, or their object dies, before anything may read them. Whoever
// catches an exception, or runs after a call that doesn't return, counts as reading all that outlives the function. A
// write also goes if its bytes are there already. Volatile and atomic writes stay.
package dse

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is dse.
var Pass = pass.Pass{
	Name:    "dse",
	Summary: "remove stores that nothing reads, and objects that are only written",
	New:     pass.Editing(run),
}

var (
	deadStore = &pass.Event{Name: "DeadStore", Counts: "dead writes removed"}
	sameValue = &pass.Event{Name: "SameValue", Counts: "writes of what was there removed"}
	shortened = &pass.Event{Name: "Shortened", Counts: "memsets shortened"}
	neverRead = &pass.Event{Name: "NeverRead", Counts: "objects removed that were only written"}
)

type eliminator struct {
	ctx   *pass.Context
	e     *irutil.Editor
	query *alias.Query
	// callsSetjmp says that a call which doesn't return may lead back into the function.
	callsSetjmp bool

	writes, objects, users []*ir.Inst
	blocks                 []*ir.Block
	overwritten            []span
}

var eliminators = sync.Pool{New: func() any { return new(eliminator) }}

func run(ctx *pass.Context, e *irutil.Editor) error {
	d := eliminators.Get().(*eliminator)
	defer eliminators.Put(d)
	d.writes, d.objects, d.callsSetjmp = d.writes[:0], d.objects[:0], false
	for inst := range e.Func().Insts() {
		switch {
		case isPlainWrite(inst):
			d.writes = append(d.writes, inst)
		case isRemovableObject(inst):
			d.objects = append(d.objects, inst)
		case inst.Call != nil && transform.ReturnsTwice(inst):
			d.callsSetjmp = true
		}
	}
	if len(d.writes)+len(d.objects) == 0 {
		return nil
	}
	d.ctx, d.e, d.query = ctx, e, alias.New(e, ctx.Layout)
	defer d.query.Release()
	d.query.KeepAnswers()
	// The last go first, since the loads that die with them may be all that reads the earlier ones.
	for len(d.writes) > 0 {
		d.visit(transform.Pop(&d.writes))
	}
	for len(d.objects) > 0 {
		d.removeIfNeverRead(transform.Pop(&d.objects))
	}
	return nil
}

// isPlainWrite reports whether inst is a store, memset, memcpy or memmove that is neither volatile nor atomic.
func isPlainWrite(inst *ir.Inst) bool {
	if inst.Op != ir.OpCall {
		return inst.Op == ir.OpStore && alias.IsSimple(inst)
	}
	in := inst.Intrinsic()
	return (in.IsMemset() || in.IsMemTransfer()) && len(inst.Call.Bundles) == 0 && !inst.Effects().IsVolatile &&
		!inst.Flags.Has(ir.MustTail)
}

func destinationArg(write *ir.Inst) int {
	if write.Op == ir.OpStore {
		return 1
	}
	return 0
}

func destination(write *ir.Inst) ir.Value { return write.Args[destinationArg(write)] }

func (d *eliminator) sizeOf(write *ir.Inst) int64 {
	if write.Op == ir.OpStore {
		return d.query.SizeOf(write.Args[0].Type())
	}
	return alias.ConstantSize(write.Args[2])
}

func (d *eliminator) visit(inst *ir.Inst) {
	w := write{inst: inst, Location: d.query.At(destination(inst), d.sizeOf(inst))}
	w.Tags, w.object, w.live = d.query.TagsOf(inst), alias.Underlying(w.Base), span{0, w.Size}
	switch {
	case w.Size == 0 || d.isDead(&w):
		d.remove(inst, deadStore, "removed a write that nothing reads")
	case d.changesNothing(&w):
		d.remove(inst, sameValue, "removed a write of what is there already")
	case inst.Intrinsic() == ir.IntrMemset && w.Size > 0:
		d.shorten(&w)
	}
}

func (d *eliminator) remove(inst *ir.Inst, event *pass.Event, message string) {
	if d.ctx.Wants(event) {
		d.ctx.Remarkf(event, inst, "%s", message)
	}
	d.erase(inst)
}

// erase erases an instruction and what only it used.
func (d *eliminator) erase(inst *ir.Inst) {
	d.e.Erase(inst)
	transform.EraseDeadAmong(d.e, inst.Args...)
}

// shorten cuts the overwritten ends off a memset, in steps that keep it aligned and its stores wide.
func (d *eliminator) shorten(w *write) {
	align, _ := w.inst.ArgAttr(0, "align")
	step := int64(max(align.Uint(), 8))
	start, end := w.live.start/step*step, min((w.live.end+step-1)/step*step, w.Size)
	if end-start == w.Size {
		return
	}
	if d.ctx.Wants(shortened) {
		d.ctx.Remarkf(shortened, w.inst, "shortened a memset from %d bytes to %d: the rest is overwritten", w.Size, end-start)
	}
	memset, length := w.inst, w.inst.Args[2].Type()
	if start > 0 {
		d.e.SetArg(memset, 0, d.e.Builder(ir.Before(memset)).ByteGEP(memset.Args[0], ir.NewInt(ir.I32, start)))
	}
	d.e.SetArg(memset, 2, ir.NewInt(length, end-start))
	site := *memset.Call
	site.ArgAttrs = append([]*ir.AttrSet{site.ArgAttrs[0].Without("dereferenceable", "dereferenceable_or_null")},
		site.ArgAttrs[1:]...)
	memset.Call, memset.Attachments = &site, memset.Attachments.Without("DIAssignID").Without("tbaa").Without("tbaa.struct")
}
