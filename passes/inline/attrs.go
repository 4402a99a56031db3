package inline

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// pairing is what follows from the function attributes of a caller and a callee. Few pairs are distinct.
type pairing struct {
	obstacle       string
	floatObstacle  string // if the callee computes with floats
	unlessForced   string
	movesVectors   bool // to other registers, where the callee passes them on
	movesFloats    bool
	lacksFeature   bool
	losesProtector bool
	merged         *ir.AttrSet // the caller's, once it holds the callee's code
}

// Attributes that apply to all the code of a function, by the start of their names.
var (
	executionModes  = []string{"aarch64_pstate", "aarch64_new", "aarch64_in", "aarch64_out", "aarch64_preserves", "aarch64_za"}
	floatModes      = []string{"denormal-fp-math", "denormal_fpenv", "amdgpu-ieee", "amdgpu-dx10-clamp"}
	instrumentation = []string{
		"sanitize_", "nosanitize_", "disable_sanitizer_instrumentation", "safestack", "shadowcallstack", "noprofile",
		"use-sample-profile", "sign-return-address", "branch-protection-pauth-lr", "guarded-control-stack", "split-stack",
		"use-soft-float", "target-cpu",
	}
	// The caller keeps one of these only if the callee has it too,
	floatLicences = []string{
		"less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math",
		"approx-func-fp-math",
	}
	// and gains each of these.
	restrictions = []string{
		"no-builtin", "noimplicitfloat", "no-jump-tables", "speculative_load_hardening", "null_pointer_is_valid",
		"null-pointer-is-valid", "probe-stack",
	}
	protectors = []string{"ssp", "sspstrong", "sspreq"}
	cpu        = []string{"target-cpu"} // which implies features
	softFloat  = []string{"use-soft-float"}
)

func (in *inliner) pairing(callee *ir.Function) *pairing {
	key := [2]*ir.AttrSet{in.attrs, callee.FuncAttrs}
	p := in.pairings[key]
	if p == nil {
		p = in.pair(in.attrs, callee.FuncAttrs)
		in.pairings[key] = p
	}
	return p
}

func (r *run) pair(caller, callee *ir.AttrSet) *pairing {
	p := &pairing{merged: merge(caller, callee), losesProtector: protection(caller) < 0 && protection(callee) >= 0}
	if callee.Is(ir.StrictFP) && !caller.Is(ir.StrictFP) {
		p.obstacle = "it is strictfp, and the caller is not"
	} else if name := difference(caller, callee, executionModes); name != "" {
		p.obstacle = "it differs from the caller in " + name
	}
	if caller.Is(ir.StrictFP) && !callee.Is(ir.StrictFP) {
		p.floatObstacle = "the caller is strictfp, and it is not"
	} else if name := difference(caller, callee, floatModes); name != "" && !followsAnyMode(callee) {
		p.floatObstacle = "it differs from the caller in " + name
	}
	has, needs := r.features(caller), r.features(callee)
	differInFeatures := !slices.Equal(has, needs)
	losesRegisters := turnsOffMore(has, needs) || lacked(callee, caller, softFloat) != ""
	p.movesFloats = losesRegisters || turnsOffMore(needs, has) || lacked(caller, callee, softFloat) != ""
	p.movesVectors = p.movesFloats || differInFeatures || difference(caller, callee, cpu) != ""
	p.lacksFeature = losesRegisters || lacked(caller, callee, cpu) != "" ||
		slices.ContainsFunc(needs, func(f string) bool { return f[0] == '+' && !slices.Contains(has, f) })
	switch name := difference(caller, callee, instrumentation); {
	case name != "":
		p.unlessForced = "it differs from the caller in " + name
	case differInFeatures && (!r.featuresAddUp || !covers(has, needs)):
		p.unlessForced = "it has other target features"
	case callee.Is(ir.NullPointerIsValid) && !caller.Is(ir.NullPointerIsValid):
		p.unlessForced = "null is a valid pointer in it, and not in the caller"
	case lacked(caller, callee, []string{"no-builtin"}) != "" && !caller.Has(`"no-builtins"`):
		p.unlessForced = "it has fewer builtins than the caller"
	case callee.Has(`"instrument-function-entry"`) || callee.Has(`"instrument-function-exit"`):
		p.unlessForced = "it is yet to be instrumented"
	case caller.Is(ir.PresplitCoroutine):
		p.unlessForced = "the caller is a coroutine that is yet to be split"
	}
	return p
}

// difference spells an attribute of some kinds that just one of two sets has, or returns "".
func difference(a, b *ir.AttrSet, kinds []string) string {
	if name := lacked(a, b, kinds); name != "" {
		return name
	}
	return lacked(b, a, kinds)
}

// lacked spells an attribute of some kinds that from has and set lacks, or returns "".
func lacked(set, from *ir.AttrSet, kinds []string) string {
	for attr := range from.All() {
		if hasPrefix(attr.Name, kinds) && !isDefault(attr) && lookUp(set, attr) != attr {
			return string(attr.Append(nil, false))
		}
	}
	return ""
}

func isDefault(attr ir.Attr) bool {
	return slices.Contains([]string{"false", "none", "ieee", "ieee,ieee"}, attr.Value)
}

// lookUp returns the attribute of a set that has the name of another, or the zero one.
func lookUp(set *ir.AttrSet, like ir.Attr) ir.Attr {
	if like.Quoted {
		like.Name = `"` + like.Name + `"`
	}
	attr, _ := set.Get(like.Name)
	return attr
}

// followsAnyMode reports whether a function assumes nothing about denormals.
func followsAnyMode(attrs *ir.AttrSet) bool {
	dynamic := ir.DenormalMode{Output: ir.FlushSetAtRunTime, Input: ir.FlushSetAtRunTime}
	return attrs.Denormals() == ir.DenormalEnv{Float: dynamic, Other: dynamic}
}

// features returns the target features, such as +avx2 and -sse4a. Their order matters, since one implies others.
// It leaves out those that every x86-64 CPU has: rustc names them only on the functions that wrap SSE's intrinsics.
func (r *run) features(attrs *ir.AttrSet) []string {
	attr, _ := attrs.Get(`"target-features"`)
	list := strings.FieldsFunc(attr.Value, func(r rune) bool { return r == ',' })
	if r.isX8664 && attrs.Has(`"target-cpu"`) && !slices.ContainsFunc(list, isOff) {
		list = slices.DeleteFunc(list, func(f string) bool { return f == "+sse" || f == "+sse2" })
	}
	return list
}

func isOff(feature string) bool { return feature[0] == '-' || feature == "+soft-float" }

// covers reports whether has turns on all that needs does, and turns nothing off that needs doesn't.
func covers(has, needs []string) bool {
	return !slices.ContainsFunc(needs, func(f string) bool { return !slices.Contains(has, f) }) && !turnsOffMore(has, needs)
}

func turnsOffMore(features, than []string) bool {
	return slices.ContainsFunc(features, func(f string) bool { return isOff(f) && !slices.Contains(than, f) })
}

// protection returns an index into protectors, or -1.
func protection(attrs *ir.AttrSet) int {
	level := len(protectors) - 1
	for level >= 0 && !attrs.Has(protectors[level]) {
		level--
	}
	return level
}

// merge returns caller itself if nothing changes.
func merge(caller, callee *ir.AttrSet) *ir.AttrSet {
	merged := caller
	for attr := range caller.All() {
		if slices.Contains(floatLicences, attr.Name) && !isDefault(attr) && lookUp(callee, attr) != attr {
			merged = merged.Without(`"` + attr.Name + `"`)
		}
	}
	for attr := range callee.All() {
		own := lookUp(caller, attr)
		isSmallerProbe := attr.Name == "stack-probe-size" && (own.Name == "" || attr.Uint() < own.Uint())
		if isSmallerProbe || hasPrefix(attr.Name, restrictions) && !isDefault(attr) && (own.Name == "" || isDefault(own)) {
			merged = merged.With(attr)
		}
	}
	// A caller without a protector may have opted out, as code that sets up the canary does.
	if own, wanted := protection(caller), protection(callee); 0 <= own && own < wanted {
		merged = merged.Without(protectors...).With(ir.Attr{Name: protectors[wanted]})
	}
	const vectorWidth = `"min-legal-vector-width"` // without it, any width may be needed
	if own, isLimited := caller.Get(vectorWidth); isLimited {
		if needed, ok := callee.Get(vectorWidth); !ok {
			merged = merged.Without(vectorWidth)
		} else if needed.Uint() > own.Uint() {
			merged = merged.With(needed)
		}
	}
	if merged == caller {
		return caller
	}
	return merged.Grouped()
}

// marking is a call's attributes, and the keywords to add to them.
type marking struct {
	attrs *ir.AttrSet
	added ir.Keyword
}

func (in *inliner) mark(call *ir.Inst, added ir.Keyword) {
	key := marking{call.Call.FuncAttrs, added}
	if in.marked[key] == nil {
		in.marked[key] = key.attrs.With(added.Attrs()...).Grouped()
	}
	call.Call.FuncAttrs = in.marked[key]
}
