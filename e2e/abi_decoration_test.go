package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// decoratedName matches a name of clang's that counts the bytes of the arguments, such as @"\01_f@8" for stdcall.
var decoratedName = regexp.MustCompile(`@"\\01([_@](\w+)@\d+)"`)

func undecorated(module string) string { return decoratedName.ReplaceAllString(module, "@$2") }

// checkDecorations checks that the back end gives the functions of a lowered module the symbols that clang wrote.
func checkDecorations(t *testing.T, clangs, lowered string) {
	names := decoratedName.FindAllStringSubmatch(clangs, -1)
	if len(names) == 0 {
		return
	}
	testtool.Require(t, "llc-22")
	assembly := testtool.Run(t, lowered, "llc-22", "-O0")
	for _, name := range names {
		if symbol := name[1]; !strings.Contains(assembly, symbol+"\n") && !strings.Contains(assembly, symbol+":") {
			t.Errorf("llc doesn't name %s", symbol)
		}
	}
}
