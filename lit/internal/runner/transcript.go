package runner

import (
	"fmt"
	"sync"
)

// keptBytes is how much of the start, and of the end, of a command's output a failure shows.
const keptBytes = 64 << 10

// A transcript collects what the commands of a pipeline print, which they do concurrently.
type transcript struct {
	mutex   sync.Mutex
	text    []byte
	omitted int // bytes dropped after the first keptBytes
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.text = append(t.text, p...); len(t.text) > 4*keptBytes {
		t.dropMiddle()
	}
	return len(p), nil
}

func (t *transcript) dropMiddle() {
	if excess := len(t.text) - 2*keptBytes; excess > 0 {
		t.text = append(t.text[:keptBytes], t.text[keptBytes+excess:]...)
		t.omitted += excess
	}
}

// take returns what was printed since the last call.
func (t *transcript) take() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.dropMiddle()
	text := string(t.text)
	if t.omitted > 0 {
		text = fmt.Sprintf("%s\n[%d bytes omitted]\n%s", text[:keptBytes], t.omitted, text[keptBytes:])
	}
	t.text, t.omitted = nil, 0
	return text
}
