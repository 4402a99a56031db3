package testtool

import (
	"fmt"
	"strings"
	"testing"
)

// recorder notes how a test would have ended.
type recorder struct {
	testing.TB
	ending string
}

func (r *recorder) Fatalf(format string, args ...any) {
	r.ending = "fail: " + fmt.Sprintf(format, args...)
}
func (r *recorder) Skipf(format string, args ...any) {
	r.ending = "skip: " + fmt.Sprintf(format, args...)
}

func TestRequire(t *testing.T) {
	Slow(t) // there it always skips
	for _, test := range []struct{ ci, program, want string }{
		{"", "go", ""},
		{"1", "go", ""},
		{"", "no-such-program", "skip: no-such-program is not on PATH"},
		{"1", "no-such-program", "fail: no-such-program is not on PATH, and CI is set"},
	} {
		t.Setenv("CI", test.ci)
		r := &recorder{TB: t}
		Require(r, "go", test.program)
		if r.ending != test.want {
			t.Errorf("CI=%q, %s: got %q, want %q", test.ci, test.program, r.ending, test.want)
		}
	}
}

func TestRun(t *testing.T) {
	if got := Run(t, "", "go", "list", "strings"); got != "strings\n" {
		t.Errorf("got %q", got)
	}
	r := &recorder{TB: t}
	Run(r, "", "go", "no-such-verb")
	if !strings.HasPrefix(r.ending, "fail: ") || !strings.Contains(r.ending, "unknown command") {
		t.Errorf("got %q, want a failure that shows standard error", r.ending)
	}
}
