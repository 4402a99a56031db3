package reduce

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// A rule is one of LLVM's that irutil.Verify leaves out, because releases differ or because no pass could break it.
// A reducer can.
type rule func(*ir.Module) bool

var rules = []rule{
	operandIs("llvm.threadlocal.address", 0, isThreadLocal),
	operandIs("llvm.localrecover", 0, isDefinedFunction),
	operandIs("llvm.gcroot", 0, isAlloca),
	operandIs("llvm.stackprotector", 1, isAlloca),
	operandIs("llvm.init.trampoline", 1, isFunction),
	everyInstruction(escapesOnlyAllocas),
	everyInstruction(hasCollector),
	everyInstruction(returnsAfterDeoptimizing),
	everyInstruction(marksSwiftErrors),
	everyInstruction(agreesOnPreallocated),
	everyInstruction(locatesCall),
	listsCompileUnits,
}

// rulesOf returns the rules that a module keeps. The others are not those of its release.
func rulesOf(m *ir.Module) []rule {
	return slices.DeleteFunc(slices.Clone(rules), func(holds rule) bool { return !holds(m) })
}

func everyInstruction(holds func(*ir.Inst) bool) rule {
	return func(m *ir.Module) bool {
		for inst := range instructions(m) {
			if !holds(inst) {
				return false
			}
		}
		return true
	}
}

func operandIs(intrinsic string, i int, holds func(ir.Value) bool) rule {
	return everyInstruction(func(inst *ir.Inst) bool {
		return !inst.CallsIntrinsic(intrinsic) || i < len(inst.CallArgs()) && holds(withoutCast(inst.Args[i]))
	})
}

func escapesOnlyAllocas(inst *ir.Inst) bool {
	return !inst.CallsIntrinsic("llvm.localescape") ||
		!slices.ContainsFunc(inst.CallArgs(), func(v ir.Value) bool { return !isAlloca(withoutCast(v)) })
}

func hasCollector(inst *ir.Inst) bool {
	return inst.Parent.Parent.GC != "" ||
		!slices.ContainsFunc([]string{"llvm.gcroot", "llvm.gcread", "llvm.gcwrite", "llvm.experimental.gc"}, inst.CallsIntrinsic)
}

func returnsAfterDeoptimizing(inst *ir.Inst) bool {
	if !inst.CallsIntrinsic("llvm.experimental.deoptimize") {
		return true
	}
	last := inst.Parent.Terminator()
	return last.Op == ir.OpRet && inst.Typ == inst.Parent.Parent.ValueType.Result() && (inst.Typ == ir.Void || last.Args[0] == inst)
}

// marksSwiftErrors holds if a call says swifterror wherever its callee does. The verifier checks the rest.
func marksSwiftErrors(inst *ir.Inst) bool {
	for i := range inst.Args {
		if passesAs(inst, i, "swifterror") && !inst.Call.ArgAttrs[i].Has("swifterror") {
			return false
		}
	}
	return true
}

func agreesOnPreallocated(inst *ir.Inst) bool {
	if inst.Call == nil {
		return true
	}
	hasArgument, hasBundle := false, hasBundle(inst, "preallocated")
	for i := range inst.CallArgs() {
		hasArgument = hasArgument || passesAs(inst, i, "preallocated")
	}
	return hasArgument == hasBundle || hasArgument && inst.Flags.Has(ir.MustTail)
}

// passesAs reports whether operand i is an argument to which the call or its callee gives an attribute.
func passesAs(inst *ir.Inst, i int, attr string) bool {
	if inst.Call == nil || i >= len(inst.CallArgs()) {
		return false
	}
	f := inst.CalledFunc()
	return inst.Call.ArgAttrs[i].Has(attr) || f != nil && i < len(f.Params) && f.Params[i].Attrs.Has(attr)
}

func hasBundle(call *ir.Inst, tag string) bool {
	return slices.ContainsFunc(call.Call.Bundles, func(b ir.Bundle) bool { return b.Tag == tag })
}

// locatesCall is LLVM 14's rule for calls between functions with debug info, which takes in declarations.
func locatesCall(inst *ir.Inst) bool {
	f := inst.CalledFunc()
	return f == nil || f.Attachments.Get("dbg") == nil || inst.Parent.Parent.Attachments.Get("dbg") == nil || inst.Loc() != nil
}

func listsCompileUnits(m *ir.Module) bool {
	return !slices.ContainsFunc(m.AllMetadata(), func(n *ir.MDNode) bool {
		return n.Kind() == "DICompileUnit" && !slices.Contains(m.Named(compileUnits), n)
	})
}

func withoutCast(v ir.Value) ir.Value {
	switch cast := v.(type) {
	case *ir.Inst:
		if cast.Op == ir.OpBitCast {
			return cast.Args[0]
		}
	case *ir.ConstExpr:
		if cast.Op == ir.OpBitCast {
			return cast.Args[0]
		}
	}
	return v
}

func isAlloca(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && inst.Op == ir.OpAlloca
}

func isThreadLocal(v ir.Value) bool {
	g, ok := v.(ir.Global)
	return ok && g.Sym().ThreadLocal != ""
}

func isFunction(v ir.Value) bool {
	_, ok := v.(*ir.Function)
	return ok
}

func isDefinedFunction(v ir.Value) bool { return isFunction(v) && !v.(*ir.Function).IsDeclaration() }

// eraseStrayMarkers erases the lifetime markers that have lost their alloca, which LLVM 22's form with one operand
// insists on. They are too common to hold every alloca back.
func eraseStrayMarkers(m *ir.Module) {
	isStray := func(inst *ir.Inst) bool {
		return inst.Intrinsic().IsLifetime() && len(inst.CallArgs()) == 1 && !isAlloca(inst.Args[0]) && !ir.IsPoison(inst.Args[0])
	}
	for _, f := range m.Funcs {
		for _, b := range f.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, isStray)
		}
	}
}
