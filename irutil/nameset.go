package irutil

import (
	"hash/maphash"
	"math/bits"

	"github.com/gopt/gopt/internal/base/reuse"
)

// nameSet finds repeated names. Unlike a map, it costs nothing to reuse for a small function after a huge one.
type nameSet struct {
	limit int
	slots []string // open addressing; empty until the first name
}

var nameSeed = maphash.MakeSeed()

// reset empties the set, which then has room for limit names.
func (s *nameSet) reset(limit int) { s.limit, s.slots = limit, s.slots[:0] }

// add reports whether name is new. The empty name always is.
func (s *nameSet) add(name string) bool { return name == "" || s.insert(name) }

func (s *nameSet) insert(name string) bool {
	if len(s.slots) == 0 {
		s.slots = reuse.Zeroed(s.slots, 1<<bits.Len(uint(s.limit+s.limit/2)))
	}
	for at := maphash.String(nameSeed, name); ; at++ {
		switch slot := &s.slots[at&uint64(len(s.slots)-1)]; *slot {
		case name:
			return false
		case "":
			*slot = name
			return true
		}
	}
}
