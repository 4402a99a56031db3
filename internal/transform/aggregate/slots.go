package aggregate

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// span is a part of one block, outside which a slot holds nothing of use.
type span struct{ slot, first, last *ir.Inst }

// temporary returns a slot that is written before it is read, each time that its code runs.
func (l *function) temporary(b ir.Builder, t *ir.Type) address {
	slot := l.newSlot(b, t)
	l.temporaries = append(l.temporaries, slot.pointer.(*ir.Inst))
	return slot
}

// widen makes a span hold the users of v, and theirs if they stand for the same memory. It fails if one is in another block.
func (l *function) widen(s *span, v *ir.Inst) bool {
	for use := range l.e.Users(v) {
		user := use.Inst
		switch {
		case s.first == nil:
			s.first, s.last = user, user
		case user.Parent != s.first.Parent:
			return false
		case l.e.Precedes(user, s.first):
			s.first = user
		case l.e.Precedes(s.last, user):
			s.last = user
		}
		if (user.Op != ir.OpLoad || l.lowered[user]) && !l.widen(s, user) {
			return false
		}
	}
	return true
}

// shareSlots keeps the frame small: slots of one type whose spans don't meet can be one. It returns those to replace.
func (l *function) shareSlots(spans []span) (merged transform.Replacements) {
	if l.hasHiddenEdges {
		return merged
	}
	for _, slot := range l.temporaries {
		if s := (span{slot: slot}); l.widen(&s, slot) && s.first != nil {
			spans = append(spans, s)
		}
	}
	starting, ending, free := map[*ir.Inst][]span{}, map[*ir.Inst][]*ir.Inst{}, map[*ir.Type][]*ir.Inst{}
	for _, s := range spans {
		starting[s.first] = append(starting[s.first], s)
	}
	for inst := range l.e.Func().Insts() {
		for _, s := range starting[inst] {
			slot := s.slot
			if idle := free[slot.Elem]; len(idle) > 0 {
				slot = transform.Pop(&idle)
				free[slot.Elem] = idle
				merged.Add(s.slot, slot)
			}
			ending[s.last] = append(ending[s.last], slot)
		}
		for _, slot := range ending[inst] {
			free[slot.Elem] = append(free[slot.Elem], slot)
		}
	}
	return merged
}
