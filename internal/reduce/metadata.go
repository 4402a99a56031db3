package reduce

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const compileUnits = "llvm.dbg.cu"

func stripDebugInfo(m *ir.Module, take func() bool) {
	if len(m.Named(compileUnits)) > 0 && take() {
		irutil.StripDebugInfo(m)
	}
}

// removeUnusedMetadata takes unused nodes and attribute groups as one item.
func removeUnusedMetadata(m *ir.Module, take func() bool) {
	if take() {
		m.DropUnusedMetadata()
	}
}

func removeAttachments(m *ir.Module, take func() bool) {
	for g := range m.Globals() {
		g.Sym().Attachments = untaken(g.Sym().Attachments, take)
	}
	for inst := range instructions(m) {
		if inst.DebugOp() == ir.OpInvalid { // a record must have its location
			inst.Attachments = untaken(inst.Attachments, take)
		}
	}
}

func removeNamedMetadata(m *ir.Module, take func() bool) {
	hasDebugInfo := len(m.Named(compileUnits)) > 0
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool {
		if len(named.Nodes) == 0 {
			return take()
		}
		named.Nodes = slices.DeleteFunc(named.Nodes, func(n *ir.MDNode) bool {
			// Without its version, LLVM ignores debug info.
			return (!hasDebugInfo || n.Operand(1) != ir.MDString("Debug Info Version")) && take()
		})
		return len(named.Nodes) == 0
	})
}

// optionalFields are those that no release misses, and that hold on to other nodes or to long strings.
var optionalFields = map[string][]string{
	"DICompileUnit":            {"enums", "retainedTypes", "globals", "imports", "macros", "producer", "flags"},
	"DISubprogram":             {"scope", "linkageName", "declaration", "containingType", "templateParams", "retainedNodes", "thrownTypes", "annotations"},
	"DICompositeType":          {"scope", "elements", "templateParams", "vtableHolder", "identifier", "annotations"},
	"DIDerivedType":            {"scope", "annotations"},
	"DILocalVariable":          {"type", "annotations"},
	"DIGlobalVariable":         {"linkageName", "declaration", "templateParams", "annotations"},
	"DITemplateValueParameter": {"type"},
}

// isVector reports whether n is a vector type, which must keep its one element.
func isVector(n *ir.MDNode) bool { return strings.Contains(n.LiteralField("flags"), "DIFlagVector") }

func removeDebugFields(m *ir.Module, take func() bool) {
	for _, n := range m.AllMetadata() {
		if optional := optionalFields[n.Kind()]; optional != nil && !isVector(n) {
			removeFields(n, func(field ir.MDField) bool { return slices.Contains(optional, field.Name) && take() })
		}
	}
}

// listFields hold tuples of any length.
var listFields = []string{"enums", "retainedTypes", "globals", "imports", "macros", "elements", "templateParams", "retainedNodes", "types"}

// removeListMembers thins the lists of debug info and the properties of loops. Other tuples have a fixed shape.
func removeListMembers(m *ir.Module, take func() bool) {
	nodes, isList := m.AllMetadata(), map[*ir.MDNode]bool{}
	for _, n := range nodes {
		for field := range n.Fields() {
			if list, ok := field.Value.(*ir.MDNode); ok && slices.Contains(listFields, field.Name) && !isVector(n) {
				isList[list] = true
			}
		}
	}
	for inst := range instructions(m) {
		isList[transform.LoopID(inst)] = true
	}
	for _, n := range nodes {
		if isList[n] && n.Kind() == "" {
			removeFields(n, func(member ir.MDField) bool { return member.Value != n && take() })
		}
	}
}

func removeFields(n *ir.MDNode, goes func(ir.MDField) bool) {
	fields := slices.Collect(n.Fields())
	if kept := slices.DeleteFunc(fields, goes); len(kept) < len(fields) {
		n.SetFields(n.Kind(), kept)
	}
}
