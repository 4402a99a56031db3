package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

var complexName = regexp.MustCompile(`%gopt\.complex\.(\w+)`)

// asClangNamesThem respells the _Complex and union types in some IR.
func asClangNamesThem(text string) string {
	return strings.ReplaceAll(complexName.ReplaceAllString(text, "{ $1, $1 }"), "%gopt.union.", "%union.")
}

// carrierOf takes the names out of a type, since gopt passes literal types where clang has names.
func carrierOf(t *ir.Type) *ir.Type {
	if t.Kind() == ir.FuncKind {
		return ir.FuncOf(withoutNames(t.Result()), t.IsVariadic(), mapTypes(t.Params(), withoutNames)...)
	}
	return withoutNames(t)
}

func withoutNames(t *ir.Type) *ir.Type {
	switch t.Kind() {
	case ir.ArrayKind:
		return ir.ArrayOf(t.Len(), withoutNames(t.Elem()))
	case ir.StructKind:
		return ir.StructOf(t.IsPacked(), mapTypes(t.Fields(), withoutNames)...)
	}
	return t
}

func mapTypes(types []*ir.Type, change func(*ir.Type) *ir.Type) (changed []*ir.Type) {
	for _, t := range types {
		changed = append(changed, change(t))
	}
	return changed
}

// No pass may drop a union's bytes or a marked type's name, or give out tags that let LLVM do so.
func TestComplexAndUnionsSurviveOtherPasses(t *testing.T) {
	testtool.Require(t, "clang-22", "opt-22", "llc-22", "ld.lld-22")
	program := newABIProgram(abitest.Targets()[0], setting("GOPT_ABI_CALLS", 20))
	module, run := program.build(t)
	want := run(runGopt(t, module, "-passes=abi", "-llvm-version=22"))
	for _, before := range []string{"-O2", "-passes=tbaa<typed>", "-passes=tbaa<strict>"} {
		changed := runGopt(t, module, before, "-llvm-version=22")
		lowered := runGopt(t, changed, "-passes=abi", "-llvm-version=22")
		for call, arrived := range run(testtool.Run(t, lowered, "opt-22", "-O2", "-S")) {
			if want[call] && !arrived {
				t.Errorf("after %s, %s wrongly: %s",
					before, directions[call%len(directions)], program.prototypes[call/len(directions)])
			}
		}
	}
}
