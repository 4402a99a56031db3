// Package loopidiom replaces the stores with which a loop fills or copies an array by one memset, memcpy or memmove.
//
// The call runs before the loop. That is sound because the loop is sure to run to its one counted exit, so that every
// store would have happened, and because nothing else in the loop touches those bytes or changes their source.
package loopidiom

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/symbol/memfunc"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is loop-idiom.
var Pass = pass.Pass{
	Name:    "loop-idiom",
	Summary: "turn loops that fill or copy arrays into memset, memcpy and memmove",
	New:     pass.Editing(run),
}

var (
	formed    = &pass.Event{Name: "Formed", Counts: "calls made from loops"}
	notFormed = &pass.Event{Name: "NotFormed", Counts: "fills and copies left in loops", Missed: true}
)

// maxAccesses bounds the instructions that touch memory in a loop, since each pair of them is compared.
const maxAccesses = 32

// recogniser works on one loop.
type recogniser struct {
	ctx *pass.Context
	e   *irutil.Editor
	*induction.Loop
	test     *induction.Test
	accesses []*ir.Inst
	query    *alias.Query
}

func run(ctx *pass.Context, e *irutil.Editor) error {
	if loopform.MayHaveLoops(e) && !ctx.Layout.IsUnknown() && memfunc.InLibrary(ctx.Module) {
		loopform.Rewrite(e, func(loop *irutil.Loop, dom *irutil.DomTree) bool {
			visit(ctx, e, loop, dom)
			return false
		})
	}
	return nil
}

func visit(ctx *pass.Context, e *irutil.Editor, loop *irutil.Loop, dom *irutil.DomTree) {
	if len(loop.Children) > 0 {
		return
	}
	r := recogniser{ctx: ctx, e: e}
	if !r.findAccesses(loop) {
		return
	}
	exits := loop.Exits()
	if len(exits) != 1 {
		return
	}
	if r.Loop = induction.Analyze(e, ctx.Layout, dom, loop); r.Loop == nil {
		return
	}
	// A loop that runs once is better off without its back edge.
	if r.test = r.TestAt(exits[0].From); r.test == nil || !r.IsFinite() || r.test.IsCertain && r.test.Max == 0 || !r.IsReducible() {
		return
	}
	r.query = alias.New(e, ctx.Layout)
	defer r.query.Release()
	var writes []write
	for _, inst := range r.accesses {
		if w, ok := r.writeOf(inst); ok {
			writes = append(writes, w)
		}
	}
	for _, w := range writes {
		if run := adjoining(w, writes); run != nil {
			r.replace(run)
		}
	}
}

// findAccesses reports whether a loop may fill or copy, and always gets from one instruction to the next.
func (r *recogniser) findAccesses(loop *irutil.Loop) (hasCandidate bool) {
	for _, b := range loop.Blocks {
		for inst := range b.All() {
			if inst.Op.IsComputation() || inst.DebugOp() != ir.OpInvalid {
				continue
			}
			effects := inst.Effects()
			if !effects.AlwaysContinues() || effects.Synchronizes || len(r.accesses) == maxAccesses {
				return false
			}
			if effects.Memory != ir.NoMemory {
				r.accesses = append(r.accesses, inst)
				hasCandidate = hasCandidate || inst.Call != nil ||
					inst.Op == ir.OpStore && (!loop.Defines(inst.Args[0]) || ir.DefBy(inst.Args[0], ir.OpLoad) != nil)
			}
		}
	}
	return hasCandidate
}

// adjoining returns the writes, from first upward, that leave no gap before the next iteration's, or nil.
func adjoining(first write, all []write) []write {
	run, stride := []write{first}, max(first.to.Step, -first.to.Step)
	covered := first.size
	for covered < stride && first.fill != nil {
		at := slices.IndexFunc(all, func(w write) bool {
			offset, ok := w.to.Start.OffsetFrom(&first.to.Start)
			return ok && offset == covered && w.to.Step == first.to.Step && w.inst.Parent == first.inst.Parent &&
				w.fill != nil && ir.Identical(w.fill, first.fill)
		})
		if at < 0 {
			return nil
		}
		run, covered = append(run, all[at]), covered+all[at].size
	}
	if covered != stride || first.inst.Parent == nil {
		return nil
	}
	return run
}

// choose returns the intrinsic that does what a run of writes does, unless another access is in the way.
func (r *recogniser) choose(run []write) (in ir.Intrinsic, obstacle *ir.Inst) {
	first, when := run[0], alias.Across(r.Loop.Loop)
	for _, other := range r.accesses {
		if other.Parent == nil || other == first.reader || slices.ContainsFunc(run, func(w write) bool { return w.inst == other }) {
			continue
		}
		if first.reader != nil && r.query.MayWrite(other, &first.source, when) ||
			slices.ContainsFunc(run, func(w write) bool { return r.query.ModRef(other, &w.target, when) != 0 }) {
			return ir.NotIntrinsic, other
		}
	}
	if first.reader == nil {
		return ir.IntrMemset, nil
	}
	if r.query.Alias(&first.target, &first.source, when) == alias.No {
		return ir.IntrMemcpy, nil
	}
	// Reading ahead of the writes sees only the old bytes.
	if ahead, ok := first.from.Start.OffsetFrom(&first.to.Start); ok && (ahead > 0) == (first.to.Step > 0) {
		return ir.IntrMemmove, nil
	}
	return ir.NotIntrinsic, first.reader
}

func (r *recogniser) replace(run []write) {
	first := run[0]
	in, obstacle := r.choose(run)
	if obstacle != nil {
		if r.ctx.Wants(notFormed) {
			r.ctx.Remarkf(notFormed, first.inst, "left in the loop: a %s there may touch the same memory", obstacle.Op)
		}
		return
	}
	if !memfunc.MayCall(r.e.Func(), in) {
		return
	}
	r.ctx.Remarkf(formed, first.inst, "replaced by %s before the loop", in)
	r.emit(in, first)
	for _, w := range run {
		r.e.Erase(w.inst)
		transform.EraseDeadAmong(r.e, w.inst.Args...)
	}
}

func (r *recogniser) emit(in ir.Intrinsic, first write) {
	b, width, step := r.Builder(), first.to.Start.Bits, first.to.Step
	b.Loc = first.inst.Loc()
	runsAtExit := int64(0)
	if r.Dominates(first.inst.Parent, r.test.Branch.Parent) {
		runsAtExit = 1
	}
	times, pointer, integer := r.Iterations(r.test, runsAtExit, width), b.PointerTo(ir.I8), ir.IntType(width)
	lowest := func(address induction.Recurrence) ir.Value {
		if step < 0 {
			return r.Expand(r.After(address, times.Plus(-1)), pointer)
		}
		return r.Expand(address.Start, pointer)
	}
	to, length := lowest(first.to), r.Expand(times.Times(max(step, -step)), integer)
	var call *ir.Inst
	if in == ir.IntrMemset {
		call = b.Call(b.Intrinsic(in, pointer, integer), to, first.fill, length, ir.False)
	} else {
		call = b.Call(b.Intrinsic(in, pointer, pointer, integer), to, lowest(first.from), length, ir.False)
	}
	if runsAtExit == 1 { // or else there may be no access to vouch for an alignment
		for i, access := range []*ir.Inst{first.inst, first.reader} {
			if access != nil && access.Align.Bytes() > 1 {
				call.Call.ArgAttrs[i] = call.Call.ArgAttrs[i].With(ir.Attr{Name: "align", Value: strconv.FormatUint(access.Align.Bytes(), 10)})
			}
		}
	}
}
