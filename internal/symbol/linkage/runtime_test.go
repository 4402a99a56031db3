package linkage

import (
	"os"
	"regexp"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestEveryRoutineThatLLVMKnowsIsARuntimeName(t *testing.T) {
	inStringTable := regexp.MustCompile(`(?m)^\s*"([^"\\]+)\\0"`)
	for _, header := range []string{"IR/RuntimeLibcalls.inc", "Analysis/TargetLibraryInfo.inc"} {
		t.Run(header, func(t *testing.T) {
			path := "/usr/include/llvm-22/llvm/" + header
			testtool.RequireFile(t, path)
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			matches := inStringTable.FindAllStringSubmatch(string(text), -1)
			if len(matches) < 400 {
				t.Fatalf("found only %d names", len(matches))
			}
			for _, match := range matches {
				if !isRuntimeName(match[1]) {
					t.Errorf("%s is missing", match[1])
				}
			}
		})
	}
}

func TestOrdinaryNamesAreNotRuntimeNames(t *testing.T) {
	for _, name := range []string{"", "f", "scale", "sine", "toy.sin", "__const.main.a", "_ZL3sind", "_RNvC1a1f"} {
		if isRuntimeName(name) {
			t.Errorf("%q counts as the runtime's", name)
		}
	}
}
