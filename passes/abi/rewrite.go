package abi

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// rewriter lowers one function and the calls in it.
type rewriter struct {
	emitter
	own      *lowering // nil if the function's signature stays
	replaced [][2]ir.Value
	sret     address
	// detours holds the new block on the normal edge of an invoke, by the block of the invoke.
	detours map[*ir.Block]*ir.Block
}

func (l *lowerer) rewrite(f *ir.Function) {
	r := rewriter{
		emitter: emitter{lowerer: l, fn: f}, own: l.funcs[f],
		detours: map[*ir.Block]*ir.Block{},
	}
	if r.own != nil {
		r.header()
	}
	if f.IsDeclaration() {
		return
	}
	l.widenLegalVectors(f)
	prologue := r.take()
	var blocks []*ir.Block
	for _, b := range f.Blocks {
		r.block(b)
		if blocks = append(blocks, b); r.detours[b] != nil {
			blocks = append(blocks, r.detours[b])
		}
	}
	f.SetBlocks(blocks)
	r.redirectPhis()
	f.Blocks[0].Insert(0, slices.Concat(r.slots, prologue)...)
	editor := irutil.NewEditor(f)
	for _, pair := range slices.Backward(r.replaced) {
		editor.ReplaceAllUses(pair[0], pair[1])
	}
	editor.Close()
}

// header replaces the parameters, and emits what rebuilds the old ones.
func (r *rewriter) header() {
	f, old, unique := r.fn, r.fn.Params, r.fn.Namer()
	f.ResultAttrs, f.FuncAttrs = r.own.next.Result.Attrs, r.own.funcAttrs(f.FuncAttrs, r.Module.Dialect)
	if r.own.movesValues() {
		f.Attachments = f.Attachments.Without("callback") // it counts arguments
	}
	f.Params = make([]*ir.Param, len(r.own.next.Args))
	carriers := make([]ir.Value, len(f.Params))
	for i, next := range r.own.next.Args {
		f.Params[i] = &ir.Param{Typ: next.Type, ID: f.NewID(), Attrs: r.own.argAttrs(i)}
		carriers[i] = f.Params[i]
	}
	if r.own.result.isInMemory() {
		r.sret = address{f.Params[0], r.pointerAlign(r.own.result)}
	}
	for i, arg := range r.own.args {
		if arg.isDirect() {
			old[i].Attrs, f.Params[arg.first] = r.own.argAttrs(arg.first), old[i]
		} else if !f.IsDeclaration() {
			nameCarriers(f.Params[arg.first:], arg, old[i].Name, unique)
			r.replace(old[i], old[i].Name, r.join(arg, carriers[arg.first:]))
		}
	}
}

// nameCarriers names the carriers of a named parameter after it.
func nameCarriers(carriers []*ir.Param, v value, name string, unique func(string) string) {
	if name == "" {
		return
	}
	if v.isInMemory() {
		carriers[0].Name = unique(name + ".addr")
	}
	for i := range v.Parts {
		carriers[i].Name = unique(name + ".part" + strconv.Itoa(i))
	}
}

func (r *rewriter) replace(old ir.Value, name string, with ir.Value) {
	if inst, ok := with.(*ir.Inst); ok {
		inst.Name = name
	}
	r.replaced = append(r.replaced, [2]ir.Value{old, with})
}

func (r *rewriter) block(b *ir.Block) {
	for _, inst := range b.Insts {
		r.location = inst.Attachments.Get("dbg")
		if change := r.calls[inst]; change != nil {
			r.call(inst, change)
			continue
		}
		if inst.Op == ir.OpRet && r.own != nil {
			r.ret(inst, r.own.result)
		}
		r.pending = append(r.pending, inst)
	}
	b.Insts = nil
	b.Append(r.take()...)
}

func (r *rewriter) ret(ret *ir.Inst, result value) {
	switch result.Kind {
	case convention.Direct:
	case convention.Indirect:
		r.store(ret.Args[0], r.sret, 0)
		ret.Args = nil
	case convention.Ignored:
		ret.Args = nil
	default:
		ret.Args[0] = r.packResult(result, ret.Args[0])
	}
}

func (r *rewriter) call(old *ir.Inst, change *lowering) {
	if r.Wants(lowered) && change.movesValues() {
		r.Remarkf(lowered, old, "lowered %v to %v, as the target's C convention asks", old.Elem, change.funcType)
	}
	args := r.arguments(old, change)
	site := *old.Call
	site.ResultAttrs, site.FuncAttrs, site.ArgAttrs = change.next.Result.Attrs, change.funcAttrs(site.FuncAttrs, r.Module.Dialect), nil
	for i := range args {
		site.ArgAttrs = append(site.ArgAttrs, change.argAttrs(i))
	}
	bundles := old.Args[len(old.CallArgs()) : len(old.Args)-1]
	args = slices.Concat(args, bundles, []ir.Value{r.cast(old.Callee(), change.funcType)})

	call := old
	if !change.result.isDirect() {
		call = r.fn.NewInst(old.Op, change.funcType.Result())
		call.Pos, call.Blocks, call.Flags = old.Pos, old.Blocks, old.Flags&^ir.FastMath
		call.Attachments = slices.DeleteFunc(slices.Clone(old.Attachments), describesResult)
	}
	call.Elem, call.Args, call.Call = change.funcType, args, &site
	if change.gainsPointer() {
		call.Attachments = call.Attachments.Without("tbaa") // it would speak for the new memory too
	}
	if change.result.isInMemory() || slices.ContainsFunc(change.args, value.isInMemory) {
		call.Flags &^= ir.Tail // the callee gets memory of the caller's
	}
	r.pending = append(r.pending, call)
	if call != old {
		r.result(old, call, change.result)
	}
}

func describesResult(a ir.Attachment) bool {
	return a.Kind == "range" || a.Kind == "fpmath" || a.Kind == "noundef"
}

func (r *rewriter) arguments(call *ir.Inst, change *lowering) (args []ir.Value) {
	if change.result.isInMemory() {
		args = append(args, r.copySlot(change.result).pointer)
	}
	for i, arg := range change.args {
		switch x := call.Args[i]; arg.Kind {
		case convention.Direct:
			args = append(args, x)
		case convention.ByVal, convention.Indirect:
			slot := r.copySlot(arg)
			r.store(x, slot, 0)
			args = append(args, slot.pointer)
		case convention.Coerced, convention.Expanded:
			args = append(args, r.split(arg, x)...)
		}
	}
	return args
}

// result rebuilds what a call used to return. After an invoke, that takes a block of its own.
func (r *rewriter) result(old, call *ir.Inst, result value) {
	afterCall := len(r.pending)
	if result.isInMemory() {
		r.replace(old, old.Name, r.join(result, call.Args))
	} else {
		r.replace(old, old.Name, r.unpackResult(result, call))
	}
	if call.Op != ir.OpInvoke {
		return
	}
	r.emit(ir.OpBr, ir.Void).Blocks = []*ir.Block{call.Blocks[0]}
	detour := new(ir.Block)
	detour.Append(r.pending[afterCall:]...)
	call.Blocks[0], r.detours[old.Parent], r.pending = detour, detour, r.pending[:afterCall]
}

func (r *rewriter) redirectPhis() {
	for _, b := range r.fn.Blocks {
		for _, phi := range b.Phis() {
			for i, from := range phi.Blocks {
				if detour := r.detours[from]; detour != nil && detour.Succs()[0] == b {
					phi.Blocks[i] = detour
				}
			}
		}
	}
}
