package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestClosedPipeFailsWithoutATrace(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = writer.Close() })
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	gopt := exec.CommandContext(t.Context(), testtool.Gopt(t))
	gopt.Stdin, gopt.Stdout, gopt.Stderr = strings.NewReader("@g = global i32 0\n"), writer, &stderr
	// Unix ends gopt silently with SIGPIPE; elsewhere there is one line.
	if err := gopt.Run(); err == nil || strings.Count(stderr.String(), "\n") > 1 {
		t.Errorf("got error %v and this on standard error:\n%s", err, &stderr)
	}
}
