// Package interrupt lets a program clean up before Ctrl-C ends it.
package interrupt

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// ErrInterrupted is the cause of a context that a signal has ended.
var ErrInterrupted = errors.New("interrupted")

// Hold makes a signal that would end the program end ctx instead. A call of release then lets the signal take its
// course, because a shell stops its script only if a command died of the signal. On Windows, release just returns.
func Hold(parent context.Context) (ctx context.Context, release func()) {
	signals, held := make(chan os.Signal, 1), make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	ctx, cancel := context.WithCancelCause(parent)
	go func() {
		s := <-signals
		cancel(ErrInterrupted)
		held <- s
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
		if s := <-held; s != nil {
			if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
				time.Sleep(time.Second) // it arrives on another thread
			}
		}
	}
}
