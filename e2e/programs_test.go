package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// builds are ways to get IR from clang, each with the level at which llc then compiles it.
var builds = []struct{ name, clang, llc string }{
	{"front-end", "-O1 -Xclang -disable-llvm-passes", "-O2"},
	{"debug", "-O0 -g", "-O0"},
	{"optimised", "-O2 -g", "-O2"},
}

func TestProgramsBehaveAsBefore(t *testing.T) {
	eachInput(t, "*.c*", func(t *testing.T, source, _ string) {
		for _, version := range []string{"14", "22"} {
			for _, build := range builds {
				t.Run(version+"-"+build.name, func(t *testing.T) {
					tools := toolchain{clang: "clang-" + version, llc: "llc-" + version}
					if filepath.Ext(source) == ".cpp" {
						tools.clang = "clang++-" + version
					}
					testtool.Require(t, tools.clang, tools.llc)
					flags := append(strings.Fields(build.clang), "-S", "-emit-llvm", "-o", "-", source)
					before := testtool.Run(t, "", tools.clang, flags...)
					after := runGopt(t, before, "-passes=default", "-ignore-optnone", "-verify-each")
					promoted := strings.Count(before, " alloca ") - strings.Count(after, " alloca ")
					if build.name != "optimised" && promoted <= 0 {
						t.Error("gopt promoted no variable, so the comparison shows little")
					}
					got, want := tools.run(t, after, build.llc), tools.run(t, before, build.llc)
					wantSame(t, "what the program prints", got, want)
				})
			}
		}
	})
}

type toolchain struct{ clang, llc string }

// run compiles a module, runs it, and returns what it prints.
func (tools toolchain) run(t *testing.T, module, level string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	object := program + ".o"
	testtool.Run(t, module, tools.llc, level, "-relocation-model=pic", "-filetype=obj", "-o", object)
	testtool.Run(t, "", tools.clang, object, "-o", program)
	printed := testtool.Run(t, "", program)
	if printed == "" {
		t.Fatal("the program printed nothing")
	}
	return printed
}
