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

// nodeAt returns the node whose number text starts with, or nil.
func (s *scopes) nodeAt(text string) *ir.MDNode {
	number, i := uint32(0), 0
	for ; i < len(text) && text[i]-'0' < 10; i++ {
		number = number*10 + uint32(text[i]-'0')
	}
	if i == 0 {
		return nil
	}
	return s.table.Node(number)
}

// scopeOf returns a node's field scope.
func (s *scopes) scopeOf(node *ir.MDNode) *ir.MDNode {
	const key = "scope: !"
	text := s.ownText(node)
	// The first reference is outside of any nested node, and of any string if the quotes before it pair up.
	if end := strings.IndexByte(text, '!') + 1; strings.HasSuffix(text[:end], key) && strings.Count(text[:end], `"`)%2 == 0 {
		if scope := s.nodeAt(text[end:]); scope != nil {
			return scope
		}
	}
	if l, ok := node.Location(); ok {
		return l.Scope
	}
	return node.NodeField("scope")
}

// outward returns the location that loc is inlined at or, if there is none, its scope. It is nil for other nodes.
func (s *scopes) outward(loc *ir.MDNode) *ir.MDNode {
	if text := s.ownText(loc); strings.HasPrefix(text, "DILocation(") {
		end := strings.LastIndexByte(text, '!') + 1
		isOnly := strings.IndexByte(text, '!') == end-1
		if isOnly && strings.HasSuffix(text[:end], "scope: !") ||
			strings.HasSuffix(text[:end], "inlinedAt: !") && strings.IndexByte(text[len("DILocation("):], '(') < 0 {
			if next := s.nodeAt(text[end:]); next != nil {
				return next
			}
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
