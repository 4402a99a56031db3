package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

// TestLoweredDeviceCodeCompiles gives llc functions that pass all their values on, for targets that no test runs.
func TestLoweredDeviceCodeCompiles(t *testing.T) {
	testtool.Require(t, "clang-22", "llc-22")
	for _, target := range abitest.Devices() {
		if target.IsDropped || target.Triple == "arc" {
			continue // llc has no back end
		}
		t.Run(target.Name, func(t *testing.T) {
			t.Parallel()
			g := abitest.New(target, 3)
			var functions strings.Builder
			for n := range 8 { // among hundreds, some crash the back ends of XCore and Xtensa
				if s := g.Signature(); !slices.ContainsFunc(append(s.Args, s.Result), isLargeOrHasVector) {
					functions.WriteString(forwarder(n, s))
				}
			}
			sample := testtool.Run(t, "void defined0(void) {}", "clang-22",
				append(target.ClangArgs(), "-S", "-emit-llvm", "-xc", "-", "-o", "-")...)
			module := targetLines(parse(t, sample)) + g.IRTypes() + functions.String()
			assembly := testtool.Run(t, runGopt(t, module, "-passes=abi", "-verify-each"), "llc-22", "-O1")
			if !strings.Contains(assembly, "callee") {
				t.Error("llc wrote no call")
			}
		})
	}
}

// isLargeOrHasVector picks the values that are too much for the back ends of microcontrollers, from clang too.
func isLargeOrHasVector(t *abitest.Type) bool {
	leaves := leavesOf(t)
	return len(leaves) > 16 || slices.ContainsFunc(leaves, func(leaf abitest.Leaf) bool { return leaf.Type.IR.IsVector() })
}

// forwarder returns a function that calls another with its arguments, and returns the result.
func forwarder(n int, s abitest.Signature) string {
	var types []*ir.Type
	var values []string
	for i, arg := range s.Args {
		types, values = append(types, arg.IR), append(values, fmt.Sprint(arg.IR, " %v", i))
	}
	params, keep, result := slices.Clone(values[:s.Fixed]), "%result =", "%result"
	if s.Variadic {
		params = append(params, "...")
	}
	if s.Result == abitest.Void {
		keep, result = "", ""
	}
	return fmt.Sprintf(`declare %[2]v @callee%[1]d(%[3]s) #0
define %[2]v @forwarder%[1]d(%[4]s) #0 {
  %[5]s call %[6]v @callee%[1]d(%[4]s)
  ret %[2]v %[7]s
}
`, n, s.Result.IR, strings.Join(params, ", "), strings.Join(values, ", "), keep,
		ir.FuncOf(s.Result.IR, s.Variadic, types[:s.Fixed]...), result)
}
