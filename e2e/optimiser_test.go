package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// unoptimised returns a source's IR, meant for -O2 but with no pass run, and what it must be linked with.
func unoptimised(t *testing.T, source, version string, options ...string) (module string, libraries []string) {
	t.Helper()
	if filepath.Ext(source) == ".rs" {
		folder := strings.TrimSpace(testtool.Run(t, "", "rustc", "--print", "target-libdir"))
		libraries, _ = filepath.Glob(filepath.Join(folder, "libstd-*.so"))
		path := filepath.Join(t.TempDir(), "module.ll")
		testtool.Run(t, "", "rustc", append(options, "--edition=2021", "-Copt-level=2", "-Cno-prepopulate-passes",
			"-Cprefer-dynamic", "-Ccodegen-units=1", "--emit=llvm-ir", source, "-o", path)...)
		return testtool.Run(t, "", "cat", path), append(libraries, "-Wl,-rpath,"+folder)
	}
	if filepath.Ext(source) == ".cpp" {
		options = append(options, "-std=c++20")
	}
	options = append(options, "-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-", source)
	return testtool.Run(t, "", "clang-"+version, options...), nil
}

// link compiles a module with clang at a level. Even -O0 splits coroutines, which llc doesn't.
func link(t *testing.T, module, version, level string, libraries []string) (program string) {
	t.Helper()
	program = filepath.Join(t.TempDir(), "program.exe")
	testtool.Run(t, module, "clang++-"+version,
		append([]string{"-w", level, "-x", "ir", "-", "-x", "none", "-pthread", "-o", program}, libraries...)...)
	return program
}

// clang -O2 after gopt exploits every flag and attribute that gopt has added.
func TestOptimisedProgramsBehaveAsBefore(t *testing.T) {
	testtool.Require(t, "clang++-14", "clang++-22", "rustc")
	eachFile(t, "testdata/optimiser/*", func(t *testing.T, source, _ string) {
		for _, version := range []string{"14", "22"} {
			if version == "14" && filepath.Ext(source) == ".rs" {
				continue
			}
			before, libraries := unoptimised(t, source, version, "-g")
			want := testtool.Run(t, "", link(t, before, version, "-O0", libraries))
			for _, levels := range [][2]string{{"-O1", "-O0"}, {"-O2", "-O0"}, {"-O2", "-O2"}} {
				after := runGopt(t, before, levels[0], "-verify-each")
				if strings.Count(after, " alloca ") >= strings.Count(before, " alloca ") {
					t.Errorf("%s removed no alloca, so the comparison shows little", levels[0])
				}
				got := testtool.Run(t, "", link(t, after, version, levels[1], libraries))
				wantSame(t, "the output after gopt "+levels[0]+" and clang-"+version+" "+levels[1], got, want)
			}
		}
	})
}

// withoutNumbers hides what stripping renumbers.
var withoutNumbers = regexp.MustCompile(`(?m)^(!|attributes ).*\n|[!#]\d+`)

func TestDebugInfoNeverChangesTheCode(t *testing.T) {
	testtool.Require(t, "clang++-14", "clang++-22", "opt-22")
	check := func(t *testing.T, source, _ string) {
		for _, version := range []string{"14", "22"} {
			module, _ := unoptimised(t, source, version, "-g")
			code := func(text string) string {
				return withoutNumbers.ReplaceAllString(testtool.Run(t, runGopt(t, text, "-passes=strip"), "opt-"+version, "-S"), "")
			}
			wantSame(t, "the code of LLVM "+version, code(runGopt(t, module, "-O2")), code(runGopt(t, module, "-O2", "-strip-debug")))
		}
	}
	eachInput(t, "*.c*", check)
	eachFile(t, "testdata/optimiser/*.c*", check)
}

func TestDebuggerSeesInlinedFramesAndVariables(t *testing.T) {
	testtool.Require(t, "clang-14", "clang-22", "llc-14", "llc-22", "gdb")
	for _, version := range []string{"14", "22"} {
		module, _ := unoptimised(t, "testdata/optimiser/frames.c", version, "-gdwarf-4")
		optimised, program := runGopt(t, module, "-O2"), filepath.Join(t.TempDir(), "program.exe")
		if strings.Contains(optimised, "@area") {
			t.Error("area was not inlined")
		}
		testtool.Run(t, optimised, "llc-"+version, "-O2", "-relocation-model=pic", "-filetype=obj", "-o", program+".o")
		testtool.Run(t, "", "clang-"+version, program+".o", "-o", program)
		seen := testtool.Run(t, "", "gdb", "-nx", "-batch", "-ex", "break show", "-ex", "run", "-ex", "backtrace", "-ex", "up",
			"-ex", "print corner", "-ex", "print product", program)
		for _, want := range []string{`#1 .* area \(.*scale=5.*frames.c:9`, `#2 .*main .*frames.c:15`, `\{x = 3, y = 7\}`, `\$2 = 21`} {
			if !regexp.MustCompile(want).MatchString(seen) {
				t.Errorf("LLVM %s: gdb shows nothing like %s in:\n%s", version, want, seen)
			}
		}
	}
}
