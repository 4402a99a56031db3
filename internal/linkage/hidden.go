package linkage

import (
	"strings"
	"unicode"

	"github.com/gopt/gopt/ir"
)

// Assembly collects the words in a module's assembly code, which can name globals behind the IR's back.
type Assembly map[string]bool

// Add notes the words of some assembly code.
func (a Assembly) Add(code string) {
	separates := func(r rune) bool { return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(code, separates) {
		a[word] = true
		a[strings.TrimPrefix(word, "_")] = true // the prefix of Mach-O and 32-bit Windows
	}
}

// Hides reports whether only the module's IR can find a global. The linker marks where a named section starts.
func (a Assembly) Hides(s *ir.Symbol) bool {
	return s.Linkage.IsLocal() && s.Section == "" && !a[strings.TrimPrefix(s.Name, "\x01")]
}
