package intrinsics

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/expand"
	"github.com/gopt/gopt/ir"
)

// ruleFor returns the rule for an intrinsic, or nil.
func ruleFor(name string) rule {
	name = strings.TrimPrefix(name, "llvm.")
	switch family, rest, _ := strings.Cut(name, "."); family {
	case "nvvm":
		return nvvmRule(rest)
	case "x86":
		return x86Rule(rest)
	case "coro":
		return coroutineRule(rest)
	case "objc":
		return callObjCRuntime
	case "allow":
		return allowCheck
	}
	if strings.Contains(name, "vector.reduce.") {
		return reduce
	}
	switch name {
	case "experimental.noalias.scope.decl", "fake.use", "pseudoprobe", "prefetch":
		return drop
	case "expect.with.probability":
		return firstArgument
	case "experimental.widenable.condition", "public.type.test":
		return alwaysTrue
	case "is.constant":
		return isConstant
	case "assume":
		return dropAssumptions
	case "annotation", "ptr.annotation", "var.annotation":
		return annotate
	case "lifetime.start", "lifetime.end":
		return markLifetime
	case "masked.load", "masked.gather", "masked.store", "masked.scatter":
		return moveAlignment
	case "memcpy.inline", "memset.inline":
		return writeInline
	case "experimental.memset.pattern":
		return writePattern
	case "objectsize":
		return objectSize
	case "ptrmask":
		return resizeMask
	case "threadlocal.address":
		return threadLocalAddress
	case "powi":
		return widenExponent
	case "vector.splice.left", "vector.splice.right":
		return splice
	case "ubsantrap":
		return func(r *rewriter) bool { return r.become("llvm.trap") }
	}
	return nil
}

// hasOwnSpelling reports whether an old form of an intrinsic is rewritten even though the release would upgrade it.
// For these the upgrade may change the meaning, or the old declaration may clash with one in the new form.
func hasOwnSpelling(name string) bool {
	switch name {
	case "llvm.lifetime.start", "llvm.lifetime.end", "llvm.objectsize", "llvm.coro.end", "llvm.coro.end.async",
		"llvm.masked.load", "llvm.masked.gather", "llvm.masked.store", "llvm.masked.scatter":
		return true
	}
	return strings.Contains(name, "experimental.vector.reduce.")
}

// synonyms holds groups of intrinsics that mean the same wherever they take the same types.
var synonyms = [...]string{
	"get.rounding flt.rounds",
	"eh.recoverfp x86.seh.recoverfp",
	"aarch64.neon.faddp aarch64.neon.addp",
	"nvvm.barrier.cta.sync.aligned.all nvvm.bar.sync",
	"nvvm.barrier.cta.sync.aligned.count nvvm.barrier",
	"nvvm.barrier.cta.sync.all nvvm.barrier.sync",
	"nvvm.barrier.cta.sync.count nvvm.barrier.sync.cnt",
	"nvvm.ex2.approx nvvm.ex2.approx.f nvvm.ex2.approx.d nvvm.ex2.approx.f16x2",
	"nvvm.ex2.approx.ftz nvvm.ex2.approx.ftz.f",
	"nvvm.fabs nvvm.fabs.f nvvm.fabs.d nvvm.abs.bf16 nvvm.abs.bf16x2",
	"nvvm.fabs.ftz nvvm.fabs.ftz.f",
	"wasm.atomic.notify wasm.memory.atomic.notify",
	"wasm.atomic.wait.i32 wasm.memory.atomic.wait32",
	"wasm.atomic.wait.i64 wasm.memory.atomic.wait64",
	"wasm.ceil ceil",
	"wasm.floor floor",
	"wasm.nearest nearbyint",
	"wasm.trunc trunc",
	"wasm.q15mulr.saturate.signed wasm.q15mulr.sat.signed",
	"wasm.sub.saturate.signed wasm.sub.sat.signed ssub.sat",
	"wasm.sub.saturate.unsigned wasm.sub.sat.unsigned usub.sat",
	"wasm.relaxed.trunc.zero.signed wasm.relaxed.trunc.signed.zero",
	"wasm.relaxed.trunc.zero.unsigned wasm.relaxed.trunc.unsigned.zero",
}

// becomeSynonym also tries the name with and without "experimental.".
func (r *rewriter) becomeSynonym() bool {
	name := strings.TrimPrefix(r.name, "llvm.")
	bare := strings.TrimPrefix(name, "experimental.")
	others := []string{bare, "experimental." + bare}
	if strings.HasPrefix(bare, "vector.reduce.") { // whose old names had other meanings
		others = nil
	}
	for _, group := range synonyms {
		if strings.Contains(group, name) && slices.Contains(strings.Fields(group), name) {
			others = strings.Fields(group)
		}
	}
	return slices.ContainsFunc(others, func(other string) bool { return r.become("llvm."+other, r.args...) })
}

// reinterpret serves the many intrinsics of targets that have only changed the types of their registers, as from
// <4 x i32> to <16 x i8>, or from i16 to bfloat.
func (r *rewriter) reinterpret() bool {
	results, params, ok := r.fixedSignature(r.name)
	if !ok || len(results) > 1 || len(params) != len(r.args) || (len(results) == 0) != (r.call.Typ == ir.Void) {
		return false
	}
	result := append(results, ir.Void)[0]
	fits := func(from, to *ir.Type) bool { return from == to || ir.OpBitCast.CanCast(from, to) }
	if !fits(result, r.call.Typ) || !slices.EqualFunc(r.call.Elem.Params(), params, fits) {
		return false
	}
	args := make([]ir.Value, len(params))
	for i, arg := range r.args {
		args[i] = r.bitCast(arg, params[i])
	}
	return r.replaceByCall(func(v ir.Value) ir.Value { return r.bitCast(v, r.call.Typ) }, r.name, result, args...)
}

// fixedSignature returns the types of an intrinsic that the release has, and that is not overloaded. Its pointers are
// the call's own, at the same place.
func (r *rewriter) fixedSignature(name string) (results, params []*ir.Type, ok bool) {
	all := readingsOf(name)
	if all == nil {
		return nil, nil, false
	}
	form, ok := all[0].In(r.Release)
	resultPatterns, paramPatterns, _ := split(form.Signature)
	for _, pattern := range resultPatterns {
		results = append(results, fixedType(pattern))
	}
	for i, pattern := range paramPatterns {
		if params = append(params, fixedType(pattern)); pattern[0] == 'p' && i < len(r.args) {
			params[i] = r.args[i].Type()
		}
	}
	return results, params, ok && !slices.Contains(results, nil) && !slices.Contains(params, nil)
}

// reduce knows three generations of reductions. It expands one sooner than give it an experimental name, whose meaning
// for floats was another.
func reduce(r *rewriter) bool {
	operation := r.name[strings.LastIndexByte(r.name, '.')+1:]
	name, args := "llvm.vector.reduce."+operation, slices.Clone(r.args)
	// The first generation ignored the start value of a fast call.
	if len(args) == 2 && r.name == "llvm.experimental.vector.reduce."+operation && r.call.Flags.Has(ir.FastMath) {
		if args[0] = ir.Zero(r.call.Typ); operation == "fmul" {
			args[0] = r.Const(r.call.Typ, 1.0)
		}
	}
	if r.become(name, args...) {
		return true
	}
	modern := r.Job.Module.NewFunction(name, r.call.Elem)
	r.redirect(modern, modern.ValueType, args)
	return expand.Call(r.editor, r.call)
}

// splice counts the lanes from the end with a negative number, as the one intrinsic for both sides did.
func splice(r *rewriter) bool {
	offset, _ := literal(r.args[2])
	switch {
	case !r.call.Typ.IsScalable():
		return false // it is a shuffle
	case r.name == "llvm.vector.splice.right" && offset == 0:
		return r.replace(r.args[1])
	case r.name == "llvm.vector.splice.right":
		offset = -offset
	case offset >= int64(r.call.Typ.Len()):
		return false
	}
	args := []ir.Value{r.args[0], r.args[1], ir.NewInt(ir.I32, offset)}
	return r.become("llvm.vector.splice", args...) || r.become("llvm.experimental.vector.splice", args...)
}

func widenExponent(r *rewriter) bool {
	t := r.args[1].Type()
	return t.IsInt() && t.Bits() < 32 && r.become(r.name, r.args[0], r.SExt(r.args[1], ir.I32))
}

// callObjCRuntime turns llvm.objc.sync.enter into objc_sync_enter, by which name older passes know it.
func callObjCRuntime(r *rewriter) bool {
	name := strings.TrimPrefix(r.name, "llvm.objc.")
	if strings.HasPrefix(name, "clang.arc.") || strings.HasPrefix(name, "arc.") { // marks for those passes
		return drop(r)
	}
	f := r.Job.Module.Declare("objc_"+strings.ReplaceAll(name, ".", "_"), r.call.Elem)
	if f == nil || f.ValueType != r.call.Elem {
		return false
	}
	r.redirect(f, f.ValueType, r.args)
	return true
}
