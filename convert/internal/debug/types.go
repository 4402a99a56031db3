package debug

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// layoutFields say where a value's bytes are. Without one of them, a debugger would read the wrong ones.
var layoutFields = [...]string{"dataLocation", "associated", "allocated", "rank", "bitStride", "stringLocationExpression"}

func (c *converter) dataType(d *draft) {
	if !c.has(feature.VariableSizes) {
		c.fixSizes(d)
	}
	if !c.has(feature.WrappedExtraData) {
		unwrapExtraData(d)
	}
	if !c.describe(d) {
		c.lose("the contents of some types")
		d.become("DICompositeType", incompleteFields(), "name")
	}
}

// unwrapExtraData turns extraData: !{i32 1} into extraData: i32 1.
func unwrapExtraData(d *draft) {
	switch tuple := asNode(d.get("extraData")); d.literal("tag") {
	case "DW_TAG_member", "DW_TAG_variable", "DW_TAG_inheritance":
		if tuple.NumOperands() == 1 && tuple.ConstOperand(0) != nil {
			d.set("extraData", tuple.Operand(0))
		}
	}
}

// listsDiscriminants reports whether md is a variant part with a variant for several values, which a release without
// such lists takes for the default.
func listsDiscriminants(md ir.Metadata) bool {
	part := asNode(md)
	if part.Kind() != "DICompositeType" || part.LiteralField("tag") != "DW_TAG_variant_part" {
		return false
	}
	return slices.ContainsFunc(members(part.Field("elements")), func(variant ir.Metadata) bool {
		switch data := asNode(variant).Field("extraData").(type) {
		case ir.MDLiteral:
			return strings.HasPrefix(string(data), "[")
		case *ir.MDValue:
			return data.Value.Type().IsAggregate()
		}
		return false
	})
}

func incompleteFields() []ir.MDField {
	return []ir.MDField{literalField("tag", "DW_TAG_structure_type"), literalField("flags", "DIFlagFwdDecl")}
}

// incompleteType returns a type whose values a debugger doesn't try to show.
func incompleteType() *ir.MDNode { return ir.NewNode("DICompositeType", incompleteFields()...) }

// fixSizes leaves only numbers as the size and offset. A member that has others can't be found.
func (c *converter) fixSizes(d *draft) {
	for _, name := range [...]string{"size", "offset"} {
		value := d.get(name)
		if value == nil || isNumber(value) {
			continue
		}
		if number, ok := constant(value); ok {
			d.set(name, numberLiteral(number))
			continue
		}
		c.lose("sizes and offsets that vary")
		d.drop(name)
		if d.literal("tag") == "DW_TAG_member" {
			d.drop("size", "offset", "flags", "extraData")
			d.set("baseType", incompleteType())
		}
	}
}

// describe rewrites a type, and reports whether the release can describe it at all.
func (c *converter) describe(d *draft) bool {
	for _, name := range layoutFields {
		if value := d.get(name); value != nil && (c.lacksField(d.kind, name) || !c.canCompute(value)) {
			return false
		}
	}
	tag := d.literal("tag")
	switch {
	case c.lacks(&feature.DebugNodes, d.kind):
		return d.kind == "DIStringType" && stringAsArray(d) || d.kind == "DISubrangeType" && subrangeAsTypedef(d)
	case c.lacksEnumerator(d.literal("encoding")), c.lacksEnumerator(tag) && substitutes[tag] == "":
		return false
	case !c.has(feature.DiscriminantLists) && slices.ContainsFunc(members(d.get("elements")), listsDiscriminants):
		return false
	case tag == "DW_TAG_template_alias" && c.lacksEnumerator(tag):
		d.drop("extraData") // the template's parameters
	case tag == "DW_TAG_rvalue_reference_type" && !c.has(feature.RValueAddressSpaces):
		d.drop("dwarfAddressSpace")
	case tag == "DW_TAG_array_type":
		return c.array(d)
	case tag == "DW_TAG_enumeration_type":
		c.filterList(d, "elements", "enumerators of more than 64 bits")
	case tag == "DW_TAG_class_type" || tag == "DW_TAG_union_type":
		if !c.has(feature.ClassesWithoutFile) && asNode(d.get("file")).StringField("filename") == "" {
			d.set("file", ir.NewNode("DIFile", literalField("filename", `"<unknown>"`), literalField("directory", `""`)))
		}
	}
	return true
}

// canCompute reports whether a field's value is anything but an expression that the release can't express.
func (c *converter) canCompute(value ir.Metadata) bool {
	if n := asNode(value); n.Kind() == "DIExpression" {
		_, ok := c.expression(n)
		return ok
	}
	return true
}

// subrangeAsTypedef makes a range of integers a name for its base type, if it is stored as that is.
func subrangeAsTypedef(d *draft) bool {
	base := asNode(d.get("baseType"))
	size, baseSize := d.node.UintField("size"), base.UintField("size")
	if base == nil || d.get("bias") != nil || size != 0 && size != baseSize {
		return false
	}
	d.become("DIDerivedType", []ir.MDField{literalField("tag", "DW_TAG_typedef")}, "name", "file", "line", "scope", "baseType")
	return true
}

// isWide reports whether the value of a DIEnumerator needs more than 64 bits.
func isWide(enumerator *ir.MDNode) bool {
	value := enumerator.LiteralField("value")
	_, err := strconv.ParseInt(value, 10, 64)
	if enumerator.LiteralField("isUnsigned") == "true" {
		_, err = strconv.ParseUint(value, 10, 64)
	}
	return err != nil
}
