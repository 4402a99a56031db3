package attributes

import (
	"math/big"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// inMemory are the attributes beside which align is part of the calling convention.
const inMemory = ir.ByVal | ir.ByRef | ir.InAllocaArg | ir.Preallocated

// valueList rewrites the attributes of a parameter, an argument or a result.
func (c *converter) valueList(use valueUse, pos ir.Pos) *ir.AttrSet {
	converted, ok := c.valueSets[use]
	if !ok {
		var list []ir.Attr
		for _, a := range use.attrs.List() {
			if a.Quoted || c.respell(&a, use, pos) {
				list = append(list, a)
			}
		}
		converted = setOf(list, use.attrs)
		c.valueSets[use] = converted
	}
	return converted
}

// respell rewrites a keyword of a value, and reports whether it stays.
func (c *converter) respell(a *ir.Attr, use valueUse, pos ir.Pos) bool {
	switch a.Name {
	case "elementtype": // goes or comes with the kind of pointers
		return true
	case "nocapture":
		if c.Has(feature.Captures) {
			*a = ir.Attr{Name: "captures", Value: "none"}
		}
	case "captures":
		if !c.Has(feature.Captures) {
			*a = ir.Attr{Name: "nocapture"}
			return use.attrs.Is(ir.NoCapture)
		}
	case "nonnull":
		return !c.gainsUndefinedBehavior(use.attrs)
	case "align":
		// On an intrinsic such as llvm.memcpy it is the alignment of the access.
		return (!use.typ.IsVector() || c.has(feature.AlignedVectors)) &&
			(use.ofIntrinsic || !c.gainsUndefinedBehavior(use.attrs))
	case "alignstack":
		if !c.has(feature.AlignStackParameter) {
			if !c.isUsualStackAlignment(a.Uint(), use.typ) {
				c.Lacks(pos, feature.AlignStackParameter.Name, feature.AlignStackParameter)
			}
			return false
		}
	case "dead_on_return":
		return c.knows(a.Name) && (a.Value == "" || c.Has(feature.SizedDeadOnReturn))
	case "nofree":
		return c.has(feature.NoFreeParameter)
	case "nofpclass":
		return c.knows(a.Name) && (c.has(feature.NoFPClassStruct) || use.typ.Kind() != ir.StructKind)
	case "range":
		return c.knows(a.Name) && (c.has(feature.EmptyRange) || rangeNode(*a, use.typ.Scalar()) != nil)
	}
	return c.keeps(*a, pos)
}

// gainsUndefinedBehavior reports whether a value that breaks nonnull or align is only poison so far, and would be
// undefined behaviour in the release.
func (c *converter) gainsUndefinedBehavior(attrs *ir.AttrSet) bool {
	return !c.has(feature.PoisonAttributes) && !c.mayBeNative &&
		!attrs.Is(ir.NoUndef|ir.StructRet|inMemory) && !attrs.Has("dereferenceable")
}

// isUsualStackAlignment reports whether an argument has an alignment without being told. clang marks every array of
// floats or vectors on AArch64, which starts at a multiple of 8 bytes, or of 16 if its elements are that large.
func (c *converter) isUsualStackAlignment(bytes uint64, t *ir.Type) bool {
	if !c.target.IsArch("aarch64") || c.target.IsApple() || t.Kind() != ir.ArrayKind {
		return false
	}
	lane := t.Elem().Scalar()
	return (lane.IsInt() || lane.IsFloat()) && bytes == min(max(uint64(lane.Bits())*t.Elem().Lanes()/8, 8), 16)
}

// rangesToMetadata gives !range to each call whose result has range(...), there or on the callee.
func (c *converter) rangesToMetadata() {
	nodes := map[string]*ir.MDNode{}
	for _, f := range c.Module.Funcs {
		for inst := range f.Insts() {
			if inst.Op != ir.OpCall && inst.Op != ir.OpInvoke || !inst.Typ.IsInt() {
				continue
			}
			a, ok := inst.Call.ResultAttrs.Get("range")
			if callee := inst.CalledFunc(); !ok && callee != nil {
				a, ok = callee.ResultAttrs.Get("range")
			}
			if !ok || inst.Attachments.Get("range") != nil || !c.Has(feature.PoisonMetadata) && !inst.ResultIs(ir.NoUndef) {
				continue
			}
			if nodes[a.Value] == nil {
				nodes[a.Value] = rangeNode(a, inst.Typ)
			}
			if node := nodes[a.Value]; node != nil {
				inst.Attachments = inst.Attachments.With("range", node)
			}
		}
	}
}

// rangeNode turns range(i8 0, 4) into !{i8 0, i8 4}. It returns nil for an empty range, which metadata can't say.
func rangeNode(a ir.Attr, t *ir.Type) *ir.MDNode {
	words := strings.Fields(strings.ReplaceAll(a.Value, ",", " "))
	if len(words) != 3 || !t.IsInt() {
		return nil
	}
	var bounds [2]*ir.ConstInt
	for i, word := range words[1:] {
		n, ok := new(big.Int).SetString(word, 10)
		if !ok {
			return nil
		}
		bounds[i] = ir.NewBigInt(t, n)
	}
	if ir.Identical(bounds[0], bounds[1]) {
		return nil
	}
	return ir.NewTuple(&ir.MDValue{Value: bounds[0]}, &ir.MDValue{Value: bounds[1]}).Share()
}
