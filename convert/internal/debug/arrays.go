package debug

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// stringAsArray makes a string of a fixed length an array of characters.
func stringAsArray(d *draft) bool {
	bits, ok := constant(d.get("size"))
	if !ok || d.get("stringLength") != nil || d.get("stringLengthExpression") != nil || d.get("stringLocationExpression") != nil {
		return false
	}
	character := ir.NewNode("DIBasicType",
		literalField("name", `"character"`), literalField("size", "8"), literalField("encoding", "DW_ATE_unsigned_char"))
	count := ir.NewNode("DISubrange", ir.MDField{Name: "count", Value: numberLiteral(bits / 8)})
	d.become("DICompositeType", []ir.MDField{
		literalField("tag", "DW_TAG_array_type"), {Name: "baseType", Value: character}, {Name: "elements", Value: ir.NewTuple(count)},
	}, "name", "size", "align")
	return true
}

// array reports whether the release can find the elements of an array.
func (c *converter) array(d *draft) bool {
	dimensions, isChanged := members(d.get("elements")), false
	for i, member := range dimensions {
		dimension := asNode(member)
		kind := dimension.Kind()
		if kind == "DIGenericSubrange" && c.lacks(&feature.DebugNodes, kind) || !c.canIndex(dimension) {
			return false
		}
		if kind == "DISubrangeType" && c.lacks(&feature.DebugNodes, kind) {
			bounds := newDraft(dimension)
			bounds.become("DISubrange", nil, "lowerBound", "upperBound", "stride")
			subrange := ir.NewNode(bounds.kind, bounds.fields...)
			c.convertNode(subrange).apply()
			dimensions[i], isChanged = subrange, true
		}
	}
	if isChanged {
		d.set("elements", newList(dimensions))
	}
	return true
}

// canIndex reports whether the release can say where a dimension starts, and how far apart its elements are.
func (c *converter) canIndex(dimension *ir.MDNode) bool {
	lower, stride := dimension.Field("lowerBound"), dimension.Field("stride")
	_, isConstant := constant(lower)
	return (lower == nil || isConstant || c.has(feature.VariableLowerBounds) && c.canCompute(lower)) &&
		(stride == nil || !c.lacksField("DISubrange", "stride") && c.canCompute(stride))
}

// unknownCount is the count of an array such as int a[].
const unknownCount = ir.MDLiteral("-1")

func (c *converter) subrange(d *draft) {
	if c.lacks(&feature.DebugNodes, d.kind) || !c.canIndex(d.node) { // its arrays are incomplete now
		d.become("DISubrange", []ir.MDField{{Name: "count", Value: unknownCount}})
		return
	}
	count, upper := d.get("count"), d.get("upperBound")
	lacksUpper := upper != nil && c.lacksField(d.kind, "upperBound")
	first, hasFirst := constant(d.get("lowerBound")) // its default depends on the language
	last, hasLast := constant(upper)
	if hasFirst && !isNumber(d.get("lowerBound")) && !c.has(feature.VariableLowerBounds) {
		d.set("lowerBound", numberLiteral(first))
	}
	switch {
	case lacksUpper && hasFirst && hasLast:
		d.replace("upperBound", ir.MDField{Name: "count", Value: numberLiteral(max(last-first+1, 0))})
	case lacksUpper, !c.canCompute(upper), !c.canCompute(count),
		d.kind == "DISubrange" && asNode(count).Kind() == "DIExpression" && !c.has(feature.ComputedCounts):
		c.lose("the bounds of some arrays")
		d.drop("upperBound")
		d.set("count", unknownCount)
	case count == nil && upper == nil && !c.has(feature.UnboundedSubranges):
		d.drop("upperBound")
		d.set("count", unknownCount)
	}
}
