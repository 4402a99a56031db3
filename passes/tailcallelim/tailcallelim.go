// Package tailcallelim marks the calls that can't reach their caller's frame as tail calls, and turns those to the
// function itself into a loop.
//
// It is sound because a call is marked only if it is given no pointer into an alloca or a byval parameter, and none has
// escaped on any path to it. Such a call can't tell whether the frame is still there, or has been reused.
package tailcallelim

import (
	"sync"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is tailcallelim.
var Pass = pass.Pass{
	Name:    "tailcallelim",
	Summary: "turn tail recursion into loops, and mark tail calls",
	New:     pass.Editing(run),
}

var (
	marked     = &pass.Event{Name: "Marked", Counts: "calls marked tail"}
	eliminated = &pass.Event{Name: "Eliminated", Counts: "recursive calls turned into a jump"}
)

// reach says what an instruction has to do with the frame.
type reach uint8

const (
	apart  reach = iota
	points       // its result points into the frame
	uses         // it is a call that gets such a pointer, and doesn't keep it
	leaks
)

// frame is the memory that dies when the function returns.
type frame struct {
	*irutil.Editor
	objects   []ir.Value
	calls     []*ir.Inst // that are not marked yet, or are recursive
	isDynamic bool
	reaches   []reach // by ID
	isExposed []bool  // by ID: an address may have escaped before the instruction
	work      []*ir.Inst
}

var frames = sync.Pool{New: func() any { return new(frame) }}

func run(ctx *pass.Context, e *irutil.Editor) error {
	fr := frames.Get().(*frame)
	defer frames.Put(fr)
	f := e.Func()
	if fr.Editor = e; !fr.scan() || len(fr.calls) == 0 {
		return nil
	}
	if attr, _ := f.FuncAttrs.Get(`"disable-tail-calls"`); attr.Value == "true" {
		return nil
	}
	fr.findEscapes()
	var recursive []*ir.Inst
	for _, call := range fr.calls {
		if fr.reaches[call.ID] != apart || fr.isExposed[call.ID] {
			continue
		}
		if call.Callee() == f {
			recursive = append(recursive, call)
		}
		if !call.Flags.Has(ir.Tail) {
			call.Flags |= ir.Tail
			e.MarkChanged()
			ctx.Remarkf(marked, call, "marked a tail call: it can't reach the caller's stack")
		}
	}
	if recursive != nil && !fr.isDynamic {
		eliminate(ctx, e, recursive)
	}
	return nil
}

const inFrame = ir.ByVal | ir.InAllocaArg | ir.Preallocated

// scan reports false for a function whose frame can be reached without an alloca's address.
func (fr *frame) scan() bool {
	f := fr.Func()
	fr.objects, fr.calls, fr.isDynamic = fr.objects[:0], fr.calls[:0], false
	for _, param := range f.Params {
		if param.Attrs.Is(inFrame) {
			fr.objects = append(fr.objects, param)
		}
	}
	for inst := range f.Insts() {
		switch {
		case inst.Op == ir.OpAlloca:
			fr.objects, fr.isDynamic = append(fr.objects, inst), fr.isDynamic || !irutil.IsStaticAlloca(inst)
		case inst.Call == nil:
		case inst.CallIs(ir.ReturnsTwice) || showsFrame(inst):
			return false
		case isCandidate(inst) && (!inst.Flags.Has(ir.Tail) || inst.Callee() == f):
			fr.calls = append(fr.calls, inst)
		}
	}
	return !f.FuncAttrs.Is(ir.PresplitCoroutine|ir.Naked) && f.GC == ""
}

func showsFrame(call *ir.Inst) bool {
	switch id := call.Intrinsic(); id {
	case ir.IntrVAStart, ir.IntrFrameAddress, ir.IntrReturnAddress, ir.IntrAddressOfReturnAddress, ir.IntrLocalEscape,
		ir.IntrEHSjLjSetjmp, ir.IntrStackSave:
		return true
	case ir.UnknownIntrinsic:
		return call.Typ.IsPointer() // such as llvm.sponentry
	default:
		return id.IsCoroID()
	}
}

func isCandidate(call *ir.Inst) bool {
	if _, isAsm := call.Callee().(*ir.InlineAsm); isAsm || call.Op != ir.OpCall || call.Flags&(ir.MustTail|ir.NoTail) != 0 ||
		len(call.Call.Bundles) > 0 || call.Intrinsic() != ir.NotIntrinsic {
		return false
	}
	for i, arg := range call.CallArgs() {
		if arg.Type().IsPointer() && call.ArgIs(i, inFrame) {
			return false
		}
	}
	return true
}

func (fr *frame) findEscapes() {
	ids := fr.Func().NumIDs()
	fr.reaches, fr.isExposed, fr.work = reuse.Zeroed(fr.reaches, ids), reuse.Zeroed(fr.isExposed, ids), fr.work[:0]
	for len(fr.objects) > 0 {
		for use := range fr.Users(transform.Pop(&fr.objects)) {
			r, user := reachOf(use), use.Inst
			if r <= fr.reaches[user.ID] {
				continue
			}
			if fr.reaches[user.ID] = r; r == points {
				fr.objects = append(fr.objects, user)
			} else if r == leaks {
				fr.work = append(fr.work, user)
			}
		}
	}
	for len(fr.work) > 0 {
		for inst := transform.Pop(&fr.work); inst != nil && !fr.isExposed[inst.ID]; inst = inst.Next() {
			fr.isExposed[inst.ID] = true
			if inst.Op.IsTerminator() {
				for _, to := range inst.Blocks {
					fr.work = append(fr.work, to.First())
				}
			}
		}
	}
}

func reachOf(use irutil.Use) reach {
	switch user := use.Inst; {
	case user.Op == ir.OpGetElementPtr, user.Op == ir.OpBitCast, user.Op == ir.OpAddrSpaceCast, user.Op == ir.OpPhi,
		user.Op == ir.OpSelect:
		return points
	case user.Op == ir.OpLoad, user.Op == ir.OpStore && use.Index == 1:
		return apart
	case user.Call != nil && use.Index < len(user.CallArgs()) && !user.MayCapture(use.Index):
		return uses
	}
	return leaks // a comparison too: two frames' addresses differ, and a reused one's don't
}
