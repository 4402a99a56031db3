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

	reached        []uint64 // a bit for each node and each offset from base to furthest
	base, furthest int

	reachedWithGroups map[state]bool // takes the place of reached where back-references matter
	version, versions int            // the referenced groups' offsets are the same while version is
}

type state struct{ node, offset, version int }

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
			if slices.Contains(m.referenced, n.group) {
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
	if n.set == nil || n.max != unbounded {
		for _, end := range slices.Backward(m.ends(n, []int{at}, func(end int) bool { return m.reach(i, end) })) {
			m.version = version
			m.explore(i+1, end)
		}
		return
	}
	// The usual case, such as .* or [0-9]+, needs no list: its ends are consecutive.
	end, shortest := at, at+n.min
	for ; end < shortest; end++ {
		if !m.inSet(n.set, end) {
			return
		}
	}
	if !m.reach(i, end) {
		return
	}
	for m.inSet(n.set, end) && m.reach(i, end+1) {
		end++
	}
	for ; end >= shortest; end-- {
		m.version = version
		m.explore(i+1, end)
	}
}

// reach records that node i can end at an offset, and reports whether that is news.
func (m *matcher) reach(i, offset int) bool {
	if m.firstReferenced < i && i <= m.lastReference {
		s := state{i, offset, m.version}
		if m.reachedWithGroups[s] {
			return false
		}
		if m.reachedWithGroups == nil {
			m.reachedWithGroups = map[state]bool{}
		}
		m.reachedWithGroups[s] = true
		return true
	}
	m.furthest = max(m.furthest, offset)
	word, bit := (offset-m.base)/64*len(m.nodes)+i, uint64(1)<<((offset-m.base)%64)
	for word >= len(m.reached) {
		m.reached = append(m.reached, 0)
	}
	isNew := m.reached[word]&bit == 0
	m.reached[word] |= bit
	return isNew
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

// ends returns, in order, the offsets where n can end if it starts at one of starts, and for which isNew is true.
func (m *matcher) ends(n *node, starts []int, isNew func(int) bool) []int {
	var ends []int
	keep := func(offsets []int) []int {
		before := len(ends)
		for _, offset := range offsets {
			if isNew(offset) {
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
			seen := map[int]bool{}
			offsets = m.ends(n, offsets, func(end int) bool {
				isNew := !seen[end]
				seen[end] = true
				return isNew
			})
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
