package aggregate

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// passInMemory gives pointers, in place of large parameters and results, to the functions whose calls are all in sight.
// The result's pointer comes last, so that attributes that count arguments stay true.
func (m *module) passInMemory() {
	var candidates []*ir.Function
	isCandidate := map[ir.Global]bool{}
	for _, f := range m.Module.Funcs {
		if f.Linkage.IsLocal() && m.hasLargeSignature(f) && m.canRetype(f) {
			candidates, isCandidate[f] = append(candidates, f), true
		}
	}
	if candidates == nil {
		return
	}
	boundary := linkage.BoundaryOf(m.Module)
	index := usage.Find(m.Module, func(g ir.Global) bool { return isCandidate[g] })
	isLate := map[*ir.Inst]bool{}
	for _, f := range m.Module.Funcs {
		for _, inst := range afterFrame(f) {
			isLate[inst] = true
		}
	}
	isFixed := func(call *ir.Inst) bool { return isLate[call] || m.isFixed(call) }
	candidates = slices.DeleteFunc(candidates, func(f *ir.Function) bool {
		return index[f] == nil || !index[f].AreAllCalls() || !boundary.RunsAsWritten(f) || slices.ContainsFunc(index[f].Calls(), isFixed)
	})
	callsIn := map[*ir.Function][]*ir.Inst{}
	for _, f := range candidates {
		for _, call := range index[f].Calls() {
			callsIn[call.Parent.Parent] = append(callsIn[call.Parent.Parent], call)
		}
	}
	for _, f := range candidates {
		m.RemarkOn(passedInMemory, f, "takes or returns its large values in memory")
		m.retypeFunction(f)
	}
	transform.EditEach(m.Module, callsIn, func(e *irutil.Editor, calls []*ir.Inst) {
		c := caller{m, e, map[argument]address{}}
		for _, call := range calls {
			c.retype(call)
		}
	})
}

func (m *module) hasLargeSignature(f *ir.Function) bool {
	return m.isMovable(f.ValueType.Result(), f) ||
		slices.ContainsFunc(f.ValueType.Params(), func(t *ir.Type) bool { return m.isMovable(t, f) })
}

// canRetype is false where a convention, a tail call, a coroutine or deoptimisation relies on the signature.
func (m *module) canRetype(f *ir.Function) bool {
	return !m.Skips(f) && f.GC == "" && !f.ValueType.IsVariadic() && !f.FuncAttrs.Has("naked") && !hasHiddenEdges(f) &&
		slices.Contains([]string{"", "ccc", "fastcc", "coldcc"}, f.CallingConv) &&
		!slices.ContainsFunc(f.Params, func(p *ir.Param) bool { return p.Attrs.Is(ir.InAllocaArg | ir.Preallocated | ir.Returned) }) &&
		!hasCall(f, func(call *ir.Inst) bool { return call.Flags.Has(ir.MustTail) || hasDeoptState(call) })
}

// hasDeoptState reports whether a runtime may take over at a call, and return in the function's place.
func hasDeoptState(call *ir.Inst) bool {
	return slices.ContainsFunc(call.Call.Bundles, func(b ir.Bundle) bool { return b.Tag == "deopt" })
}

// isFixed reports whether a call must keep its signature.
func (m *module) isFixed(call *ir.Inst) bool {
	f := call.Parent.Parent
	return m.Skips(f) || f.GC != "" || call.Flags.Has(ir.MustTail) || call.Op == ir.OpCallBr ||
		slices.ContainsFunc(call.Call.ArgAttrs, func(attrs *ir.AttrSet) bool { return attrs.Is(ir.Returned) })
}

// withArgMemory returns the attributes of a function or call that now reads and writes through its arguments.
func (m *module) withArgMemory(attrs *ir.AttrSet) *ir.AttrSet {
	effects := attrs.Memory()
	if wider := effects.With(ir.ArgumentMemory, ir.Reads|ir.Writes); wider != effects {
		attrs = attrs.WithMemory(wider, m.Module.Dialect)
	}
	return attrs.Without("speculatable")
}

func (m *module) retypeFunction(f *ir.Function) {
	newPointer := func(t *ir.Type) address {
		pointer := m.Module.Dialect.PointerTo(t, m.stackSpace)
		attrs := ir.NewAttrSet(ir.NoAlias.Attrs()...).With(transform.AlignAttrs(m.naturalAlign(t)).List()...)
		return address{&ir.Param{Typ: pointer, ID: f.NewID(), Attrs: attrs}, t, m.naturalAlign(t)}
	}
	e := irutil.NewEditor(f)
	params, result := slices.Clone(f.Params), f.ValueType.Result()
	b := ir.Builder{At: ir.AtStart(f.Blocks[0]), Editor: e}
	for i, old := range f.Params {
		if m.isMovable(old.Typ, f) {
			from := newPointer(old.Typ)
			params[i] = from.pointer.(*ir.Param)
			e.ReplaceAllUses(old, from.load(b).WithName(old.Name))
		}
	}
	if m.isMovable(result, f) {
		to := newPointer(result)
		params, result, f.ResultAttrs = append(params, to.pointer.(*ir.Param)), ir.Void, nil
		for block := range e.Blocks() {
			if ret := block.Terminator(); ret.Op == ir.OpRet {
				to.store(e.Builder(ir.Before(ret)), ret.Args[0])
				e.Update(ret, func() { ret.Args = nil })
			}
		}
	}
	types := make([]*ir.Type, len(params))
	for i, param := range params {
		types[i] = param.Typ
	}
	f.Params, f.FuncAttrs, f.ValueType = params, m.withArgMemory(f.FuncAttrs), ir.FuncOf(result, false, types...)
	f.Typ = m.Module.Dialect.PointerTo(f.ValueType, f.Typ.AddrSpace())
	e.Close()
}

// caller retypes the calls in one function. They share slots, each of which is busy only around one call.
type caller struct {
	*module
	e     *irutil.Editor
	slots map[argument]address
}

type argument struct {
	t     *ir.Type
	place int
}

func (c *caller) slotFor(b ir.Builder, arg argument) address {
	if _, exists := c.slots[arg]; !exists {
		c.slots[arg] = c.newSlot(b, arg.t)
	}
	return c.slots[arg]
}

// retype makes a call agree with its retyped callee.
func (c *caller) retype(old *ir.Inst) {
	e := c.e
	callee, b := old.Callee().(*ir.Function), e.Builder(ir.Before(old))
	args, site := slices.Clone(old.CallArgs()), *old.Call
	site.ArgAttrs, site.FuncAttrs = slices.Clone(site.ArgAttrs), c.withArgMemory(site.FuncAttrs)
	for i, arg := range args {
		if arg.Type() != callee.Params[i].Typ {
			slot := c.slotFor(b, argument{arg.Type(), i})
			slot.store(b, arg)
			args[i], site.ArgAttrs[i] = slot.pointer, nil
		}
	}
	call, flags := old, old.Flags&^ir.Tail // the callee gets memory of the caller's
	if old.Typ != callee.ValueType.Result() {
		slot := c.slotFor(b, argument{old.Typ, len(args)})
		args, site.ArgAttrs, site.ResultAttrs = append(args, slot.pointer), append(site.ArgAttrs, nil), nil
		if old.Op == ir.OpInvoke {
			b.At = ir.AfterPhis(e.SplitEdge(irutil.Edge{From: old.Parent}))
		}
		call, flags = e.NewInst(old.Op, ir.Void), flags&^ir.FastMath
		call.Pos, call.Blocks = old.Pos, slices.Clone(old.Blocks)
		call.SetLoc(old.Loc())
		e.Insert(call, ir.Before(old))
		e.ReplaceAllUses(old, slot.load(b).WithName(old.Name))
	}
	args = append(args, old.Args[len(old.CallArgs()):]...)
	e.Update(call, func() { call.Elem, call.Args, call.Call, call.Flags = callee.ValueType, args, &site, flags })
	call.Attachments = call.Attachments.Without("tbaa").Without("alias.scope").Without("noalias").Without("llvm.access.group")
	if call != old {
		e.Erase(old)
	}
}
