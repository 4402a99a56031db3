package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/internal/testing/valuegen"
)

// compileAndRun returns what a module prints once it has been through llc.
func compileAndRun(t *testing.T, text, level string) string {
	t.Helper()
	object, program := filepath.Join(t.TempDir(), "main.o"), filepath.Join(t.TempDir(), "main")
	testtool.Run(t, text, "llc-22", level, "-relocation-model=pic", "-filetype=obj", "-o", object)
	testtool.Run(t, "", "clang-22", object, "-o", program)
	return testtool.Run(t, "", program)
}

func hostTripleFlag(t *testing.T) string {
	t.Helper()
	return "-mtriple=" + strings.TrimSpace(testtool.Run(t, "", "clang-22", "-print-target-triple"))
}

// llc-22 crashes on this program as it is written.
func TestHugeAggregatesCompile(t *testing.T) {
	testtool.Require(t, "llc-22", "clang-22")
	text, err := os.ReadFile("testdata/aggregates.ll")
	if err != nil {
		t.Fatal(err)
	}
	for name, args := range map[string][]string{
		"abi":       {"-passes=abi", hostTripleFlag(t)},
		"O1":        {"-O1", hostTripleFlag(t)},
		"O2":        {"-O2", hostTripleFlag(t)},
		"no-layout": {"-O2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lowered := runGopt(t, string(text), append(args, "-verify-each")...)
			wantSame(t, "the output", compileAndRun(t, lowered, "-O2"), "5 7 9 5 0 7\n")
		})
	}
}

const printChecksum = `
@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
  %sum = call i32 @f()
  call i32 (ptr, ...) @printf(ptr @format, i32 %sum)
  ret i32 0
}`

// For a long run, set GOPT_AGGREGATES=100.
func TestLoweredAggregatesBehaveAsBefore(t *testing.T) {
	testtool.Require(t, "llc-22", "clang-22")
	triple := hostTripleFlag(t)
	eachSeed(t, "GOPT_AGGREGATES", 2, func(t *testing.T, seed int) {
		text := valuegen.Generate(uint64(seed), 22) + printChecksum
		if seed%2 == 0 { // copies become loops
			text = strings.Replace(text, "@f() {", `@f() "no-builtins" {`, 1)
		}
		want := compileAndRun(t, text, "-O0")
		for _, pipeline := range []string{"lower-aggregates,tbaa", "abi,default<O2>"} {
			lowered := runGopt(t, text, "-passes="+pipeline, triple, "-verify-each")
			optimised := testtool.Run(t, lowered, "clang-22", "-O2", "-w", "-S", "-emit-llvm", "-xir", "-", "-o", "-")
			wantSame(t, "the output after "+pipeline, compileAndRun(t, optimised, "-O2"), want)
		}
	})
}

// BenchmarkLLCOnAggregates reports llc's processor time for a module of ten functions that each copy an array.
func BenchmarkLLCOnAggregates(b *testing.B) {
	testtool.Require(b, "llc-22")
	for _, members := range []int{16, 32, 64, 128, 256, 1024} {
		text := "target triple = \"x86_64-linux-gnu\"\n"
		for i := range 10 {
			text += fmt.Sprintf(`define void @f%d(ptr %%to, ptr %%from) {
  %%v = load [%d x i64], ptr %%from
  store [%[2]d x i64] %%v, ptr %%to
  ret void
}
`, i, members)
		}
		lowered := testtool.Run(b, text, testtool.Gopt(b), "-passes=lower-aggregates<max-members=0>")
		b.Run(fmt.Sprint(members, "/before"), func(b *testing.B) { timeLLC(b, text) })
		b.Run(fmt.Sprint(members, "/after"), func(b *testing.B) { timeLLC(b, lowered) })
	}
}

func timeLLC(b *testing.B, text string) {
	var seconds float64
	for range b.N {
		llc := exec.CommandContext(b.Context(), "llc-22", "-O2", "-filetype=null")
		llc.Stdin = strings.NewReader(text)
		if err := llc.Run(); err != nil {
			b.Fatal(err)
		}
		seconds += (llc.ProcessState.UserTime() + llc.ProcessState.SystemTime()).Seconds()
	}
	b.ReportMetric(1000*seconds/float64(b.N), "cpu-ms/op")
}
