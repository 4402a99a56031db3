package ere

import (
	"fmt"
	"slices"
)

// A Regexp is an expression that is ready to match.
type Regexp struct {
	nodes  Expr
	groups int
	slots  int // how many nodes have a memo

	// Every match contains this text, so a search skips to where it next occurs.
	required string
	// The required text starts every match, or is at least on its first line.
	requiredFirst, requiredOnFirstLine bool

	first *byteSet // what a match can start with; nil if it can be empty

	referenced []int // the groups that back-references name
}

// A memo says how a search remembers the offsets where a node has ended, so as not to go on from one twice.
type memo struct {
	scope scope
	slot  int
}

type scope uint8

const (
	perVisit  scope = iota // inside a counted repetition, what can follow depends on the count
	perGroups              // before a back-reference, it depends on the groups' text
	perSearch
	needless // the node is visited once for the groups' text
)

// Compile prepares e. It refuses a back-reference to a group that is repeated or inside an alternative.
func Compile(e Expr, ignoreCase bool) (*Regexp, error) {
	r := &Regexp{nodes: joinLiterals(e, ignoreCase)}
	firstReferenced, lastReference := len(e), -1
	opened := map[int]int{}
	var closed []int
	oneLine := true
	for i, n := range r.nodes {
		switch {
		case n.op == openGroup:
			r.groups, opened[n.group] = max(r.groups, n.group), i
		case n.op == closeGroup:
			closed = append(closed, n.group)
		case n.op == literal && len(n.text) > len(r.required):
			r.required, r.requiredFirst, r.requiredOnFirstLine = n.text, i == 0, oneLine
		}
		var err error
		n.walk(func(n *node) {
			oneLine = oneLine && !n.takesNewline()
			if n.op != backReference {
				return
			}
			if !slices.Contains(closed, n.group) {
				err = fmt.Errorf("group %d is open, repeated or in an alternative, so nothing can refer back to it", n.group)
			}
			r.referenced = append(r.referenced, n.group)
			firstReferenced, lastReference = min(firstReferenced, opened[n.group]), i
		})
		if err != nil {
			return nil, err
		}
	}
	r.planMemos(firstReferenced, lastReference)
	if first := new(byteSet); !addFirstBytes(first, r.nodes) {
		r.first = first
	}
	return r, nil
}

// planMemos takes the indexes of the first group that is referred to and of the last back-reference.
func (r *Regexp) planMemos(firstReferenced, lastReference int) {
	branched := false // since the latest edge of such a group
	for i := range r.nodes {
		switch n := &r.nodes[i]; {
		case n.subs == nil:
			branched = branched && !r.boundsReferencedGroup(n)
		case i < firstReferenced || i > lastReference:
			r.assignMemos(n, perSearch)
		case !branched && n.isRun():
			n.memo.scope, branched = needless, true
		default:
			r.assignMemos(n, perGroups)
			branched = true
		}
	}
}

func (r *Regexp) assignMemos(n *node, s scope) {
	if n.subs == nil {
		return
	}
	n.memo = memo{s, r.slots}
	r.slots++
	if n.min > 1 || n.max > 1 {
		return
	}
	for _, sub := range n.subs {
		for i := range sub {
			r.assignMemos(&sub[i], s)
		}
	}
}

func (r *Regexp) boundsReferencedGroup(n *node) bool {
	return (n.op == openGroup || n.op == closeGroup) && slices.Contains(r.referenced, n.group)
}

// isRun reports whether n is like .* or [0-9]+.
func (n *node) isRun() bool { return n.op == repetition && n.set != nil && n.max == unbounded }

// addFirstBytes adds the bytes that a match of e can start with, and reports whether it may be empty.
func addFirstBytes(set *byteSet, e Expr) (mayBeEmpty bool) {
	for _, n := range e {
		switch {
		case n.op == literal && n.text != "":
			set.add(n.text[0])
			return false
		case n.op == oneOf:
			set.addAll(n.set)
			return false
		case n.subs != nil: // a back-reference adds nothing: its group comes first
			optional := n.op == repetition && n.min == 0
			for _, sub := range n.subs {
				optional = addFirstBytes(set, sub) || optional
			}
			if !optional {
				return false
			}
		}
	}
	return true
}

func joinLiterals(e Expr, ignoreCase bool) Expr {
	joined := make(Expr, 0, len(e))
	for _, n := range e {
		if ignoreCase {
			n.text = Lower(n.text)
		}
		n.subs = slices.Clone(n.subs)
		for i, sub := range n.subs {
			n.subs[i] = joinLiterals(sub, ignoreCase)
		}
		if last := len(joined) - 1; last >= 0 && n.op == literal && joined[last].op == literal {
			joined[last].text += n.text
		} else {
			joined = append(joined, n)
		}
	}
	return joined
}

func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, sub := range n.subs {
		for i := range sub {
			sub[i].walk(visit)
		}
	}
}

func (n *node) takesNewline() bool {
	return n.set != nil && n.set.has('\n') || slices.Contains([]byte(n.text), '\n')
}

// Lower changes only ASCII letters, so every byte keeps its offset.
func Lower(text string) string {
	bytes := []byte(text)
	for i, b := range bytes {
		if 'A' <= b && b <= 'Z' {
			bytes[i] += 'a' - 'A'
		}
	}
	return string(bytes)
}
