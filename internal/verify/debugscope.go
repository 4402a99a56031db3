package verify

import (
	"cmp"
	"strings"

	"github.com/gopt/gopt/ir"
)

// scopes finds the subprograms of locations, variables and blocks. Nearly every instruction has a location of its
// own, which is still text, so it reads the one reference that it needs and leaves the rest undecoded.
type scopes struct {
	table       *ir.MDTable
	subprograms map[*ir.MDNode]*ir.MDNode // of what has been asked for, and of the scopes above it
	path        []*ir.MDNode
}

// ownText returns a node's text if the numbers in it refer to s.table.
func (s *scopes) ownText(node *ir.MDNode) string {
	if number, ok := node.Number(); ok && s.table.Node(number) == node {
		return node.Text()
	}
	return ""
}

// cutNode splits a node's number off text. The node is nil if there is no number.
func (s *scopes) cutNode(text string) (node *ir.MDNode, rest string) {
	number, i := uint32(0), 0
	for ; i < len(text) && text[i]-'0' < 10; i++ {
		number = number*10 + uint32(text[i]-'0')
	}
	if i == 0 {
		return nil, text
	}
	return s.table.Node(number), text[i:]
}

// afterScope returns what follows "scope: !" if that is the first reference in text, and so in no nested node.
func afterScope(text string) (before, after string) {
	const key = "scope: !"
	if end := strings.IndexByte(text, '!') + 1; end >= len(key) && text[end-len(key):end] == key {
		return text[:end], text[end:]
	}
	return "", ""
}

// scopeOf returns a node's field scope.
func (s *scopes) scopeOf(node *ir.MDNode) *ir.MDNode {
	before, after := afterScope(s.ownText(node))
	if scope, _ := s.cutNode(after); scope != nil && strings.Count(before, `"`)%2 == 0 { // outside of any string
		return scope
	}
	if l, ok := node.Location(); ok {
		return l.Scope
	}
	return node.NodeField("scope")
}

// outward returns the location that loc is inlined at or, if there is none, its scope. It is nil for other nodes.
func (s *scopes) outward(loc *ir.MDNode) *ir.MDNode {
	const kind, key = "DILocation(", ", inlinedAt: !"
	if text := s.ownText(loc); len(text) > len(kind) && text[:len(kind)] == kind {
		_, after := afterScope(text)
		next, rest := s.cutNode(after)
		if len(rest) > len(key) && rest[:len(key)] == key {
			next, rest = s.cutNode(rest[len(key):])
		}
		if next != nil && (rest == ")" || strings.IndexByte(rest, '!') < 0) {
			return next
		}
	}
	l, _ := loc.Location()
	return cmp.Or(l.InlinedAt, l.Scope)
}

// subprogramOf follows scopes, and for a location first inlinedAt. It returns nil if they lead to no subprogram.
func (s *scopes) subprogramOf(node *ir.MDNode) (found *ir.MDNode) {
	s.path = s.path[:0]
	for node != nil {
		if known, ok := s.subprograms[node]; ok {
			found = known
			break
		}
		s.subprograms[node] = nil // ends a cycle
		s.path = append(s.path, node)
		switch node.Kind() {
		case "DISubprogram":
			found, node = node, nil
		case "DILocation":
			node = s.outward(node)
		case "DILexicalBlock", "DILexicalBlockFile":
			node = s.scopeOf(node)
		default:
			node = nil
		}
	}
	for _, node := range s.path {
		s.subprograms[node] = found
	}
	return found
}
