package globalopt

import (
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func (o *optimizer) optimizeFunctions(index usage.Index) {
	if !o.allowsFastCalls() {
		return
	}
	for _, f := range o.Module.Funcs {
		uses := index[f]
		if uses == nil || uses.Operands == nil || !uses.AreAllCalls() || !hasPlainSignature(f) {
			continue
		}
		calls := uses.Calls()
		if slices.ContainsFunc(calls, o.needsItsConvention) || makesMustTailCall(f) {
			continue
		}
		o.RemarkOn(madeFast, f, "now has fastcc: all its calls are in sight")
		f.CallingConv, f.UnnamedAddr = "fastcc", unnamedAddr
		for _, call := range calls {
			site := *call.Call // clones may share it
			site.CallingConv = f.CallingConv
			call.Call = &site
		}
	}
}

// allowsFastCalls reports whether all functions agree on what fastcc means, which depends on the processor's features.
func (o *optimizer) allowsFastCalls() bool {
	if !triple.Parse(o.Module.Triple).IsArch("x86_64", "i386", "aarch64") {
		return false
	}
	processors, last := map[[3]string]bool{}, new(ir.AttrSet)
	for _, f := range o.Module.Funcs {
		if !f.IsDeclaration() && f.FuncAttrs != last {
			cpu, _ := f.FuncAttrs.Get(`"target-cpu"`)
			features, _ := f.FuncAttrs.Get(`"target-features"`)
			softFloat, _ := f.FuncAttrs.Get(`"use-soft-float"`)
			processors[[...]string{cpu.Value, features.Value, softFloat.Value}], last = true, f.FuncAttrs
		}
	}
	return len(processors) == 1
}

// hasPlainSignature reports whether a function passes only scalars, which the abi pass has nothing to say about.
func hasPlainSignature(f *ir.Function) bool {
	const special = ir.ByVal | ir.InAllocaArg | ir.Preallocated | ir.Nest | ir.InReg | ir.SwiftSelf | ir.SwiftErrorArg | ir.SwiftAsync
	isPlain := func(t *ir.Type) bool {
		return t == ir.Void || t.IsPointer() || t == ir.Float || t == ir.Double || t.IsInt() && t.Bits() <= 64
	}
	return isPlain(f.ValueType.Result()) && !f.ValueType.IsVariadic() && f.GC == "" && !f.FuncAttrs.Has(`"gopt-abi-lowered"`) &&
		!slices.ContainsFunc(f.Params, func(p *ir.Param) bool { return !isPlain(p.Typ) || p.Attrs.Is(special) })
}

func (o *optimizer) needsItsConvention(call *ir.Inst) bool {
	return call.Call.CallingConv != "" || call.Flags.Has(ir.MustTail) || o.Skips(call.Parent.Parent)
}

func makesMustTailCall(f *ir.Function) bool {
	for inst := range f.Insts() {
		if inst.Flags.Has(ir.MustTail) {
			return true
		}
	}
	return false
}

// resolveAliases makes calls to an alias call its target, so that they can be inlined.
func (o *optimizer) resolveAliases() {
	index := usage.Find(o.Module, func(g ir.Global) bool {
		alias, ok := g.(*ir.Alias)
		return ok && o.targetOf(alias) != nil
	})
	calls := map[*ir.Function][]irutil.Use{}
	for _, alias := range o.Module.Aliases {
		if index[alias] == nil {
			continue
		}
		isResolved := false
		for _, use := range index[alias].Operands {
			// Another module's copy of an inline function does the same, but at another address.
			isCallee := use.Inst.Call != nil && use.Index == len(use.Inst.Args)-1
			isSameAddress := isFinal(&alias.Symbol) && isFinal(o.targetOf(alias).Sym())
			if f := use.Inst.Parent.Parent; use.Value() == alias && (isCallee || isSameAddress) && !o.Skips(f) {
				calls[f], isResolved = append(calls[f], use), true
			}
		}
		if isResolved {
			o.RemarkOn(resolved, alias, "is replaced by "+o.targetOf(alias).Sym().Ref())
			o.hasOrphans = o.hasOrphans || alias.Linkage != ir.External
		}
	}
	transform.EditEach(o.Module, calls, func(e *irutil.Editor, uses []irutil.Use) {
		for _, use := range uses {
			e.SetArg(use.Inst, use.Index, o.targetOf(use.Value().(*ir.Alias)))
		}
	})
}

// isFinal reports whether the linker is sure to keep this very definition.
func isFinal(s *ir.Symbol) bool {
	return (s.Linkage.IsLocal() || s.Linkage == ir.External) && s.Comdat == nil
}

// targetOf returns the global that an alias is sure to stand for, or nil. A shared library's symbols may be preempted
// one by one, so both must be bound within the program.
func (o *optimizer) targetOf(alias *ir.Alias) ir.Global {
	isBound := func(s *ir.Symbol) bool {
		return !o.boundary.IsInterposable(s) && (s.DSOLocal || s.Linkage.IsLocal() || s.Visibility != "")
	}
	target, ok := alias.Target.(ir.Global)
	if !ok || alias.IsIFunc || !isBound(&alias.Symbol) || !isBound(target.Sym()) || alias.ThreadLocal != "" || !usage.IsPortable(target) {
		return nil
	}
	return target
}

func (o *optimizer) dropEmptyConstructors() {
	list, ok := o.Module.Global("llvm.global_ctors").(*ir.Variable)
	if !ok {
		return
	}
	entries, ok := list.Init.(*ir.ConstAggregate)
	if !ok {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(entries.Members), func(entry ir.Constant) bool {
		f, ok := ir.Member(entry, 1).(*ir.Function)
		if ok = ok && o.boundary.RunsAsWritten(f) && !o.Skips(f) && isEmpty(f); ok {
			o.RemarkOn(droppedCtor, f, "is no longer a constructor: it does nothing")
		}
		return ok
	})
	if len(kept) == len(entries.Members) {
		return
	}
	o.hasOrphans, list.ValueType = true, ir.ArrayOf(uint64(len(kept)), list.ValueType.Elem())
	list.Typ = o.Module.Dialect.PointerTo(list.ValueType, list.Typ.AddrSpace())
	if list.Init = ir.NewAggregate(list.ValueType, kept...); len(kept) == 0 {
		o.Module.Remove(list)
	}
}

func isEmpty(f *ir.Function) bool {
	for inst := range f.Blocks[0].All() {
		if inst.DebugOp() == ir.OpInvalid {
			return inst.Op == ir.OpRet
		}
	}
	return false
}
