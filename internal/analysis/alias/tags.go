package alias

import "github.com/gopt/gopt/ir"

// Tags is what an access's metadata says about its memory. The zero value says nothing.
type Tags struct {
	typeTag          *typeTag
	scopes, excluded *ir.MDNode // !alias.scope and !noalias
	isInvariant      bool
}

// TagsOf returns the tags of an access or a call.
func (q *Query) TagsOf(inst *ir.Inst) (tags Tags) {
	for _, a := range inst.Attachments {
		switch a.Kind {
		case "tbaa":
			tags.typeTag = q.types.tag(a.Node)
			tags.isInvariant = tags.isInvariant || tags.typeTag != nil && tags.typeTag.isConstant && inst.Op == ir.OpLoad
		case "alias.scope":
			tags.scopes = a.Node
		case "noalias":
			tags.excluded = a.Node
		case "invariant.load":
			tags.isInvariant = tags.isInvariant || inst.Op == ir.OpLoad
		}
	}
	return tags
}

func (q *Query) tagsExclude(a, b *Tags, when When) bool {
	return a.typeTag.excludes(b.typeTag) || q.scopesExclude(a.scopes, b.excluded, when) ||
		q.scopesExclude(b.scopes, a.excluded, when)
}

// maxScopes bounds the lists that are compared, which takes quadratic time.
const maxScopes = 64

// scopesExclude reports whether, in some domain, all the scopes of one access are among those that another excludes.
func (q *Query) scopesExclude(scopes, excluded *ir.MDNode, when When) bool {
	if scopes == nil || excluded == nil || scopes.NumOperands() > maxScopes || excluded.NumOperands() > maxScopes {
		return false
	}
	for i := range scopes.NumOperands() {
		domain := nodeAt(nodeAt(scopes, i), 1)
		isCovered := domain != nil && hasScope(excluded, nodeAt(scopes, i))
		for j := 0; j < scopes.NumOperands() && isCovered; j++ {
			if scope := nodeAt(scopes, j); mayBeSame(nodeAt(scope, 1), domain) {
				isCovered = hasScope(excluded, scope) && !q.startsAnew(scope, when)
			}
		}
		if isCovered {
			return true
		}
	}
	return false
}

func nodeAt(tuple *ir.MDNode, i int) *ir.MDNode {
	node, _ := tuple.Operand(i).(*ir.MDNode)
	return node
}

func hasScope(list, scope *ir.MDNode) bool {
	for i := range list.NumOperands() {
		if nodeAt(list, i) == scope {
			return true
		}
	}
	return false
}

// mayBeSame allows for a text that spells out a named domain or scope twice.
func mayBeSame(a, b *ir.MDNode) bool {
	if a == b {
		return true
	}
	name, isNamed := a.Operand(0).(ir.MDString)
	other, _ := b.Operand(0).(ir.MDString)
	return isNamed && name == other
}

// maxLoopScopes bounds the declarations that are searched for a scope.
const maxLoopScopes = 512

// startsAnew reports whether a scope may be declared again between two accesses, which are then in different scopes.
func (q *Query) startsAnew(scope *ir.MDNode, when When) bool {
	if !when.scopesVary {
		return false
	}
	declarations := q.surveyed().loopScopes
	if len(declarations) > maxLoopScopes {
		return true
	}
	for _, declaration := range declarations {
		list, _ := declaration.Args[0].(*ir.MDNode)
		if mayBeSame(nodeAt(list, 0), scope) && q.repeats(declaration, when) {
			return true
		}
	}
	return false
}

// HasScopes reports whether the tags name alias scopes, which are all that [Translated] changes.
func (t *Tags) HasScopes() bool { return t.scopes != nil || t.excluded != nil }
