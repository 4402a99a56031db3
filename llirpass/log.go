package llirpass

import (
	"bytes"
	"io"
	"log"
	"sync"
)

// llir offers no way to turn its warnings off, so the standard logger is filtered while any call is under way.
var muting struct {
	sync.Mutex
	calls  int
	filter *warningFilter
}

type warningFilter struct{ next io.Writer }

func (f *warningFilter) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("please submit a bug report to llir/llvm")) ||
		bytes.Contains(line, []byte("disallowed in a future release or llir/llvm")) {
		return len(line), nil
	}
	return f.next.Write(line)
}

// muteWarnings drops llir's warnings until the function that it returns is called.
func muteWarnings() (restore func()) {
	muting.Lock()
	defer muting.Unlock()
	if muting.calls++; muting.calls == 1 {
		muting.filter = &warningFilter{log.Writer()}
		log.SetOutput(muting.filter)
	}
	return func() {
		muting.Lock()
		defer muting.Unlock()
		// The program may have chosen another output meanwhile.
		if muting.calls--; muting.calls == 0 && log.Writer() == io.Writer(muting.filter) {
			log.SetOutput(muting.filter.next)
		}
	}
}
