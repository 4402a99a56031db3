package pointsto

import "slices"

const (
	maxTargets = 32 // of a pointer; further ones escape
	maxCells   = 256
	// wideningDelay is how often a target's offsets may grow before they lose their bounds. After maxChanges they
	// lose their stride too.
	wideningDelay = 6
	maxChanges    = 12
	// An access through a full set to cells with full sets takes a thousand steps. Once a module has taken freeSteps,
	// and stepsPerInst for each instruction, a pointer may have only fewTargets.
	freeSteps, stepsPerInst = 1 << 18, 64
	fewTargets              = 2
)

// ref names a variable.
type ref int32

// The variables that always exist.
const (
	nothing ref = iota // points nowhere, like null
	outside            // points to escaped memory; whatever flows into it escapes
)

// variable holds the points-to set of a value, or of some bytes of an object.
type variable struct {
	targets   []target
	firstRule int32 // one more than the index
	isOutside bool
	isQueued  bool
}

type target struct {
	object     *Object
	offsets    Offsets
	isInBounds bool
	changes    uint8
}

// rule is one of Andersen's complex constraints, such as a load or a call. It is applied whenever its variable grows.
type rule struct {
	kind   ruleKind
	other  ref
	detail int32 // the index of a span, a move or a call
	next   int32
}

type ruleKind uint8

const (
	flowsTo ruleKind = iota
	movesTo          // by a getelementptr
	loadsTo          // the variable is the address, here and below
	storesFrom
	isCalled
)

// cell stands for the loads, or the stores, of one span of an object.
type cell struct {
	span     Span
	contents ref
}

type solver struct {
	variables []variable
	rules     []rule
	spans     []Span
	queue     []ref
	escaping  []*Object
	linked    map[[2]ref]bool
	objects   int
	budget    int // of steps
}

func (s *solver) newVariable() ref {
	s.variables = append(s.variables, variable{})
	return ref(len(s.variables) - 1)
}

func (s *solver) enqueue(v ref) {
	if !s.variables[v].isQueued {
		s.variables[v].isQueued, s.queue = true, append(s.queue, v)
	}
}

func (s *solver) addRule(on ref, r rule) {
	r.next = s.variables[on].firstRule
	s.rules = append(s.rules, r)
	s.variables[on].firstRule = int32(len(s.rules))
}

// flow adds a subset constraint: to includes everything in from, now and later.
func (s *solver) flow(from, to ref) {
	if from != nothing && from != to {
		if from != outside {
			s.addRule(from, rule{kind: flowsTo, other: to})
		}
		s.copy(from, to)
	}
}

// link is [solver.flow] for a pair that may come up many times.
func (s *solver) link(from, to ref) {
	if from == outside || from == nothing {
		s.flow(from, to)
	} else if pair := [2]ref{from, to}; !s.linked[pair] {
		s.linked[pair] = true
		s.flow(from, to)
	}
}

func (s *solver) copy(from, to ref) {
	if s.variables[from].isOutside {
		s.addOutside(to)
	}
	for _, t := range s.variables[from].targets {
		s.addTarget(to, t)
	}
}

func (s *solver) addOutside(to ref) {
	if !s.variables[to].isOutside {
		s.variables[to].isOutside = true
		s.enqueue(to)
	}
}

func (s *solver) addTarget(to ref, t target) {
	s.budget--
	v := &s.variables[to]
	at := slices.IndexFunc(v.targets, func(old target) bool { return old.object == t.object })
	switch {
	case to == outside, t.object.hasEscaped, at < 0 && len(v.targets) == maxTargets:
		s.escape(t.object)
		s.addOutside(to)
	case at < 0:
		t.changes = 0
		v.targets = append(v.targets, t)
		s.enqueue(to)
	case v.targets[at].grow(t):
		s.enqueue(to)
	}
}

// grow reports whether it changed t.
func (t *target) grow(by target) bool {
	joined, isInBounds := t.offsets.Join(by.offsets), t.isInBounds && by.isInBounds
	if joined == t.offsets && isInBounds == t.isInBounds {
		return false
	}
	if t.changes++; t.changes > maxChanges {
		joined = anywhere
	} else if t.changes > wideningDelay {
		if joined.Lo < t.offsets.Lo {
			joined.Lo = -unbounded
		}
		if joined.Hi > t.offsets.Hi {
			joined.Hi = unbounded
		}
	}
	if isInBounds {
		joined = joined.upTo(t.object.size)
	}
	t.offsets, t.isInBounds = joined, isInBounds
	return true
}

func (s *solver) escape(o *Object) {
	if !o.hasEscaped {
		o.hasEscaped, s.escaping = true, append(s.escaping, o)
	}
}

// forgetTargets lets all that a variable points to escape.
func (s *solver) forgetTargets(v ref) {
	for _, t := range s.variables[v].targets {
		s.escape(t.object)
	}
	s.variables[v].targets = nil
	s.addOutside(v)
}

// access applies a rule that loads or stores.
func (s *solver) access(address ref, r rule) {
	connect := func(contents ref) {
		if r.kind == loadsTo {
			s.link(contents, r.other)
		} else {
			s.link(r.other, contents)
		}
	}
	if s.variables[address].isOutside {
		connect(outside)
	}
	for _, t := range s.variables[address].targets {
		if s.budget--; t.object.hasEscaped {
			connect(outside)
		} else {
			span := s.spans[r.detail]
			span.Offsets = t.offsets.upTo(t.object.size).plus(span.Offsets)
			connect(s.cell(t.object, span, r.kind))
		}
	}
}

// cell returns the contents of an object's cell, which it first makes and connects if there is none.
func (s *solver) cell(o *Object, span Span, kind ruleKind) ref {
	cells, others := &o.loads, o.stores
	if kind == storesFrom {
		cells, others = &o.stores, o.loads
	}
	for _, c := range *cells {
		if c.span == span {
			return c.contents
		}
	}
	if len(*cells) >= maxCells && span != everything {
		return s.cell(o, everything, kind)
	}
	contents := s.newVariable()
	*cells = append(*cells, cell{span, contents})
	for _, other := range others {
		switch {
		case !span.overlaps(other.span):
		case kind == loadsTo:
			s.flow(other.contents, contents)
		default:
			s.flow(contents, other.contents)
		}
	}
	return contents
}

// solve applies the rules until nothing grows. Escapes go first, since they spare other work.
func (b *builder) solve() {
	for len(b.queue) > 0 || len(b.escaping) > 0 {
		if last := len(b.escaping) - 1; last >= 0 {
			o := b.escaping[last]
			b.escaping = b.escaping[:last]
			b.expose(o)
			continue
		}
		v := b.queue[0]
		b.queue, b.variables[v].isQueued = b.queue[1:], false
		for at := b.variables[v].firstRule; at != 0; at = b.rules[at-1].next {
			if b.budget < 0 && len(b.variables[v].targets) > fewTargets {
				b.forgetTargets(v)
			}
			switch r := b.rules[at-1]; r.kind {
			case flowsTo:
				b.copy(v, r.other)
			case movesTo:
				b.move(v, r.other, &b.moves[r.detail])
			case isCalled:
				b.callThrough(v, &b.calls[r.detail])
			default:
				b.access(v, r)
			}
		}
	}
}
