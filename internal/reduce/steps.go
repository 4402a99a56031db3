package reduce

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// A step removes things of one kind. It calls take once for each, in a fixed order, and removes those that it is told to.
type step struct {
	name   string
	remove func(m *ir.Module, take func() bool)
}

// steps has what gains most first, so that the rest have little to try.
var steps = []step{
	{"debug info", stripDebugInfo},
	{"aliases", removeAliases},
	{"function bodies", removeBodies},
	{"initializers", removeInitializers},
	{"entries of llvm.used and the like", removeListEntries},
	{"unused globals", removeUnusedGlobals},
	{"blocks", eachBody(emptyBlocks)},
	{"unreachable blocks", eachBody(removeUnreachable)},
	{"jumps", eachBody(removeJumps)},
	{"instructions", eachBody(removeInstructions)},
	{"edges", eachBody(removeEdges)},
	{"instructions, for their operands", eachBody(forwardOperands)},
	{"instructions, for parameters", instructionsToParameters},
	{"jumps", eachBody(removeJumps)},
	{"unused globals", removeUnusedGlobals},
	{"globals", removeGlobals},
	{"parameters", removeParameters},
	{"results", removeResults},
	{"operands", eachBody(zeroOperands)},
	{"operand bundles", removeBundles},
	{"initial values", zeroInitializers},
	{"attachments", removeAttachments},
	{"named metadata", removeNamedMetadata},
	{"fields of debug info", removeDebugFields},
	{"members of metadata lists", removeListMembers},
	{"attributes", removeAttributes},
	{"flags", removeFlags},
	{"properties of globals", removeProperties},
	{"fields of structs", emptyStructs},
	{"module-level lines", removeModuleLines},
}

// sweepSteps remove what other steps leave behind.
var sweepSteps = []step{
	{"unused metadata", removeUnusedMetadata},
	{"unused comdats", removeUnusedComdats},
	{"unused types", removeUnusedTypes},
}

// untaken returns a list without the items that are taken. It leaves the list, which may be shared, as it is.
func untaken[List ~[]Item, Item any](list List, take func() bool) List {
	return slices.DeleteFunc(slices.Clone(list), func(Item) bool { return take() })
}

// reset makes a field an item, unless it is empty already.
func reset[T comparable](field *T, take func() bool) {
	var empty T
	if *field != empty && take() {
		*field = empty
	}
}

// hasZero reports whether a use of type t can do with zero. That is what replaces values here: every release has it,
// and unlike undef and poison, it means the same to every pass.
func hasZero(t *ir.Type) bool {
	switch t.Kind() {
	case ir.VoidKind, ir.LabelKind, ir.MetadataKind, ir.TokenKind, ir.X86MMXKind, ir.X86AMXKind, ir.TargetKind:
		return false
	}
	return true
}
