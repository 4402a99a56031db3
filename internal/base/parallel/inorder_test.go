package parallel

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func fillWithNumber(i int, buffer *int) {
	for range i % 7 { // so that threads overtake one another
		runtime.Gosched()
	}
	*buffer = i
}

func TestBuffersAreDrainedInOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	const n = 5000
	next, buffers := 0, map[*int]bool{}
	err := InOrder(n, fillWithNumber, func(i int, buffer *int) error {
		if i != next || *buffer != next {
			return fmt.Errorf("buffer %d holds %d in turn %d", i, *buffer, next)
		}
		next, buffers[buffer] = next+1, true
		return nil
	})
	if err != nil || next != n || len(buffers) > 32 {
		t.Errorf("drained %d times from %d buffers: %v", next, len(buffers), err)
	}
}

func TestNothingIsDrainedAfterAnError(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	last, errFull := 0, errors.New("full")
	err := InOrder(5000, fillWithNumber, func(i int, _ *int) error {
		if last = i; i == 100 {
			return errFull
		}
		return nil
	})
	if !errors.Is(err, errFull) || last != 100 {
		t.Errorf("got %v after buffer %d", err, last)
	}
}

func TestPanicFreesTheThreadsThatAreAhead(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken fill") {
			t.Errorf("recovered %q", cause)
		}
	}()
	lastThatFits := make(chan bool)
	t.Error("returned", InOrder(5000, func(i int, _ *int) {
		switch i {
		case 0:
			<-lastThatFits
			panic("broken fill")
		case 31:
			close(lastThatFits)
		}
	}, func(int, *int) error { return nil }))
}
