package llirpass

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// wholeNode is a node with a field that llir leaves out or cuts short.
type wholeNode struct{ metadata.Definition }

// unprintedFlags are the flags of a subprogram that llir reads but doesn't print.
const unprintedFlags = enum.DISPFlagDeleted | enum.DISPFlagObjCDirect

// trueByDefault returns the boolean that llir leaves out when it is false, although LLVM's default is true.
// It returns nil for a node that has none.
func trueByDefault(node metadata.Definition) (value *bool, name string) {
	switch node := node.(type) {
	case *metadata.DICompileUnit:
		return &node.SplitDebugInlining, "splitDebugInlining"
	case *metadata.DIGlobalVariable:
		return &node.IsDefinition, "isDefinition"
	}
	return nil, ""
}

// printedWhole returns node, wrapped if llir would not print all of it.
func printedWhole(node metadata.Definition) metadata.Definition {
	value, _ := trueByDefault(node)
	subprogram, isSubprogram := node.(*metadata.DISubprogram)
	if value != nil && !*value || isSubprogram && subprogram.SPFlags&unprintedFlags != 0 {
		return wholeNode{node}
	}
	return node
}

// LLString returns the text of all of the node's fields.
func (n wholeNode) LLString() string {
	if subprogram, ok := n.Definition.(*metadata.DISubprogram); ok && subprogram.SPFlags != 0 {
		rest := *subprogram
		rest.SPFlags = 0
		var flags []string
		for flag := enum.DISPFlagFirst; flag <= enum.DISPFlagObjCDirect; flag <<= 1 {
			if subprogram.SPFlags&flag != 0 {
				flags = append(flags, flag.String())
			}
		}
		return withField(rest.LLString(), "spFlags: "+strings.Join(flags, " | "))
	}
	if value, name := trueByDefault(n.Definition); value != nil && !*value {
		return withField(n.Definition.LLString(), name+": false")
	}
	return n.Definition.LLString()
}

func withField(node, field string) string {
	if node = strings.TrimSuffix(node, ")"); !strings.HasSuffix(node, "(") {
		node += ", "
	}
	return node + field + ")"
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
		if literal, ok := field.Value.(ir.MDLiteral); ok {
			field.Value = normalLiteral(field.Name, string(literal))
		}
		if field.Name == "" || !isDefault(node, field) {
			fields = append(fields, field)
		}
	}
	slices.SortStableFunc(fields, func(a, b ir.MDField) int { return strings.Compare(a.Name, b.Name) })
	node.SetFields(node.Kind(), fields)
}

// normalLiteral returns one spelling of a field's string, flags, constant or enumerator.
func normalLiteral(field, text string) ir.Metadata {
	if strings.HasPrefix(text, `"`) {
		return ir.MDLiteral(ir.AppendQuoted(nil, ir.Unescape(text[1:len(text)-1])))
	}
	if strings.Contains(text, " ") && !strings.Contains(text, "|") { // a constant with its type
		if m, err := irtext.ParseString("", "@c = global "+text); err == nil {
			value := m.Vars[0].Init
			return ir.MDLiteral(value.Type().String() + " " + irtext.FormatValue(value))
		}
	}
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && number > 0 {
		switch field {
		case "emissionKind":
			text = enum.EmissionKind(number).String()
		case "tag":
			text = enum.DwarfTag(number).String()
		case "language", "runtimeLang":
			text = enum.DwarfLang(number).String()
		}
	}
	text = strings.Replace(text, "DIFlagVirtualInheritance", "DIFlagSingleInheritance | DIFlagMultipleInheritance", 1)
	flags := strings.Split(text, "|")
	for i, flag := range flags {
		flags[i] = strings.TrimSpace(flag)
	}
	slices.Sort(flags)
	return ir.MDLiteral(strings.Join(flags, " | "))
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
