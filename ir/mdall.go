package ir

// AllMetadata returns the nodes that the module's text would have: those of the table, and then those that passes
// made or took from another module. It leaves out what is written within the text of a node, and DIExpressions
// without a number.
func (m *Module) AllMetadata() []*MDNode {
	w := newMDWalk(m)
	nodes := m.Metadata.Nodes()
	for _, n := range nodes {
		if w.mark(n) && n.content != nil { // text names only nodes of the table
			w.pending = append(w.pending, n)
		}
	}
	w.found = func(n *MDNode) { nodes = append(nodes, n) }
	w.run()
	return nodes
}
