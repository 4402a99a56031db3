package debug

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
)

// nodesPerJob is how many nodes a thread takes at a time.
const nodesPerJob = 2048

// convertNodes rewrites the nodes in place, so they keep their numbers.
func (c *converter) convertNodes() {
	nodes := c.Module.AllMetadata()
	if !slices.ContainsFunc(nodes, func(n *ir.MDNode) bool { return n.Kind() != "" }) {
		return
	}
	c.moveLocalEntities(nodes)
	c.dropsSources = !c.has(feature.MixedSources) && mixesSources(nodes)
	screen := c.newScreen()
	chunks := slices.Collect(slices.Chunk(nodes, nodesPerJob))
	drafts := make([][]*draft, len(chunks))
	_ = parallel.Each(len(chunks), func(i int) error { // no job fails
		for _, n := range chunks[i] {
			if !screen.passes(n) {
				if d := c.convertNode(n); d.isChanged {
					drafts[i] = append(drafts[i], d)
				}
			}
		}
		return nil
	})
	leavesNodesUnused := false
	for _, d := range slices.Concat(drafts...) {
		d.apply()
		leavesNodesUnused = leavesNodesUnused || d.kind == ""
	}
	if leavesNodesUnused {
		c.Module.DropUnusedMetadata()
	}
}

// mixesSources reports whether some function's file embeds its source and its unit's doesn't, or the other way round.
func mixesSources(nodes []*ir.MDNode) bool {
	embeds := func(file *ir.MDNode) bool { return file.Kind() == "DIFile" && file.Field("source") != nil }
	return slices.ContainsFunc(nodes, embeds) && slices.ContainsFunc(nodes, func(n *ir.MDNode) bool {
		if n.Kind() != "DISubprogram" {
			return false
		}
		file, unit := n.NodeField("file"), n.NodeField("unit")
		return file != nil && unit != nil && embeds(file) != embeds(unit.NodeField("file"))
	})
}

// convertNode applies the rules of the node's kind, and then those that hold for any field.
func (c *converter) convertNode(n *ir.MDNode) *draft {
	d := newDraft(n)
	if c.isLeftOut(n) {
		d.become("", nil)
		return d
	}
	switch d.kind {
	case "DIExpression":
		if e, _ := c.expression(n); e != n { // its users have their own copies by now
			d.become(d.kind, slices.Collect(e.Fields()))
		}
		return d
	case "DICompileUnit":
		c.compileUnit(d)
	case "DIFile":
		if c.dropsSources && d.get("source") != nil {
			d.drop("source")
			c.lose("embedded source")
		}
	case "DISubprogram":
		c.subprogram(d)
	case "DIGlobalVariable":
		if d.get("type") == nil && !c.has(feature.UntypedDebugGlobals) {
			d.set("type", incompleteType())
		}
	case "DICommonBlock":
		if c.lacks(&feature.DebugNodes, d.kind) {
			d.become("DINamespace", []ir.MDField{literalField("exportSymbols", "true")}, "scope", "name")
		}
	case "DISubrange", "DIGenericSubrange":
		c.subrange(d)
	case "DIBasicType", "DIDerivedType", "DICompositeType", "DIStringType", "DISubrangeType", "DIFixedPointType":
		c.dataType(d)
	}
	for _, field := range slices.Clone(d.fields) {
		c.convertField(d, field)
	}
	return d
}

// isLeftOut reports whether the release has nothing like a node. The lists that hold it lose it.
func (c *converter) isLeftOut(n *ir.MDNode) bool {
	switch n.Kind() {
	case "DIAssignID":
		return !c.has(feature.DbgAssign)
	case "DIGlobalVariableExpression":
		variable := n.NodeField("var")
		return variable.Kind() == "DIGlobalVariable" && c.isLeftOut(variable)
	case "DIGlobalVariable": // clang describes string literals so
		return !c.has(feature.UnnamedDebugGlobals) && n.Field("name") == nil
	case "DIEnumerator":
		return !c.has(feature.WideEnumerators) && isWide(n)
	}
	return false
}

// filterList takes what is left out from the list in a field.
func (c *converter) filterList(d *draft, name, loss string) {
	all := members(d.get(name))
	if kept := slices.DeleteFunc(all, func(md ir.Metadata) bool { return c.isLeftOut(asNode(md)) }); len(kept) < len(all) {
		d.set(name, newList(kept))
		c.lose(loss)
	}
}

// otherLabels pairs the fields that only changed their label.
var otherLabels = map[string]string{
	"DICompileUnit debugBaseAddress":  "rangesBaseAddress",
	"DICompileUnit rangesBaseAddress": "debugBaseAddress",
	"DIModule isysroot":               "sysroot",
	"DIModule sysroot":                "isysroot",
}

func (c *converter) lacksField(kind, name string) bool {
	return c.lacks(&feature.DebugFields, kind+" "+name)
}

func (c *converter) convertField(d *draft, field ir.MDField) {
	if c.lacksField(d.kind, field.Name) {
		if label := otherLabels[d.kind+" "+field.Name]; label != "" && !c.lacksField(d.kind, label) {
			d.replace(field.Name, ir.MDField{Name: label, Value: field.Value})
		} else {
			d.drop(field.Name)
			c.lose(field.Name)
		}
		return
	}
	switch value := field.Value.(type) {
	case ir.MDLiteral:
		if value != "" && value[0] >= 'A' && value[0] <= 'Z' {
			c.convertEnumerators(d, field.Name)
		}
	case *ir.MDNode:
		if value.Kind() == "DIExpression" {
			c.convertExpressionField(d, field.Name, value)
		} else if d.node.Text() != "" && value.Text() != "" && !value.IsShared() {
			// It was written within the text, and has just been made from it: nothing else knows it.
			inner := c.convertNode(value)
			inner.apply()
			d.isChanged = d.isChanged || inner.isChanged
		}
	}
}

func (c *converter) convertExpressionField(d *draft, name string, old *ir.MDNode) {
	switch e, ok := c.expression(old); {
	case e == old:
	case ok:
		d.set(name, e)
	case d.kind == "DIGlobalVariableExpression": // its global has let go of it
		d.set(name, fragmentOf(old).Node())
		c.lose(lostLocations)
	default:
		d.drop(name)
		c.lose(name)
	}
}
