package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/testtool"
)

// eachRelease runs a subtest for LLVM 7, 14 and 22. With GOPT_RELEASES=1 it does so for every installed release.
func eachRelease(t *testing.T, test func(t *testing.T, release string)) {
	for n := feature.Oldest; n <= feature.Newest; n++ {
		release := strconv.Itoa(n)
		if n == 7 || n == 14 || n == 22 || setting("GOPT_RELEASES", 0) > 0 && testtool.Installed("llc-"+release) {
			t.Run(release, func(t *testing.T) {
				testtool.Require(t, "llc-"+release, "opt-"+release)
				test(t, release)
			})
		}
	}
}

// outputUnder optimises and compiles a module with one release's own tools, and returns what the program prints.
func outputUnder(t *testing.T, release, module, level string, libraries []string) string {
	t.Helper()
	optimised := testtool.Run(t, module, "opt-"+release, level, "-S")
	if strings.Contains(module, "!dbg") && !strings.Contains(optimised, "!dbg") {
		t.Errorf("LLVM %s drops the debug info", release)
	}
	program := filepath.Join(t.TempDir(), "program.exe")
	testtool.Run(t, optimised, "llc-"+release, level, "-relocation-model=pic", "-filetype=obj", "-o", program+".o")
	testtool.Run(t, "", "clang++-22", append([]string{program + ".o", "-pthread", "-o", program}, libraries...)...)
	return testtool.Run(t, "", program)
}

func TestConvertedProgramsBehaveAsBefore(t *testing.T) {
	testtool.Require(t, "clang++-14", "clang++-22", "opt-14", "opt-22", "rustc")
	check := func(t *testing.T, source, _ string) {
		for _, from := range []string{"22", "14"} {
			if from == "14" && filepath.Ext(source) == ".rs" {
				continue
			}
			plain, libraries := unoptimised(t, source, from, "-g")
			optimised := testtool.Run(t, plain, "opt-"+from, "-O2", "-S")
			want := outputUnder(t, from, plain, "-O1", libraries)
			t.Run("from-"+from, func(t *testing.T) {
				eachRelease(t, func(t *testing.T, to string) {
					if to == from {
						return
					}
					converted := runGopt(t, optimised, "-llvm-version="+to, "-verify-each")
					wantSame(t, "the output after opt -O2", outputUnder(t, to, converted, "-O2", libraries), want)
					wantSame(t, "a second conversion", runGopt(t, converted, "-llvm-version="+to), converted)
					converted = runGopt(t, plain, "-O2", "-llvm-version="+to, "-verify-each")
					wantSame(t, "the output after gopt -O2", outputUnder(t, to, converted, "-O1", libraries), want)
				})
			})
		}
	}
	eachFile(t, "testdata/releases/*.c", check)
	eachFile(t, "testdata/optimiser/[ejp]*", check) // exceptions, jumps and panics
}

func TestKernelCompilesForNVPTX(t *testing.T) {
	testtool.Require(t, "clang-22")
	module := testtool.Run(t, "", "clang-22", "-x", "cuda", "--cuda-device-only", "--cuda-gpu-arch=sm_60", "-nocudainc", "-nocudalib",
		"-Xclang", "-target-feature", "-Xclang", "+ptx60", "-w", "-O2", "-gline-tables-only", "-S", "-emit-llvm", "-o", "-",
		"testdata/releases/kernel.cu")
	eachRelease(t, func(t *testing.T, release string) {
		ptx := testtool.Run(t, runGopt(t, module, "-llvm-version="+release, "-verify-each"), "llc-"+release, "-mcpu=sm_60", "-mattr=+ptx60")
		for _, want := range []string{`\.entry histogram\(`, `%tid\.x`, `bar(rier)?\.sync`, `\.shared `, `atom\.`, `shfl\.sync`, `\.loc\s`} {
			if !regexp.MustCompile(want).MatchString(ptx) {
				t.Errorf("the PTX lacks %s:\n%s", want, ptx)
			}
		}
		if strings.Contains(ptx, ".extern") {
			t.Errorf("the PTX calls something undefined:\n%s", ptx)
		}
	})
}

// For a long run, set GOPT_CSMITH=2000.
func TestRandomProgramsConvert(t *testing.T) {
	testtool.Require(t, "csmith", "clang++-22", "opt-7", "llc-7", "opt-14", "llc-14")
	eachSeed(t, "GOPT_CSMITH", 3, func(t *testing.T, seed int) {
		module := testtool.Run(t, "", "clang-22", fmt.Sprint("-O", seed%4), "-g", csmithHeaders, "-w", "-S", "-emit-llvm", "-o", "-",
			randomProgram(t, seed))
		want, ends := checksum(t, "clang-22", "-O0", module, time.Second)
		if !ends {
			t.Skip("the program runs for too long")
		}
		eachRelease(t, func(t *testing.T, release string) {
			converted := runGopt(t, module, "-llvm-version="+release, "-verify-each")
			wantSame(t, "the checksum", outputUnder(t, release, converted, "-O1", nil), want)
		})
	})
}
