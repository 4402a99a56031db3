package cmdline

import (
	"context"
	"io"

	"github.com/gopt/gopt/internal/interrupt"
)

// replaceUnlessInterrupted is [replaceFile], with the signals that would end the process held back while there is a
// temporary file. One of them makes the next write fail, and takes effect once that file is gone.
func replaceUnlessInterrupted(path string, fill func(io.Writer) error) error {
	ctx, release := interrupt.Hold(context.Background())
	defer release()
	return replaceFile(path, func(w io.Writer) error {
		return fill(interruptible{w, func() error { return context.Cause(ctx) }})
	})
}

type interruptible struct {
	to           io.Writer
	interruption func() error
}

func (w interruptible) Write(data []byte) (int, error) {
	if err := w.interruption(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}
