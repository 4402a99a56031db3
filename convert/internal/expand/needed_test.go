package expand_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/convert/internal/expand"
	"github.com/gopt/gopt/internal/testing/testtool"
)

// Each call must be expanded for the last release that fails at it, and not for the next. Where those are installed,
// the first must really fail, or write the wrong thing, and the second must not.
func TestNeededUntilTheBackEndLearnt(t *testing.T) {
	for _, test := range []struct {
		last                        int
		target, result, name, param string
		arity                       int
		wrong                       string
	}{
		{8, "x86_64", "{<4 x i32>, <4 x i1>}", "sadd.with.overflow.v4i32", "<4 x i32>", 2, ""},
		{7, "x86_64", "{i256, i1}", "umul.with.overflow.i256", "i256", 2, ""},
		{13, "x86_64", "{i128, i1}", "smul.with.overflow.i128", "i128", 2, "__muloti4"},
		{13, "armv7-linux-gnueabihf", "{i64, i1}", "smul.with.overflow.i64", "i64", 2, "__mul"},
		{19, "aarch64", "{i128, i1}", "smul.with.overflow.i128", "i128", 2, "__muloti4"},
		{16, "x86_64", "float", "minimum.f32", "float", 2, ""},
		{18, "nvptx64", "half", "minimum.f16", "half", 2, ""},
		{21, "x86_64", "fp128", "minimumnum.f128", "fp128", 2, ""},
		{8, "nvptx64", "float", "round.f32", "float", 1, "cvt.rni"},
		{15, "nvptx64", "float", "roundeven.f32", "float", 1, ""},
		{21, "x86_64", "i64", "lround.i64.f16", "half", 1, ""},
		{19, "x86_64", "{<3 x double>, <3 x i32>}", "frexp.v3f64.v3i32", "<3 x double>", 1, ""},
		{19, "x86_64", "float", "canonicalize.f32", "float", 1, ""},
		{20, "nvptx64", "float", "canonicalize.f32", "float", 1, ""},
	} {
		var params, args []string
		for i := range test.arity {
			params, args = append(params, test.param), append(args, fmt.Sprintf("%s %%a%d", test.param, i))
		}
		source := fmt.Sprintf("target triple = %q\ndeclare %s @llvm.%s(%s)\n"+
			"define %[2]s @f(%[5]s) {\n%%r = call %[2]s @llvm.%[3]s(%[5]s)\nret %[2]s %%r\n}",
			test.target, test.result, test.name, strings.Join(params, ", "), strings.Join(args, ", "))
		for release := test.last; release <= test.last+1; release++ {
			m, want := parse(t, source), release == test.last
			m.Dialect.Version = release
			if got := expand.Needed(m.Func("f").Blocks[0].First()); got != want {
				t.Errorf("%s on %s in LLVM %d: Needed is %v", test.name, test.target, release, got)
			}
			llc := fmt.Sprint("llc-", release)
			if testing.Short() || !testtool.Installed(llc) {
				continue
			}
			compiles := func(text string) bool {
				command := exec.CommandContext(t.Context(), llc)
				command.Stdin, command.Env = strings.NewReader(text), append(command.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
				out, err := command.Output()
				return err == nil && (test.wrong == "" || !strings.Contains(string(out), test.wrong))
			}
			if compiles(source) == want {
				t.Errorf("%s on %s: %s disagrees with the table", test.name, test.target, llc)
			}
			expandAll(t, m)
			if _, err := convert.To(m, release); err != nil || !compiles(text(t, m)) {
				t.Errorf("%s on %s: %s fails on the expansion (%v)", test.name, test.target, llc, err)
			}
		}
	}
}
