package linkage

import (
	"iter"
	"strings"
	"unicode"
)

// mentions collects the words in text that can name globals behind the IR's back, such as assembly code.
type mentions map[string]bool

func (m mentions) add(text string) {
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

// mayName reports whether the text has every word of a name, which has several if it is like "a$b".
func (m mentions) mayName(name string) bool {
	for word := range words(name) {
		if !m[word] {
			return false
		}
	}
	return name != "" && len(m) > 0
}
