package llirpass

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/metadata"

	"github.com/gopt/gopt/ir"
)

// falseField is a node with a boolean that llir leaves out when it is false, although LLVM's default is true.
type falseField struct{ metadata.Definition }

// trueByDefault returns such a node's boolean and its name, and nil for any other node.
func trueByDefault(node metadata.Definition) (value *bool, name string) {
	switch node := node.(type) {
	case *metadata.DICompileUnit:
		return &node.SplitDebugInlining, "splitDebugInlining"
	case *metadata.DIGlobalVariable:
		return &node.IsDefinition, "isDefinition"
	}
	return nil, ""
}

func withFalseFields(node metadata.Definition) metadata.Definition {
	if value, _ := trueByDefault(node); value != nil && !*value {
		return falseField{node}
	}
	return node
}

// LLString returns the node's text with the boolean.
func (n falseField) LLString() string {
	text := n.Definition.LLString()
	value, name := trueByDefault(n.Definition)
	if *value {
		return text
	}
	if text = strings.TrimSuffix(text, ")"); !strings.HasSuffix(text, "(") {
		text += ", "
	}
	return text + name + ": false)"
}

// restoreDefaults sets the booleans that llir's parser took for false because the text left them out.
func restoreDefaults(nodes []metadata.Definition, reference *ir.MDTable) {
	for _, node := range nodes {
		written := reference.Node(uint32(node.ID()))
		if value, name := trueByDefault(node); value != nil {
			*value = written.LiteralField(name) != "false"
		}
		if subprogram, ok := node.(*metadata.DISubprogram); ok && written.Field("spFlags") == nil {
			subprogram.IsDefinition = written.LiteralField("isDefinition") != "false"
		}
	}
}

// fieldDefaults holds the fields that don't default to zero, false or "". An empty entry has no literal default.
var fieldDefaults = map[string]string{
	"splitDebugInlining": "true", "isDefinition": "true", "emissionKind": "NoDebug", "nameTableKind": "Default",
	"virtuality": "DW_VIRTUALITY_none", "dwarfAddressSpace": "", "source": "",
	"count": "", "lowerBound": "", "upperBound": "", "stride": "", "rank": "",
}

// defaultTags holds the tag that a kind of node has when none is written.
var defaultTags = map[string]string{
	"DIBasicType": "DW_TAG_base_type", "DIStringType": "DW_TAG_string_type",
	"DITemplateValueParameter": "DW_TAG_template_value_parameter",
}

// normalizeNode sorts the fields of a specialised node and of those written inside it, and drops defaults.
func normalizeNode(node *ir.MDNode) {
	var fields []ir.MDField
	if node.LiteralField("spFlags") == "0" { // llir spells this in the older way
		fields = append(fields, ir.MDField{Name: "isDefinition", Value: ir.MDLiteral("false")})
	}
	for field := range node.Fields() {
		normalizeInline(field.Value)
		if literal, ok := field.Value.(ir.MDLiteral); ok && literal[0] != '"' {
			flags := strings.Fields(strings.ReplaceAll(string(literal), "|", " "))
			slices.Sort(flags)
			field.Value = ir.MDLiteral(strings.Join(flags, " | "))
		} else if ok {
			field.Value = ir.MDLiteral(ir.AppendQuoted(nil, ir.Unescape(string(literal[1:len(literal)-1]))))
		}
		if field.Name == "" || !isDefault(node, field) {
			fields = append(fields, field)
		}
	}
	slices.SortStableFunc(fields, func(a, b ir.MDField) int { return strings.Compare(a.Name, b.Name) })
	node.SetFields(node.Kind(), fields)
}

// normalizeInline normalizes v if it is a node that is written where it is used.
func normalizeInline(v ir.Value) {
	if node, ok := v.(*ir.MDNode); ok {
		if _, numbered := node.Number(); !numbered {
			normalizeNode(node)
		}
	}
}

func isDefault(node *ir.MDNode, field ir.MDField) bool {
	literal, ok := field.Value.(ir.MDLiteral)
	if !ok {
		return field.Value == nil
	}
	switch field.Name {
	case "tag":
		return string(literal) == defaultTags[node.Kind()]
	case "isDefinition":
		if node.Field("spFlags") != nil {
			return true // LLVM then ignores it
		}
	}
	if byDefault, ok := fieldDefaults[field.Name]; ok {
		return string(literal) == byDefault
	}
	return literal == "0" || literal == "false" || literal == `""` || literal == "DIFlagZero"
}
