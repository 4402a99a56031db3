package abi

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// rewriter lowers the body of one function.
type rewriter struct {
	emitter
	editor *irutil.Editor
	sret   address
	// Old values are replaced last, because their attributes tell which of them need no freeze.
	replacements []replacement
	lent         []ir.Value // the slots whose lifetimes end after the current call
}

type replacement struct{ old, with ir.Value }

func (l *lowerer) rewrite(f *ir.Function) {
	own, oldParams := l.funcs[f], f.Params
	if own != nil {
		own.replaceHeader(f)
	}
	if f.IsDeclaration() {
		return
	}
	l.widenLegalVectors(f)
	if own == nil && !l.hasLoweredInst(f) {
		return
	}
	r := rewriter{emitter: emitter{lowerer: l}, editor: irutil.NewEditor(f)}
	if own != nil {
		r.prologue(f, own, oldParams)
	}
	for inst := range f.Insts() {
		if change := l.calls[inst]; change != nil {
			r.call(inst, change)
		} else if arg := l.vaArgs[inst]; arg != nil {
			r.vaArg(inst, arg)
		} else if inst.Op == ir.OpRet && own != nil && !own.result.isDirect() {
			r.ret(inst, own.result)
		}
	}
	for _, each := range r.replacements {
		r.editor.ReplaceAllUses(each.old, each.with)
		if call, ok := each.old.(*ir.Inst); ok {
			r.editor.Erase(call)
		}
	}
	r.editor.Close()
}

func (l *lowerer) hasLoweredInst(f *ir.Function) bool {
	for inst := range f.Insts() {
		if inst.Call != nil && l.calls[inst] != nil || inst.Op == ir.OpVAArg && l.vaArgs[inst] != nil {
			return true
		}
	}
	return false
}

// replaceHeader gives f its new parameters and attributes. A parameter that is passed directly stays.
func (c *lowering) replaceHeader(f *ir.Function) {
	old := f.Params
	f.ResultAttrs, f.FuncAttrs = c.next.Result.Attrs, c.funcAttrs(f.FuncAttrs, f.Module.Dialect)
	if c.movesValues() {
		f.Attachments = f.Attachments.Without("callback") // it counts arguments
	}
	f.Params = make([]*ir.Param, len(c.next.Args))
	for i, next := range c.next.Args {
		f.Params[i] = &ir.Param{Typ: next.Type, ID: f.NewID(), Attrs: c.argAttrs(i)}
	}
	for i, arg := range c.args {
		if arg.isDirect() {
			old[i].Attrs, f.Params[arg.first] = c.argAttrs(arg.first), old[i]
		} else if !f.IsDeclaration() {
			nameCarriers(f.Params[arg.first:], arg, old[i].Name)
		}
	}
}

// prologue rebuilds the old parameters from the new ones.
func (r *rewriter) prologue(f *ir.Function, own *lowering, old []*ir.Param) {
	r.b = ir.Builder{At: ir.AtStart(f.Blocks[0]), Editor: r.editor}
	carriers := make([]ir.Value, len(f.Params))
	for i, param := range f.Params {
		carriers[i] = param
	}
	if own.result.isInMemory() {
		r.sret = address{carriers[0], r.pointerAlign(own.result)}
	}
	for i, arg := range own.args {
		if !arg.isDirect() {
			r.replace(old[i], old[i].Name, r.join(arg, carriers[arg.first:]))
		}
	}
}

// nameCarriers names the carriers of a named parameter after it.
func nameCarriers(carriers []*ir.Param, v value, name string) {
	if name == "" {
		return
	}
	if v.isInMemory() {
		carriers[0].Name = name + ".addr"
	}
	for i := range v.Parts {
		carriers[i].Name = name + ".part" + strconv.Itoa(i)
	}
}

func (r *rewriter) replace(old ir.Value, name string, with ir.Value) {
	if inst, ok := with.(*ir.Inst); ok {
		inst.Name = name
	}
	r.replacements = append(r.replacements, replacement{old, with})
}

func (r *rewriter) ret(ret *ir.Inst, result value) {
	r.b = r.editor.Builder(ir.Before(ret))
	var args []ir.Value
	switch result.Kind {
	case convention.Indirect:
		r.store(ret.Args[0], r.sret, 0)
	case convention.Coerced, convention.Expanded:
		args = []ir.Value{r.packResult(result, ret.Args[0])}
	}
	r.editor.Update(ret, func() { ret.Args = args })
}

func (r *rewriter) call(old *ir.Inst, change *lowering) {
	if r.Wants(lowered) && change.movesValues() {
		r.Remarkf(lowered, old, "lowered %v to %v, as the target's C convention asks", old.Elem, change.funcType)
	}
	r.b = r.editor.Builder(ir.Before(old))
	args := r.arguments(old, change)
	site := *old.Call
	site.ResultAttrs, site.ArgAttrs = change.next.Result.Attrs, nil
	site.FuncAttrs = change.funcAttrs(site.FuncAttrs, r.Module.Dialect)
	for i := range args {
		site.ArgAttrs = append(site.ArgAttrs, change.argAttrs(i))
	}
	bundles := old.Args[len(old.CallArgs()) : len(old.Args)-1]
	args = slices.Concat(args, bundles, []ir.Value{r.b.PointerCast(old.Callee(), change.funcType)})

	call := old
	if !change.result.isDirect() {
		call = r.retypedCall(old, change.funcType.Result())
	}
	r.editor.Update(call, func() { call.Elem, call.Args, call.Call = change.funcType, args, &site })
	if change.gainsPointer() {
		call.Attachments = call.Attachments.Without("tbaa") // it would speak for the new memory too
	}
	if change.result.isInMemory() || slices.ContainsFunc(change.args, value.isInMemory) {
		call.Flags &^= ir.Tail // the callee gets memory of the caller's
	}
	if change.result.isInMemory() {
		r.replace(old, old.Name, r.join(change.result, call.Args))
	} else if call != old {
		r.replace(old, old.Name, r.unpackResult(change.result, call))
	}
	if r.lent != nil && call == old {
		r.b.At = r.after(old)
	}
	for _, slot := range r.lent {
		r.markLifetime(ir.IntrLifetimeEnd, slot)
	}
	r.lent = nil
}

// retypedCall inserts a call, still without operands, that stands for old with another result. It leaves the builder
// where that result can be used, which after an invoke is a new block.
func (r *rewriter) retypedCall(old *ir.Inst, result *ir.Type) *ir.Inst {
	if old.Op == ir.OpInvoke {
		r.b.At = r.after(old)
	}
	call := r.editor.NewInst(old.Op, result)
	call.Pos, call.Blocks, call.Flags = old.Pos, slices.Clone(old.Blocks), old.Flags&^ir.FastMath
	call.Attachments = slices.DeleteFunc(slices.Clone(old.Attachments), describesResult)
	r.editor.Insert(call, ir.Before(old))
	return call
}

// after returns the place that control reaches only when a call has returned.
func (r *rewriter) after(call *ir.Inst) ir.Point {
	if call.Op != ir.OpInvoke {
		return ir.After(call)
	}
	normal := r.editor.SplitEdge(irutil.Edge{From: call.Parent})
	normal.Name = "" // numbered, like all else that abi adds to a body
	return ir.AfterPhis(normal)
}

// lendSlot returns memory for one call. In a coroutine it gets a lifetime, or LLVM would move it to the frame, which
// may be freed by then.
func (r *rewriter) lendSlot(v value) address {
	slot := r.copySlot(v)
	if attrs := r.b.Func().FuncAttrs; attrs.Has("presplitcoroutine") || attrs.Has(`"coroutine.presplit"`) {
		r.markLifetime(ir.IntrLifetimeStart, slot.pointer)
		r.lent = append(r.lent, slot.pointer)
	}
	return slot
}

func (r *rewriter) markLifetime(in ir.Intrinsic, slot ir.Value) {
	pointer := r.b.PointerCast(slot, ir.I8)
	if marker := r.b.Intrinsic(in, pointer.Type()); len(marker.Params) == 1 {
		r.b.Call(marker, pointer)
	} else {
		r.b.Call(marker, ir.NewInt(ir.I64, -1), pointer) // the whole slot
	}
}

func describesResult(a ir.Attachment) bool {
	return a.Kind == "range" || a.Kind == "fpmath" || a.Kind == "noundef"
}

func (r *rewriter) arguments(call *ir.Inst, change *lowering) (args []ir.Value) {
	if change.result.isInMemory() {
		args = append(args, r.lendSlot(change.result).pointer)
	}
	for i, arg := range change.args {
		if arg.Padding != nil {
			args = append(args, ir.Poison(arg.Padding))
		}
		switch x := call.Args[i]; arg.Kind {
		case convention.Direct:
			args = append(args, x)
		case convention.ByVal, convention.Indirect:
			slot := r.lendSlot(arg)
			r.store(x, slot, 0)
			args = append(args, slot.pointer)
		case convention.Coerced, convention.Expanded:
			args = append(args, r.split(arg, x)...)
		}
	}
	return args
}
