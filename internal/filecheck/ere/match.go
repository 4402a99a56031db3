package ere

import (
	"slices"
	"strings"
)

// Find returns the leftmost longest match in text, or nil. Group n spans the offsets at 2n and 2n+1, and group 0 is the
// match; groups that are repeated or in an alternative aren't recorded.
// folded is [Lower] of text if r ignores case, and otherwise text, so that many searches can share the work.
func (r *Regexp) Find(text, folded string) []int {
	m := matcher{Regexp: r, text: text, folded: folded, offsets: make([]int, 2*r.groups+2)}
	for start, required := 0, -1; start <= len(text) && m.best == nil; start++ {
		if required < start && r.required != "" {
			distance := strings.Index(folded[start:], r.required)
			if distance < 0 {
				return nil
			}
			required = start + distance
			if r.requiredFirst {
				start = required
			} else if r.requiredOnFirstLine {
				start += strings.LastIndexByte(text[start:required], '\n') + 1
			}
		}
		if r.first != nil && (start == len(text) || !r.first.has(folded[start])) {
			continue
		}
		if start > m.furthest {
			m.base, m.reached = start, m.reached[:0]
		}
		m.offsets[0], m.reachedWithGroups = start, nil
		m.explore(0, start)
	}
	return m.best
}

// A matcher backtracks over the top-level nodes, and tries each one's possible ends from the longest down.
// It goes on from an end only the first time that a node reaches it, which keeps the search from being exponential.
type matcher struct {
	*Regexp
	text, folded string
	offsets      []int // of each group, on the path being explored
	best         []int // offsets for the longest match so far

	reached        []uint64 // a bit for each slot and each offset from base to furthest
	base, furthest int

	reachedWithGroups map[state]bool // takes the place of reached where back-references matter
	version, versions int            // the referenced groups' offsets are the same while version is
}

type state struct{ slot, offset, version int }

// explore matches the nodes from index i on, at the offset at.
func (m *matcher) explore(i, at int) {
	for ; i < len(m.nodes) && at >= 0; i++ {
		switch n := &m.nodes[i]; n.op {
		case openGroup, closeGroup:
			if n.op == openGroup {
				m.offsets[2*n.group] = at
			} else {
				m.offsets[2*n.group+1] = at
			}
			if m.boundsReferencedGroup(n) {
				m.versions++
				m.version = m.versions
			}
		case alternation, repetition:
			m.branch(i, at)
			return
		default:
			at = m.step(n, at)
		}
	}
	if at >= 0 && (m.best == nil || at > m.best[1]) {
		m.best = append(m.best[:0], m.offsets...)
		m.best[1] = at
	}
}

func (m *matcher) branch(i, at int) {
	n, version := &m.nodes[i], m.version
	if n.isRun() {
		for shortest, end := m.runEnds(n, at); end >= shortest; end-- {
			m.version = version
			m.explore(i+1, end)
		}
		return
	}
	for _, end := range slices.Backward(m.ends(n, []int{at})) {
		m.version = version
		m.explore(i+1, end)
	}
}

// runEnds returns the new ends of a run, which are consecutive and may be none.
func (m *matcher) runEnds(n *node, at int) (shortest, longest int) {
	for shortest = at + n.min; at < shortest; at++ {
		if !m.inSet(n.set, at) {
			return shortest, -1
		}
	}
	if !m.reach(n, at) {
		return shortest, -1
	}
	for m.inSet(n.set, at) && m.reach(n, at+1) {
		at++
	}
	return shortest, at
}

// reach records that n can end at an offset, and reports whether that is news.
func (m *matcher) reach(n *node, offset int) bool {
	switch n.memo.scope {
	case needless:
		return true
	case perGroups:
		if m.reachedWithGroups == nil {
			m.reachedWithGroups = map[state]bool{}
		}
		return insert(m.reachedWithGroups, state{n.memo.slot, offset, m.version})
	}
	m.furthest = max(m.furthest, offset)
	word, bit := (offset-m.base)/64*m.slots+n.memo.slot, uint64(1)<<((offset-m.base)%64)
	for word >= len(m.reached) {
		m.reached = append(m.reached, 0)
	}
	isNew := m.reached[word]&bit == 0
	m.reached[word] |= bit
	return isNew
}

func insert[T comparable](set map[T]bool, member T) (isNew bool) {
	size := len(set)
	set[member] = true
	return len(set) > size
}

func (m *matcher) inSet(set *byteSet, at int) bool {
	return at >= 0 && at < len(m.text) && set.has(m.text[at])
}

// step returns the end of a node that can match in only one way, or -1.
func (m *matcher) step(n *node, at int) int {
	matches, size := true, 0
	switch n.op {
	case literal:
		matches, size = strings.HasPrefix(m.folded[at:], n.text), len(n.text)
	case oneOf:
		matches, size = m.inSet(n.set, at), 1
	case backReference: // LLVM minds the case here even when told not to
		text := m.text[m.offsets[2*n.group]:m.offsets[2*n.group+1]]
		matches, size = strings.HasPrefix(m.text[at:], text), len(text)
	case lineStart:
		matches = !m.inSet(notNewline, at-1)
	case lineEnd:
		matches = !m.inSet(notNewline, at)
	case wordStart:
		matches = !m.inSet(wordBytes, at-1) && m.inSet(wordBytes, at)
	case wordEnd:
		matches = m.inSet(wordBytes, at-1) && !m.inSet(wordBytes, at)
	}
	if !matches {
		return -1
	}
	return at + size
}

// ends returns, in order, the new offsets where n can end if it starts at one of starts.
func (m *matcher) ends(n *node, starts []int) []int {
	var ends []int
	var seen map[int]bool
	if n.memo.scope == perVisit {
		seen = map[int]bool{}
	}
	keep := func(offsets []int) []int {
		before := len(ends)
		for _, offset := range offsets {
			if seen != nil && insert(seen, offset) || seen == nil && m.reach(n, offset) {
				ends = append(ends, offset)
			}
		}
		return ends[before:]
	}
	if n.op == alternation {
		for _, branch := range n.subs {
			keep(m.sequenceEnds(branch, starts))
		}
	} else {
		for count := 0; len(starts) > 0; count++ {
			if count >= n.min {
				if fresh := keep(starts); n.max == unbounded {
					starts = fresh // what follows the others has been found
				}
			}
			if count == n.max {
				break
			}
			starts = m.sequenceEnds(n.subs[0], starts)
		}
	}
	slices.Sort(ends)
	return ends
}

func (m *matcher) sequenceEnds(e Expr, offsets []int) []int {
	for i := 0; i < len(e) && len(offsets) > 0; i++ {
		n := &e[i]
		if n.subs != nil {
			offsets = m.ends(n, offsets)
			continue
		}
		var ends []int
		for _, at := range offsets {
			if end := m.step(n, at); end >= 0 {
				ends = append(ends, end)
			}
		}
		offsets = ends
	}
	return offsets
}
