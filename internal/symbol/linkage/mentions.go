package linkage

import (
	"iter"
	"strings"
	"unicode"
)

// Mentions collects the words in text that can name globals behind the IR's back, such as assembly code.
type Mentions map[string]bool

// Add takes in one text.
func (m Mentions) Add(text string) {
	for word := range words(text) {
		for _, prefix := range symbolPrefixes {
			m[strings.TrimPrefix(word, prefix)] = true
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

// MayName reports whether the text has every word of a name, which has several if it is like "a$b".
func (m Mentions) MayName(name string) bool {
	if len(m) == 0 {
		return false
	}
	for word := range words(name) {
		if !m[word] {
			return false
		}
	}
	return name != ""
}
