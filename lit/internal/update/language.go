package update

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A language is as much of a test's syntax as it takes to find its comments and functions.
type language struct {
	comment     string
	opaque      *regexp.Regexp // comments, literals, and what else has no part in definitions
	definitions func(masked string) []definition
}

const (
	slashComment  = `//[^\n]*|/\*(?s:.*?)\*/`
	stringLiteral = `"(?:[^"\\]|\\(?s:.))*"`
)

var (
	llvmIR = &language{";", regexp.MustCompile(`;[^\n]*|@"[^"]*"|"[^"]*"`), irDefinitions}
	// Numbers are matched for the ' in 1'000.
	cFamily = &language{"//", regexp.MustCompile(slashComment + `|R"\((?s:.*?)\)"|R"\w+\((?s:.*?)\)\w+"|` +
		`"(?:[^"\\\n]|\\\r?(?s:.))*"|\b\d[\w']*|'(?:[^'\\\n]|\\.)+'`), cDefinitions}
	rust = &language{"//", regexp.MustCompile(slashComment + `|\bb?r##"(?s:.*?)"##|\bb?r#"(?s:.*?)"#|\bb?r"[^"]*"|` +
		stringLiteral + `|'(?:[^'\\]|\\.[^']*)'`), rustDefinitions}
)

func languageOf(path string) *language {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hpp", ".m", ".mm", ".cl", ".cu":
		return cFamily
	case ".rs":
		return rust
	}
	return llvmIR
}

// What a mask has in place of each byte but a newline.
const (
	inComment = '\v'
	inLiteral = '\x00'
)

// mask blots out comments and literals, and keeps every offset.
func (l *language) mask(text string) string {
	return l.opaque.ReplaceAllStringFunc(text, func(found string) string {
		switch found[0] {
		case '@':
			return found
		case '/', ';':
			return blot(found, inComment)
		}
		return blot(found, inLiteral)
	})
}

func blot(text string, with byte) string {
	blotted := []byte(text)
	for i, char := range blotted {
		if char != '\n' {
			blotted[i] = with
		}
	}
	return string(blotted)
}

// delimiters returns what must stay of a line's comment: the start or end of a comment of several lines.
func (l *language) delimiters(comment string) string {
	text := strings.TrimSpace(comment)
	opens, closes := strings.HasPrefix(text, "/*"), strings.HasSuffix(text, "*/")
	switch {
	case strings.HasPrefix(text, l.comment) || opens == closes:
		return ""
	case opens:
		return "/*"
	}
	return "*/"
}
