package irtext

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// respaced returns text without its comments, and with separator wherever there was space between two tokens.
func respaced(text, separator string) string {
	var out strings.Builder
	l := lexer{src: text}
	for l.next(); l.kind != tokEOF; l.next() {
		if l.start > l.lastEnd {
			out.WriteString(separator)
		}
		out.WriteString(l.spelling())
	}
	return out.String()
}

func TestLineBreaksMeanNothing(t *testing.T) {
	paths, err := filepath.Glob("../testdata/syntax/Inputs/*.ll")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var printed []string
		for _, separator := range []string{" ", "\n", " ; ptr\r"} {
			m, err := ParseString(path, respaced(string(text), separator))
			if err != nil {
				t.Fatalf("with %q between tokens: %.300v", separator, err)
			}
			if printed = append(printed, FormatModule(m)); printed[len(printed)-1] != printed[0] {
				t.Errorf("%s reads differently with %q between tokens", path, separator)
			}
		}
	}
}
