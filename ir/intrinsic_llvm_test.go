package ir_test

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// someSignature returns the first signature that the intrinsic has on a few usual types, or nil.
func someSignature(in ir.Intrinsic, d ir.Dialect, overloads ...*ir.Type) (string, *ir.Type) {
	if len(overloads) == in.NumOverloads(d) {
		name, t, _ := in.Signature(d, overloads...)
		return name, t
	}
	const lanes = 840 // any factor up to 8 divides it
	ints := ir.VectorOf(lanes, ir.I32)
	for _, next := range []*ir.Type{
		ir.I64, ir.Float, d.PointerTo(ints, 0), ints, ir.VectorOf(lanes, ir.Float), ir.VectorOf(lanes, ir.I1),
		ir.VectorOf(lanes, d.PointerTo(ir.I32, 0)),
	} {
		if name, t := someSignature(in, d, append(slices.Clip(overloads), next)...); t != nil {
			return name, t
		}
	}
	return "", nil
}

// LLVM gives the intrinsics that it knows their attributes, and its verifier checks the types of their calls.
func TestIntrinsicTableAgreesWithLLVM(t *testing.T) {
	for _, version := range []int{14, 16, 19, 22} {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			opt := fmt.Sprint("opt-", version)
			testtool.Require(t, opt)
			d := ir.Dialect{Version: version, TypedPointers: version == 14}
			declared := map[string]ir.Intrinsic{}
			var declarations, calls strings.Builder
			for in := ir.UnknownIntrinsic + 1; in < ir.NumIntrinsics; in++ {
				// Later releases upgrade the debug intrinsics, wasm's saturating ones and vector.splice away.
				if in.FirstRelease() > version || in.IsDebugInfo() || strings.Contains(in.String(), "trunc.saturate") ||
					in == ir.IntrVectorSplice && version >= ir.IntrVectorSpliceLeft.FirstRelease() {
					continue
				}
				name, signature := someSignature(in, d)
				if signature == nil {
					t.Fatalf("no types fit %v", in)
				}
				declared[name] = in
				result := signature.Result().String()
				params := strings.TrimPrefix(signature.String(), result+" ")
				fmt.Fprintf(&declarations, "declare %s @%s%s\n", result, name, params)
				fmt.Fprintf(&calls, "define void @f%d() {\n call %v @%s(%s)\n ret void\n}\n", in, signature, name, zeros(signature))
			}
			checkAttributes(t, declared, testtool.Run(t, declarations.String(), opt, "-S"))
			verify := exec.CommandContext(t.Context(), opt, "-disable-output")
			verify.Stdin = strings.NewReader(declarations.String() + calls.String())
			out, _ := verify.CombinedOutput() // zeros break other rules, so it always fails
			if text := string(out); !strings.Contains(text, "input module is broken") ||
				strings.Contains(text, "Intrinsic has incorrect") || strings.Contains(text, "not mangled") {
				t.Errorf("%s", out)
			}
		})
	}
}

func zeros(signature *ir.Type) string {
	var args []string
	for _, param := range signature.Params() {
		if param == ir.MetadataType {
			args = append(args, `metadata !""`)
		} else {
			args = append(args, param.String()+" zeroinitializer")
		}
	}
	return strings.Join(args, ", ")
}

func checkAttributes(t *testing.T, declared map[string]ir.Intrinsic, output string) {
	t.Helper()
	m, err := irtext.ParseString("opt.ll", output)
	if err != nil {
		t.Fatal(err)
	}
	if len(m.Funcs) != len(declared) {
		t.Errorf("LLVM keeps %d of %d declarations", len(m.Funcs), len(declared))
	}
	// Older releases let expandload read anything, and prefetch has its readonly on the parameter.
	exceptions := []ir.Intrinsic{ir.IntrPrefetch, ir.IntrMaskedExpandLoad}
	for _, f := range m.Funcs {
		switch in, memory := declared[f.Name], f.FuncAttrs.Memory(); {
		case !in.IsKnown() || f.Intrinsic() != in:
			t.Errorf("LLVM writes %s, which is %v", f.Name, f.Intrinsic())
		case memory&^in.Memory() != 0 && !slices.Contains(exceptions, in):
			t.Errorf("%s has memory(%v), not memory(%v)", f.Name, memory, in.Memory())
		}
	}
}
