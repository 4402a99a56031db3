package linkage

import (
	"iter"
	"strings"
	"unicode"

	"github.com/gopt/gopt/ir"
)

// Assembly collects the words in a module's assembly code, which can name globals behind the IR's back.
type Assembly map[string]bool

// Add notes the words of some assembly code.
func (a Assembly) Add(code string) {
	for word := range words(code) {
		for _, prefix := range symbolPrefixes {
			a[strings.TrimPrefix(word, prefix)] = true
		}
	}
}

// symbolPrefixes are what object formats put before a name, or before a private one.
var symbolPrefixes = [...]string{"", "_", ".", ".L", "L", "L_", "l_", "L.."}

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool {
		return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// Hides reports whether only the module's IR can find a global. The linker marks where a named section starts.
func (a Assembly) Hides(s *ir.Symbol) bool {
	return s.Linkage.IsLocal() && s.Section == "" && !a.mayName(s.Name) && !isRuntimeName(s.Name)
}

// mayName reports whether the code has every word of a name, which has several if it is like "a$b".
func (a Assembly) mayName(name string) bool {
	for word := range words(name) {
		if !a[word] {
			return false
		}
	}
	return name != "" && len(a) > 0
}
