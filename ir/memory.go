package ir

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
)

// Access is a set of the ways to touch memory.
type Access uint8

// The accesses.
const (
	Reads Access = 1 << iota
	Writes
)

var accessNames = [...]string{"none", "read", "write", "readwrite"}

// String returns the word that memory(...) has for a.
func (a Access) String() string { return accessNames[a] }

// MemoryLocation is one of the kinds of memory that memory(...) tells apart.
type MemoryLocation uint8

// The locations. They say how memory is reached, so one object can be in several: a global that is passed as an
// argument, or errno, which the module can reach through a pointer.
const (
	ArgumentMemory     MemoryLocation = iota // what is reached through pointer arguments
	InaccessibleMemory                       // what the module can't reach
	ErrnoMemory
	OtherMemory
)

var locationNames = [...]string{"argmem", "inaccessiblemem", "errnomem"}

// MemoryEffects holds an [Access] for each location. Use | for the union of two, and & for their intersection.
type MemoryEffects uint8

// The least and the greatest effects.
const (
	NoMemory  MemoryEffects = 0
	AnyMemory MemoryEffects = 0xff
)

// Everywhere returns the effects of an access to every location.
func Everywhere(a Access) MemoryEffects { return MemoryEffects(a) * 0b01010101 }

// Only returns the effects of an access to l and nothing else.
func (l MemoryLocation) Only(a Access) MemoryEffects { return MemoryEffects(a) << (2 * l) }

// At returns the access to one location.
func (m MemoryEffects) At(l MemoryLocation) Access { return Access(m>>(2*l)) & (Reads | Writes) }

// With returns m with a as its access to l.
func (m MemoryEffects) With(l MemoryLocation, a Access) MemoryEffects {
	return m&^l.Only(Reads|Writes) | l.Only(a)
}

// Access returns the union of the accesses to all locations.
func (m MemoryEffects) Access() Access {
	return m.At(ArgumentMemory) | m.At(InaccessibleMemory) | m.At(ErrnoMemory) | m.At(OtherMemory)
}

// String returns the argument of memory(...) in the newest LLVM.
func (m MemoryEffects) String() string {
	var parts []string
	usual := m.At(OtherMemory)
	if usual != 0 || m == NoMemory {
		parts = append(parts, usual.String())
	}
	for l, name := range locationNames {
		if a := m.At(MemoryLocation(l)); a != usual {
			parts = append(parts, name+": "+a.String())
		}
	}
	return strings.Join(parts, ", ")
}

// parseMemory reads the argument of memory(...). A location that it doesn't know may be part of any other.
func parseMemory(text string) MemoryEffects {
	var known, unknown MemoryEffects
	for part := range strings.SplitSeq(text, ",") {
		name, word, hasLocation := strings.Cut(part, ":")
		if !hasLocation {
			word = name
		}
		a := slices.Index(accessNames[:], strings.TrimSpace(word))
		switch l := slices.Index(locationNames[:], strings.TrimSpace(name)); {
		case a < 0:
			return AnyMemory
		case !hasLocation:
			known |= Everywhere(Access(a))
		case l < 0:
			unknown |= Everywhere(Access(a))
		default:
			known = known.With(MemoryLocation(l), Access(a))
		}
	}
	return known | unknown
}

// oldMemoryKeywords are how LLVM 14 and 15 say what memory(...) says. Of each three, the narrowest come first.
var oldMemoryKeywords = [...]struct {
	keyword Keyword
	allows  MemoryEffects
}{
	{ReadNone, NoMemory},
	{ReadOnly, Everywhere(Reads)},
	{WriteOnly, Everywhere(Writes)},
	{ArgMemOnly, ArgumentMemory.Only(Reads | Writes)},
	{InaccessibleMemOnly, InaccessibleMemory.Only(Reads | Writes)},
	{InaccessibleMemOrArgMemOnly, ArgumentMemory.Only(Reads|Writes) | InaccessibleMemory.Only(Reads|Writes)},
}

const anyOldMemoryKeyword = ReadNone | ReadOnly | WriteOnly | ArgMemOnly | InaccessibleMemOnly |
	InaccessibleMemOrArgMemOnly

// Memory returns what the attributes of a function or a call allow it to do to memory, in any release's spelling.
func (s *AttrSet) Memory() MemoryEffects { return s.decoded().allowedMemory() }

func (d decodedAttrs) allowedMemory() MemoryEffects {
	if d.keywords&anyOldMemoryKeyword == 0 {
		if d.hasMemory {
			return d.memory
		}
		return AnyMemory
	}
	allowed := AnyMemory
	for _, old := range oldMemoryKeywords {
		if d.keywords&old.keyword != 0 {
			allowed &= old.allows
		}
	}
	return allowed | d.memory // of two spellings, LLVM keeps just one
}

// Attrs returns the function attributes that say m in a dialect. They allow more if the dialect can't be exact.
func (m MemoryEffects) Attrs(d Dialect) []Attr {
	if !d.Has(feature.ErrnoMemory) {
		either := m.At(ErrnoMemory) | m.At(OtherMemory)
		m |= ErrnoMemory.Only(either) | OtherMemory.Only(either)
	}
	switch {
	case m == AnyMemory:
		return nil
	case d.Has(feature.MemoryAttribute):
		return []Attr{{Name: "memory", Value: m.String()}}
	case m == NoMemory:
		return ReadNone.Attrs()
	}
	var keywords Keyword
	for choices := range slices.Chunk(oldMemoryKeywords[:], 3) {
		for _, old := range choices {
			if m&^old.allows == 0 {
				keywords |= old.keyword
				break
			}
		}
	}
	return keywords.Attrs()
}

// WithMemory returns the attributes of a function or a call, with m in place of what they said about memory.
func (s *AttrSet) WithMemory(m MemoryEffects, d Dialect) *AttrSet {
	if s.Memory() == m {
		return s
	}
	return s.filtered(func(a Attr) bool {
		return !a.Quoted && (a.Name == "memory" || keywordsByName()[a.Name]&anyOldMemoryKeyword != 0)
	}).With(m.Attrs(d)...)
}
