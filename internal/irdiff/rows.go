package irdiff

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gopt/gopt/ir"
)

// rowWriter turns an alignment into rows, and gathers the definitions that explain them.
type rowWriter struct {
	*alignment
	rows, added []Row // added waits for the end of its run

	definitions []Row
	isShown     map[shownLine]bool
	repeats     int
}

type shownLine struct {
	isAfter bool
	text    string
}

// rowsOf is given the references that differ for each pair of items, and the nodes that differ further away.
func rowsOf(al *alignment, faults map[pair][]*verdict, remote []*verdict) []Row {
	w := &rowWriter{alignment: al, isShown: map[shownLine]bool{}}
	var at pair
	end := pair{int32(len(al.a.items)), int32(len(al.b.items))}
	explained := map[*verdict]bool{}
	for _, p := range append(slices.Clip(al.pairs), end) {
		for ; at.a < p.a; at.a++ {
			w.remove(at.a)
		}
		for ; at.b < p.b; at.b++ {
			w.add(at.b, "")
		}
		switch at = (pair{p.a + 1, p.b + 1}); {
		case p == end:
		case al.agrees(p) && faults[p] == nil:
			w.keep(p)
		default:
			w.remove(p.a)
			w.add(p.b, w.why(p, faults[p]))
			w.defineGroups(al.a.items[p.a].attrs, al.b.items[p.b].attrs)
			w.explain(faults[p], explained)
		}
	}
	w.explain(remote, explained)
	return slices.Concat(w.rows, w.added, w.definitions)
}

// lines spells out a label that the text leaves implied.
func (u *unit) lines(i int32) (lines []*Line) {
	it := u.items[i]
	if it.text == "" {
		it.text = u.localName(i)[1:] + ":"
	}
	for text := range strings.SplitSeq(it.text, "\n") {
		lines = append(lines, &Line{Text: text, Inst: it.inst, Block: it.block})
	}
	return lines
}

// isImpliedEntry reports whether an item is the label of an entry block that has none.
func (u *unit) isImpliedEntry(i int32) bool { return i == 1 && u.items[i].text == "" }

func (w *rowWriter) keep(p pair) {
	if w.a.isImpliedEntry(p.a) && w.b.isImpliedEntry(p.b) {
		return
	}
	w.rows, w.added = append(w.rows, w.added...), w.added[:0]
	after := w.b.lines(p.b)
	for i, line := range w.a.lines(p.a) {
		w.rows = append(w.rows, Row{Before: line, After: after[i]})
	}
}

func (w *rowWriter) remove(i int32) {
	if !w.a.isImpliedEntry(i) {
		for _, line := range w.a.lines(i) {
			w.rows = append(w.rows, Row{Before: line})
		}
	}
}

func (w *rowWriter) add(i int32, why string) {
	if w.b.isImpliedEntry(i) {
		return
	}
	for _, line := range w.b.lines(i) {
		w.added, why = append(w.added, Row{After: line, Why: why}), ""
	}
	w.defineNewNodes(w.b.items[i].text)
}

// why says what differs between two versions of a line where their texts may not show it.
func (w *rowWriter) why(p pair, faults []*verdict) string {
	x, y := &w.a.items[p.a], &w.b.items[p.b]
	var reasons []string
	if x.shape == y.shape {
		for i, local := range x.locals {
			old, partner := w.a.localName(local), w.toB[local]
			switch {
			case partner == y.locals[i]:
			case partner >= 0 && w.b.localName(partner) != old:
				reasons = append(reasons, fmt.Sprintf("the old %s is now %s", old, w.b.localName(partner)))
			case w.b.localName(y.locals[i]) == old:
				reasons = append(reasons, fmt.Sprintf("%s is not the old %[1]s", old))
			}
		}
	}
	for _, v := range faults {
		if v.a != nil && v.b != nil && v.a.name != "" && v.b.name != "" {
			reasons = append(reasons, fmt.Sprintf("%s differs from the old %s", v.b.name, v.a.name))
		}
	}
	if changed := changedAttrs(x.attrs, y.attrs); changed != "" && len(groupsOf(x.attrs))+len(groupsOf(y.attrs)) > 0 {
		reasons = append(reasons, changed)
	}
	const maxReasons = 4
	return strings.Join(slices.Compact(reasons[:min(len(reasons), maxReasons)]), "; ")
}

// changedAttrs returns, say, "-noinline +cold".
func changedAttrs(a, b *ir.AttrSet) string {
	spell := func(set *ir.AttrSet) (words []string) {
		for _, attr := range (attrKey{set, true}).canonical() {
			words = append(words, string(attr.Append(nil, false)))
		}
		slices.Sort(words)
		return words
	}
	var changes []string
	note := func(sign string, words, others []string) {
		for _, word := range words {
			if _, found := slices.BinarySearch(others, word); !found {
				changes = append(changes, sign+word)
			}
		}
	}
	before, after := spell(a), spell(b)
	note("-", before, after)
	note("+", after, before)
	return strings.Join(changes, " ")
}

func groupsOf(set *ir.AttrSet) (groups []*ir.AttrGroup) {
	for _, a := range set.List() {
		if a.Group != nil && a.Group.Number >= 0 { // one that a pass made is written in place
			groups = append(groups, a.Group)
		}
	}
	return groups
}

// define adds a definition unless the change has it already.
func (w *rowWriter) define(isAfter bool, text, why string) (isNew bool) {
	if w.isShown[shownLine{isAfter, text}] {
		return false
	}
	w.isShown[shownLine{isAfter, text}] = true
	if isAfter {
		w.definitions = append(w.definitions, Row{After: &Line{Text: text}, Why: why})
	} else {
		w.definitions = append(w.definitions, Row{Before: &Line{Text: text}})
	}
	return true
}

func (w *rowWriter) defineGroups(a, b *ir.AttrSet) {
	if groupsOf(a) == nil || groupsOf(b) == nil || changedAttrs(a, b) == "" {
		return
	}
	for side, set := range []*ir.AttrSet{a, b} {
		for _, group := range groupsOf(set) {
			text := fmt.Appendf(nil, "attributes #%d = {", group.Number)
			for _, attr := range group.Attrs.List() {
				text = attr.Append(append(text, ' '), true)
			}
			w.define(side == 1, string(text)+" }", "")
		}
	}
}

// maxRepeats bounds what a change explains although an earlier one has. Any number of functions may lead to one chain of
// nodes.
const maxRepeats = 32

func (w *rowWriter) explain(verdicts []*verdict, explained map[*verdict]bool) {
	hasDefinition := func(u *unit) bool { return u != nil && u.name != "" && u.global == nil }
	for _, v := range verdicts {
		if explained[v] {
			continue
		}
		if v.wasShown {
			if w.repeats++; w.repeats > maxRepeats {
				w.define(true, "; more definitions differ, as shown above", "")
				continue
			}
		}
		explained[v], v.wasShown = true, true
		why := ""
		if v.isShared {
			why = "another node: the two are not used in the same places"
		}
		if hasDefinition(v.a) {
			w.define(false, v.a.definition(), "")
		}
		if hasDefinition(v.b) {
			w.define(true, v.b.definition(), why)
		}
		w.explain(v.causes, explained)
	}
}

// defineNewNodes shows the nodes that a pass made for a line.
func (w *rowWriter) defineNewNodes(text string) {
	if len(w.b.newNodes) == 0 {
		return
	}
	for _, name := range nodeName().FindAllString(text, -1) {
		if definition, ok := w.b.newNodes[name]; ok && w.define(true, definition, "") {
			w.defineNewNodes(definition)
		}
	}
}

var nodeName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`!(?:new)?\d+`) })
