package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// The back end names its x86 processors and features. With each, a vector stays direct exactly if it gets a register.
func TestVectorsFollowTheBackEndsFeatures(t *testing.T) {
	testtool.Require(t, "llc-22")
	help, err := exec.CommandContext(t.Context(), "llc-22", "-mtriple=x86_64", "-mcpu=help").CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	var choices []string
	for _, entry := range regexp.MustCompile(`(?m)^  (\S+) +- (.*)`).FindAllStringSubmatch(string(help), -1) {
		switch name := entry[1]; {
		case strings.HasPrefix(entry[2], "Select the "+name+" processor"):
			choices = append(choices, fmt.Sprintf(`"target-cpu"=%q "target-features"="+64bit,+sse2"`, name))
		case !strings.Contains(name, "bit") && name != "soft-float" && name != "evex512":
			choices = append(choices, fmt.Sprintf(`"target-features"="+%s"`, name),
				fmt.Sprintf(`"target-cpu"="x86-64-v4" "target-features"="-%s,+sse2"`, name))
		}
	}
	module := "target triple = \"x86_64-linux-gnu\"\n"
	for i, attrs := range choices {
		module += fmt.Sprintf("define void @f%d(<8 x float> %%y, <16 x float> %%z, ptr %%p) %s {\n"+
			"store volatile <16 x float> %%z, ptr %%p\nret void\n}\n", i, attrs)
	}
	bodies := strings.Split(testtool.Run(t, module, "llc-22", "-O1"), "-- Begin function f")[1:]
	if len(choices) < 100 || len(bodies) != len(choices) {
		t.Fatalf("%d choices gave %d functions", len(choices), len(bodies))
	}
	for i, f := range parse(t, runGopt(t, module, "-passes=abi")).Funcs {
		has512 := strings.Contains(bodies[i], "%zmm")
		has256 := has512 || strings.Contains(bodies[i], "%ymm")
		if f.Params[0].Typ.IsVector() != has256 || f.Params[1].Typ.IsVector() != has512 {
			t.Errorf("%s: got %v, but AVX is %t and AVX-512 is %t", choices[i], f.ValueType, has256, has512)
		}
	}
}

func TestClangsOwnIRIsLeftAlone(t *testing.T) {
	const source = `struct pair { float x, y; };
struct pair swap(struct pair);
long double _Complex root(long double _Complex);
float _Complex use(struct pair p, long double _Complex z, float _Complex w) { return swap(p).x * root(z * z) + w * w; }`
	for _, clang := range []string{"clang-14", "clang-22"} {
		for _, target := range []string{"x86_64-linux-gnu", "i686-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu"} {
			t.Run(clang+"/"+target, func(t *testing.T) {
				testtool.Require(t, clang)
				module := testtool.Run(t, source, clang, "--target="+target, "-fno-ident", "-S", "-emit-llvm", "-xc", "-", "-o-")
				if got, want := runGopt(t, module, "-passes=abi"), runGopt(t, module); got != want {
					t.Errorf("got\n%s\nwant\n%s", got, want)
				}
			})
		}
	}
}

func TestWideIntegersReachCFromOldReleases(t *testing.T) {
	const callee = `struct S { long tag, pad; __int128 v; };
int check(long a, long b, long c, long d, long e, __int128 x, long f, long g, struct S s) {
  return !(x == -7 && f == 8 && g == 9 && s.tag == 1 && s.v == 42);
}`
	const caller = `target triple = "x86_64-pc-linux-gnu"
%S = type { i64, i64, i128 }
declare i32 @check(i64, i64, i64, i64, i64, i128, i64, i64, %S)
define i32 @main() {
  %r = call i32 @check(i64 0, i64 0, i64 0, i64 0, i64 0, i128 -7, i64 8, i64 9, %S { i64 1, i64 0, i128 42 })
  ret i32 %r
}`
	testtool.Require(t, "clang-14", "clang-22")
	object, program := filepath.Join(t.TempDir(), "c.o"), filepath.Join(t.TempDir(), "program")
	testtool.Run(t, callee, "clang-22", "-xc", "-c", "-", "-o", object)
	for _, clang := range []string{"clang-14", "clang-22"} {
		testtool.Run(t, runGopt(t, caller, "-passes=abi"), clang, "-w", object, "-xir", "-", "-o", program)
		testtool.Run(t, "", program)
	}
}
