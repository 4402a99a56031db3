package main

import (
	"io"
	"os"

	"github.com/gopt/gopt/internal/cmdline"
)

// output is where the result goes. A file always holds the best so far, and a stream gets only the last.
type output struct {
	path     string
	stdout   io.Writer
	isStream bool
	saved    string
}

func newOutput(path string, stdout io.Writer) *output {
	info, err := os.Stat(path)
	isSpecial := err == nil && !info.Mode().IsRegular() && !info.IsDir()
	return &output{path: path, stdout: stdout, isStream: isSpecial || path == cmdline.StandardStream || path == "/dev/stdout"}
}

func (o *output) update(best string) error {
	if o.isStream || best == o.saved {
		return nil
	}
	err := cmdline.WriteText(o.path, o.stdout, best)
	if err == nil {
		o.saved = best
	}
	return err
}

func (o *output) finish(best string) error {
	if best == o.saved {
		return nil
	}
	return cmdline.WriteText(o.path, o.stdout, best)
}
