package irutil

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// nodeMapper gives cloned code its own copy of each node that stands for one place in the program.
type nodeMapper struct {
	nodes      map[*ir.MDNode]*ir.MDNode
	frames     map[*ir.MDNode]*ir.MDNode // the same for locations that are an inlinedAt
	inlinedAt  *ir.MDNode                // the call that the code is inlined at, or nil
	subprogram *ir.MDNode                // that of a function that is cloned whole, or nil
	renewsAll  bool                      // every alias scope and assignment ID is to be new
	hasScopes  bool                      // some alias scope is new
}

func (m *nodeMapper) remember(old, with *ir.MDNode) *ir.MDNode {
	if m.nodes == nil {
		m.nodes = map[*ir.MDNode]*ir.MDNode{}
	}
	m.nodes[old] = with
	return with
}

// attachments returns list itself if nothing in it changes.
func (m *nodeMapper) attachments(list ir.Attachments) ir.Attachments {
	mapped := slices.Clip(list)
	for i, a := range list {
		node := a.Node
		switch a.Kind {
		case "dbg", "DIAssignID":
			node = m.node(node)
		case "llvm.loop":
			node = m.loopID(node)
		case "alias.scope", "noalias":
			node = m.scopeList(node)
		}
		if node != a.Node {
			if &mapped[0] == &list[0] {
				mapped = slices.Clone(list)
			}
			mapped[i].Node = node
		}
	}
	return mapped
}

// node maps debug info, and what an intrinsic takes as an operand.
func (m *nodeMapper) node(n *ir.MDNode) *ir.MDNode {
	if mapped := m.nodes[n]; mapped != nil {
		return mapped
	}
	if !m.renewsAll || n == nil {
		return n
	}
	switch n.Kind() {
	case "DILocation":
		return m.remember(n, m.location(n))
	case "DIAssignID":
		return m.copy(n, nil)
	case "DISubprogram", "DILexicalBlock", "DILexicalBlockFile", "DILocalVariable", "DILabel":
		if m.subprogram != nil && m.isInSubprogram(n) {
			return m.copy(n, m.localField)
		}
	}
	return n
}

// copy returns a new node like n, with the nodes among its fields mapped, unless field is nil.
func (m *nodeMapper) copy(n *ir.MDNode, field func(name string, value *ir.MDNode) *ir.MDNode) *ir.MDNode {
	clone := m.remember(n, new(ir.MDNode).Share()) // first, since it may lead back to itself
	fields := slices.Collect(n.Fields())
	for i, f := range fields {
		if value, ok := f.Value.(*ir.MDNode); ok && field != nil {
			fields[i].Value = field(f.Name, value)
		}
	}
	clone.Distinct = n.Distinct
	clone.SetFields(n.Kind(), fields)
	return clone
}

func (m *nodeMapper) anyField(_ string, value *ir.MDNode) *ir.MDNode { return m.node(value) }

func (m *nodeMapper) localField(name string, value *ir.MDNode) *ir.MDNode {
	switch name {
	case "scope":
		return m.node(value)
	case "retainedNodes":
		var own []ir.Metadata
		for retained := range value.Fields() {
			if node, ok := retained.Value.(*ir.MDNode); ok && m.node(node) != node {
				own = append(own, m.node(node))
			}
		}
		return ir.NewTuple(own...).Share()
	}
	return value
}

func (m *nodeMapper) isInSubprogram(n *ir.MDNode) bool {
	for n != nil && n.Kind() != "DISubprogram" {
		if mapped := m.nodes[n]; mapped != nil {
			return mapped != n
		}
		n = n.NodeField("scope")
	}
	return n == m.subprogram
}

// location puts the call at the outer end of a location's chain of inlinedAt. The frames of the chain are copied too,
// each once, because a debugger tells inlined calls apart by them.
func (m *nodeMapper) location(n *ir.MDNode) *ir.MDNode {
	if m.inlinedAt == nil && m.subprogram == nil {
		return n
	}
	l, _ := n.Location()
	var chain []*ir.MDNode
	outer := m.inlinedAt
	for frame := l.InlinedAt; frame != nil; {
		if mapped := m.frames[frame]; mapped != nil {
			outer = mapped
			break
		}
		site, _ := frame.Location()
		chain, frame = append(chain, frame), site.InlinedAt
	}
	if m.frames == nil && chain != nil {
		m.frames = map[*ir.MDNode]*ir.MDNode{}
	}
	for _, frame := range slices.Backward(chain) {
		site, _ := frame.Location()
		site.Scope, site.InlinedAt = m.scope(site.Scope), outer
		outer = distinctLocation(site)
		m.frames[frame] = outer
	}
	l.Scope, l.InlinedAt = m.scope(l.Scope), outer
	return ir.NewLocation(l)
}

func (m *nodeMapper) scope(n *ir.MDNode) *ir.MDNode {
	if m.subprogram == nil {
		return n
	}
	return m.node(n)
}

func distinctLocation(l ir.Location) *ir.MDNode {
	node := ir.NewLocation(l)
	node.Distinct = true
	return node
}

// loopID gives a cloned loop an identity of its own, with the same properties.
func (m *nodeMapper) loopID(id *ir.MDNode) *ir.MDNode {
	if mapped := m.nodes[id]; mapped != nil {
		return mapped
	}
	return m.copy(id, m.anyField)
}

// RenewScope makes later clones use a new alias scope in place of the one that inst declares, if it calls
// llvm.experimental.noalias.scope.decl: two runs of that call start two scopes. [Mapper.CloneBlocks] does this itself.
func (m *nodeMapper) RenewScope(inst *ir.Inst) {
	if inst.Intrinsic() != ir.IntrNoAliasScopeDecl {
		return
	}
	if list, ok := inst.Args[0].(*ir.MDNode); ok {
		for field := range list.Fields() {
			if scope, ok := field.Value.(*ir.MDNode); ok {
				m.newScope(scope)
			}
		}
		m.hasScopes = true
		m.scopeList(list)
	}
}

// newScope copies a scope, which is !{identity, domain, name}. In an inlined body its domain is new too.
func (m *nodeMapper) newScope(scope *ir.MDNode) *ir.MDNode {
	if mapped := m.nodes[scope]; mapped != nil {
		return mapped
	}
	clone := m.remember(scope, new(ir.MDNode))
	fields := slices.Collect(scope.Fields())
	if domain, ok := scope.Operand(1).(*ir.MDNode); ok && m.renewsAll {
		fields[1].Value = m.newScope(domain)
	}
	if len(fields) > 0 {
		fields[0].Value = clone
	}
	clone.Distinct = true
	clone.SetFields("", fields)
	return clone
}

func (m *nodeMapper) scopeList(list *ir.MDNode) *ir.MDNode {
	switch mapped := m.nodes[list]; {
	case mapped != nil:
		return mapped
	case m.renewsAll:
		return m.copy(list, func(_ string, scope *ir.MDNode) *ir.MDNode { return m.newScope(scope) })
	case m.hasScopes:
		return m.copy(list, m.anyField)
	}
	return list
}
