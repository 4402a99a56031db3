package cmdline

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

var errInterrupted = errors.New("interrupted")

// replaceUnlessInterrupted is [replaceFile], with the signals that would end the process held back while there is a
// temporary file. One of them makes the next write fail, and takes effect once that file is gone.
func replaceUnlessInterrupted(path string, fill func(io.Writer) error) error {
	held := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(held, s)
		}
	}
	err := replaceFile(path, func(w io.Writer) error { return fill(interruptible{w, held}) })
	signal.Stop(held)
	if len(held) == 0 {
		return err
	}
	// A shell stops its script only if the command died of the signal. Windows can't send one.
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(<-held) == nil {
		time.Sleep(time.Minute) // it arrives on another thread
	}
	return errInterrupted
}

type interruptible struct {
	to   io.Writer
	held chan os.Signal
}

func (w interruptible) Write(data []byte) (int, error) {
	if len(w.held) > 0 {
		return 0, errInterrupted
	}
	return w.to.Write(data)
}
