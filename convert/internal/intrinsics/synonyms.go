package intrinsics

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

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
		args[i] = transform.BitCast(r.Builder, arg, params[i])
	}
	return r.replaceByCall(r.castResult, r.name, result, args...)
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
