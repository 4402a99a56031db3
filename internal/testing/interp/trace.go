package interp

import (
	"fmt"
	"slices"
)

// trace is what the world saw of the original's run.
type trace struct {
	events []*event
	ending ending
}

// event is a moment at which the world looks: a call to it, a volatile access, or a return to it.
type event struct {
	what      string
	shown     []sight
	memory    []*view // of each known object, or nil where the world doesn't look
	writes    []overwrite
	continues bool     // the program surely goes on, so later undefined behaviour may come first
	stored    [][]bool // at a return, the bytes of each known object that were written
}

// sight is a scalar as the world sees it. Addresses differ between runs, so a pointer is an object and an offset.
type sight struct {
	scalar
	object int // an index among the known objects, if the scalar has provenance
}

type view struct {
	cells    []cell
	pointers []storedPointer
}

type storedPointer struct {
	sight
	at int
}

type overwrite struct {
	object, at int
	cells      []cell
}

func mismatch(format string, args ...any) { panic(halt{differs, fmt.Sprintf(format, args...)}) }

// observe adds an event to the original's trace, or checks that it is the next one there.
func (m *machine) observe(what string, shown value, showsMemory, continues bool) *event {
	m.changes++
	m.events++
	if m.isOriginal {
		e := &event{what: what, continues: continues}
		for _, s := range shown {
			e.shown = append(e.shown, m.see(s))
		}
		for i := 0; showsMemory && i < len(m.known); i++ { // the list grows meanwhile
			e.memory = append(e.memory, m.look(m.known[i]))
		}
		m.trace.events = append(m.trace.events, e)
		return e
	}
	if m.events > len(m.trace.events) {
		mismatch("%s%v comes where the original %s", what, shown, m.trace.ending)
	}
	e := m.trace.events[m.events-1]
	matches := e.what == what && len(e.shown) == len(shown)
	for i := 0; matches && i < len(shown); i++ {
		matches = m.matches(e.shown[i], shown[i])
	}
	if !matches {
		mismatch("event %d was %s%v, and is %s%v", m.events, e.what, e.shown, what, shown)
	}
	for i, v := range e.memory {
		if v != nil {
			m.compare(v, m.known[i], what)
		}
	}
	if m.events == len(m.trace.events) && m.trace.isCutShort() {
		panic(halt{ending: excused})
	}
	return e
}

func (t *trace) isCutShort() bool { return t.ending == undefinedBehaviour || t.ending == outOfSteps }

// observeVolatile shows the address only of shared objects, since a pass may replace the others.
func (m *machine) observeVolatile(pointer scalar, size uint64, stored value, how mode) {
	shown := append(value{integer(size)}, stored...)
	if pointer.from != nil && pointer.from.object.stored != nil {
		shown = append(shown, pointer)
	}
	m.observe(how.String()+" that is volatile", shown, false, true)
}

func checkCapture(pointer scalar) {
	if pointer.from.hasLoan(func(l *loan) bool { return l.forbiddenLater&read != 0 }) {
		undefined("%v escapes through a parameter that promised not to capture it", pointer)
	}
}

// see makes the object behind a pointer known.
func (m *machine) see(s scalar) sight {
	switch s = m.withGuessedProvenance(s); {
	case s.from == nil:
		return sight{scalar: s}
	case s.from.object.stage != alive:
		return sight{scalar: poison}
	}
	checkCapture(s)
	if !slices.Contains(m.known, s.from.object) {
		m.known = append(m.known, s.from.object)
	}
	return sight{s, slices.Index(m.known, s.from.object)}
}

func (m *machine) matches(want sight, got scalar) bool {
	if want.from == nil {
		return want.allows(got)
	}
	if got = m.withGuessedProvenance(got); got.from == nil || !got.isDefined() {
		return false
	}
	checkCapture(got)
	if want.object == len(m.known) {
		m.known = append(m.known, got.from.object)
	}
	return m.known[want.object] == got.from.object && want.offset() == got.offset()
}

func (m *machine) look(o *object) *view {
	if o.stage != alive || m.isExclusive(o) {
		return nil
	}
	checkTailCall(o)
	if o.view == nil {
		o.view = &view{cells: slices.Clone(o.cells)}
		for at := 0; at+pointerSize <= len(o.cells); at += pointerSize {
			if s := m.decodeScalar(o.cells[at:][:pointerSize], true); s.from != nil {
				o.view.pointers = append(o.view.pointers, storedPointer{m.see(s), at})
				copy(o.view.cells[at:], slices.Repeat([]cell{{poison: true}}, pointerSize))
			}
		}
	}
	return o.view
}

func (m *machine) compare(want *view, o *object, when string) {
	if o.stage != alive || len(o.cells) < len(want.cells) {
		mismatch("at %s, %s is dead or has shrunk", when, o.name)
	}
	checkTailCall(o)
	if o.view == want {
		return
	}
	for at, c := range want.cells {
		if c != o.cells[at] && !c.scalar().allows(o.cells[at].scalar()) {
			mismatch("at %s, the byte %s+%d was %v, and is %v", when, o.name, at, c.scalar(), o.cells[at].scalar())
		}
	}
	for _, p := range want.pointers {
		if got := m.decodeScalar(o.cells[p.at:][:pointerSize], true); !m.matches(p.sight, got) {
			mismatch("at %s, %s+%d held %v, and holds %v", when, o.name, p.at, p.sight, got)
		}
	}
	o.view = want
}

// checkStores finds a write to shared memory that the original didn't make. It could race, whatever it writes.
func (m *machine) checkStores(e *event) {
	for i, o := range m.known {
		if m.isOriginal {
			e.stored = append(e.stored, slices.Clone(o.stored))
		}
		for at, stored := range o.stored {
			if stored && at < len(e.stored[i]) && !e.stored[i][at] {
				mismatch("%s+%d is written, which the original leaves to other threads", o.name, at)
			}
		}
		clear(o.stored)
	}
}
