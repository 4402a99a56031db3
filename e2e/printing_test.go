package e2e

import (
	"regexp"
	"strings"
	"testing"
)

var comment = regexp.MustCompile(`^;.*| +; (preds = .*|No predecessors!)$`)

// code returns IR as LLVM prints it, without comments and empty lines.
func code(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if line = comment.ReplaceAllString(strings.TrimRight(line, "\r\n"), ""); line != "" {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}

func TestRoundTripKeepsEveryLine(t *testing.T) {
	eachInput(t, "*.ll", func(t *testing.T, path, text string) {
		wantSame(t, "the output", code(runGopt(t, "", path)), code(text))
	})
}

func TestThreadsDoNotChangeTheOutput(t *testing.T) {
	eachInput(t, "*.ll", func(t *testing.T, _, text string) {
		want := runGopt(t, text, "-passes=default", "-j1")
		for _, jobs := range []string{"-j2", "-j7"} {
			wantSame(t, "the output at "+jobs, runGopt(t, text, "-passes=default", jobs), want)
		}
	})
}
