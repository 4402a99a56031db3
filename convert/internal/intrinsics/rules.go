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
