package debug

import (
	"maps"
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// unitLists are the fields in which a unit lists what it holds. What is local to a function has moved from there to
// the retainedNodes of its subprogram.
var unitLists = map[string]feature.DebugForm{
	"imports": feature.RetainedImports,
	"enums":   feature.RetainedTypes,
	"globals": feature.RetainedGlobals,
}

// moveLocalEntities lists the local imports, types and static variables where the release looks for them.
func (c *converter) moveLocalEntities(nodes []*ir.MDNode) {
	moves := listEdits{}
	for _, n := range nodes {
		switch n.Kind() {
		case "DISubprogram":
			if n.Distinct {
				c.moveToUnit(n, moves)
			}
		case "DICompileUnit":
			c.moveToSubprograms(n, moves)
		}
	}
	moves.apply()
}

func (c *converter) moveToUnit(subprogram *ir.MDNode, moves listEdits) {
	for _, member := range members(subprogram.Field("retainedNodes")) {
		list, form := "", feature.RetainedTypes // a type that no list has is written where it is used
		switch entity := asNode(member); entity.Kind() {
		case "DILocalVariable", "DILabel":
			continue
		case "DIImportedEntity":
			list, form = "imports", feature.RetainedImports
		case "DIGlobalVariableExpression":
			list, form = "globals", feature.RetainedGlobals
		default:
			if entity.LiteralField("tag") == "DW_TAG_enumeration_type" {
				list = "enums"
			}
		}
		if c.has(form) {
			continue
		}
		moves.of(subprogram, "retainedNodes").removed[member] = true
		if unit := subprogram.NodeField("unit"); unit != nil && list != "" {
			moves.of(unit, list).add(member)
		}
	}
}

func (c *converter) moveToSubprograms(unit *ir.MDNode, moves listEdits) {
	for _, list := range slices.Sorted(maps.Keys(unitLists)) {
		if !c.has(unitLists[list]) {
			continue
		}
		for _, member := range members(unit.Field(list)) {
			if subprogram := owningSubprogram(asNode(member)); subprogram != nil {
				moves.of(unit, list).removed[member] = true
				moves.of(subprogram, "retainedNodes").add(member)
			}
		}
	}
}

// owningSubprogram returns the subprogram that an entity is local to, or nil.
func owningSubprogram(entity *ir.MDNode) *ir.MDNode {
	if entity.Kind() == "DIGlobalVariableExpression" {
		entity = entity.NodeField("var")
	}
	scope := entity.NodeField("scope")
	for range ir.MaxNesting {
		if kind := scope.Kind(); kind != "DILexicalBlock" && kind != "DILexicalBlockFile" {
			break
		}
		scope = scope.NodeField("scope")
	}
	if scope.Kind() != "DISubprogram" {
		return nil
	}
	return scope
}

// listEdits holds the changes to lists, so that each is made once.
type listEdits map[listField]*listEdit

type listField struct {
	owner *ir.MDNode
	name  string
}

type listEdit struct {
	removed map[ir.Metadata]bool
	added   []ir.Metadata
}

func (edits listEdits) of(owner *ir.MDNode, name string) *listEdit {
	key := listField{owner, name}
	if edits[key] == nil {
		edits[key] = &listEdit{removed: map[ir.Metadata]bool{}}
	}
	return edits[key]
}

func (e *listEdit) add(member ir.Metadata) { e.added = append(e.added, member) }

// apply makes new tuples, since other nodes may share the old ones.
func (edits listEdits) apply() {
	byName := func(a, b listField) int { return strings.Compare(a.name, b.name) }
	for _, key := range slices.SortedFunc(maps.Keys(edits), byName) { // the order in which new fields are added
		edit, d := edits[key], newDraft(key.owner)
		var all []ir.Metadata
		for _, member := range slices.Concat(members(d.get(key.name)), edit.added) {
			if !edit.removed[member] {
				all = append(all, member)
				edit.removed[member] = true // once is enough
			}
		}
		d.set(key.name, newList(all))
		d.apply()
	}
}
