package linkage

import (
	"os"
	"regexp"
	"testing"

	"github.com/gopt/gopt/internal/testtool"
)

func TestEveryRoutineThatLLVMKnowsIsARuntimeName(t *testing.T) {
	const stringTable = `(?m)^\s*"([^"\\]+)\\0"`
	for header, pattern := range map[string]string{
		"llvm-22/llvm/IR/RuntimeLibcalls.inc":         stringTable,
		"llvm-22/llvm/Analysis/TargetLibraryInfo.inc": stringTable,
		"llvm-14/llvm/IR/RuntimeLibcalls.def":         `(?m)^HANDLE_LIBCALL\(\w+, "([^"]+)"`,
	} {
		t.Run(header, func(t *testing.T) {
			testtool.RequireFile(t, "/usr/include/"+header)
			text, err := os.ReadFile("/usr/include/" + header)
			if err != nil {
				t.Fatal(err)
			}
			matches := regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)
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
