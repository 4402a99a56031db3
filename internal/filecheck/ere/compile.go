package ere

import (
	"fmt"
	"slices"
)

// A Regexp is an expression that is ready to match.
type Regexp struct {
	nodes  Expr
	groups int

	// Every match contains this text, so a search skips to where it next occurs.
	required string
	// The required text starts every match, or is at least on its first line.
	requiredFirst, requiredOnFirstLine bool

	referenced []int // the groups that back-references name
	// From the first such group up to the last back-reference, what can follow depends on the groups' text.
	firstReferenced, lastReference int
}

// Compile prepares e. It refuses a back-reference to a group that is repeated or inside an alternative.
func Compile(e Expr, ignoreCase bool) (*Regexp, error) {
	r := &Regexp{nodes: joinLiterals(e, ignoreCase), firstReferenced: len(e)}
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
			r.firstReferenced, r.lastReference = min(r.firstReferenced, opened[n.group]), i
		})
		if err != nil {
			return nil, err
		}
	}
	return r, nil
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
