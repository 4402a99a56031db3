package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

func (m *matcher) typeOf(t *rule.Term) string {
	if w := t.Type().Witness; w != nil {
		return m.values[w] + ".Type()"
	}
	return "root.Typ.WithScalar(ir.I1)"
}

func (m *matcher) width(t *rule.Term) string { return "widthOf(" + m.typeOf(t) + ")" }

func floatBits(t *rule.Term) string { return fmt.Sprintf("%#x", math.Float64bits(t.Number)) }

func each(terms []*rule.Term, expression func(*rule.Term) string) string {
	var list []string
	for _, t := range terms {
		list = append(list, expression(t))
	}
	return strings.Join(list, ", ")
}

// value returns an expression of type ir.Value, which creates instructions where it must.
func (m *matcher) value(t *rule.Term) string {
	switch {
	case t.Kind == rule.Variable, t.Kind == rule.Reference, t.Kind == rule.Constant:
		return m.values[t.Target]
	case t.Kind == rule.Undef:
		return fmt.Sprintf("ir.Undef(%s)", m.typeOf(t))
	case t.Kind == rule.Literal && t.Type().IsFloat:
		return fmt.Sprintf("floatConstant(%s, %s)", m.typeOf(t), floatBits(t))
	case t.IsConstant():
		return fmt.Sprintf("constant(%s, %s)", m.typeOf(t), m.number(t))
	case t.Intrinsic == ir.IntrAbs: // its flag is a scalar even where the rest are vectors
		return fmt.Sprintf("s.builder.Call(ir.IntrAbs, %s, ir.Bool(%s))", m.value(t.Args[0]), t.Args[1].Name)
	case t.Op == ir.OpCall:
		return fmt.Sprintf("s.builder.Call(%s, %s)", intrinsicNames[t.Name], each(t.Args, m.value))
	}
	fields := "Op: " + opcodeName(t.Op)
	if t.Op == ir.OpICmp || t.Op == ir.OpFCmp {
		fields += ", Pred: " + predicate(t.Pred)
	}
	if flags := m.flags(t); flags != "" {
		fields += ", Flags: " + flags
	}
	return fmt.Sprintf("s.builder.Build(ir.Operation{%s, Typ: %s}, %s)", fields, m.typeOf(t), m.operands(t))
}

func (m *matcher) operands(t *rule.Term) string {
	return each(t.Args, m.value) + strings.Repeat(", nil", 3-len(t.Args))
}

func (m *matcher) flags(t *rule.Term) string {
	var parts []string
	if t.Flags != 0 {
		parts = append(parts, flagNames(t.Flags))
	}
	for _, flag := range []ir.Flags{ir.NUW, ir.NSW, ir.Exact, ir.Disjoint, ir.NNeg, ir.SameSign, ir.FastMath} {
		if t.Carried.Has(flag) {
			part := flagNames(flag)
			for source := range m.Pattern.All() {
				if source.Carried.Has(flag) {
					part += "&" + m.values[source] + ".Flags"
				}
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "|")
}

// number returns an expression of type apint.Int for a constant term.
func (m *matcher) number(t *rule.Term) string {
	switch {
	case t.Kind == rule.Constant:
		return t.Name
	case t.Name == "smallest":
		return fmt.Sprintf("apint.MinSigned(%s)", m.width(t))
	case t.Name == "largest":
		return fmt.Sprintf("apint.MaxSigned(%s)", m.width(t))
	case t.Kind == rule.Literal:
		return fmt.Sprintf("apint.NewSigned(%s, %v)", m.width(t), t.Number)
	case t.Name == "bits":
		return fmt.Sprintf("apint.New(%s, uint64(%s))", m.width(t), m.width(t.Target))
	case t.Op == ir.OpICmp:
		return fmt.Sprintf("truth(%s)", m.condition(t))
	case t.Op == ir.OpSExt:
		return fmt.Sprintf("%s.SExtOrTrunc(%s)", m.number(t.Args[0]), m.width(t))
	case t.Op.IsCast():
		return fmt.Sprintf("%s.ZExtOrTrunc(%s)", m.number(t.Args[0]), m.width(t))
	case t.Op == ir.OpCall:
		return fmt.Sprintf("apint.%s(%s)", spelled(t.Name, "SMin SMax UMin UMax"), each(t.Args, m.number))
	case t.Kind == rule.Function, t.Op.IsShift(), t.Op.IsDivision():
		return fmt.Sprintf("%s(%s)", t.Name, each(t.Args, m.number))
	}
	return fmt.Sprintf("%s.%s(%s)", m.number(t.Args[0]), operationName(t.Op), m.number(t.Args[1]))
}

// fact returns an expression of type intfact.Fact.
func (m *matcher) fact(t *rule.Term) string {
	switch {
	case t.IsConstant():
		return fmt.Sprintf("intfact.Exactly(%s)", m.number(t))
	case t.Op.IsCast():
		return fmt.Sprintf("intfact.Cast(%s, 0, %s, %s)", opcodeName(t.Op), m.fact(t.Args[0]), m.width(t))
	case t.Kind == rule.Instruction:
		return fmt.Sprintf("intfact.Binary(%s, 0, %s)", opcodeName(t.Op), each(t.Args, m.fact))
	}
	return fmt.Sprintf("s.fact(%s)", m.value(t))
}

// condition returns an expression of type bool.
func (m *matcher) condition(t *rule.Term) string {
	switch t.Name {
	case "&&":
		return m.condition(t.Args[0]) + " && " + m.condition(t.Args[1])
	case "||":
		return "(" + m.condition(t.Args[0]) + " || " + m.condition(t.Args[1]) + ")"
	case "!":
		return "!(" + m.condition(t.Args[0]) + ")"
	case "isSigned", "isUnsigned", "isEquality":
		return fmt.Sprintf("%s(%s)", t.Name, predicate(t.Pred))
	case "native":
		return fmt.Sprintf("isNative(%s)", m.typeOf(t.Target))
	case "defined":
		return fmt.Sprintf("defined.Fully(%s)", m.value(t.Args[0]))
	case "fits":
		op := t.Args[0]
		if op.Op.IsCast() {
			return fmt.Sprintf("intfact.ProvableCast(%s, 0, %s, %s).Has(%s)",
				opcodeName(op.Op), m.fact(op.Args[0]), m.width(op), flagNames(op.Flags))
		}
		return fmt.Sprintf("intfact.Provable(%s, 0, %s).Has(%s)", opcodeName(op.Op), each(op.Args, m.fact), flagNames(op.Flags))
	}
	switch x, y := t.Args[0], t.Args[1]; {
	case t.IsConstant():
		return fmt.Sprintf("eval.Holds(%s, %s)", predicate(t.Pred), each(t.Args, m.number))
	case x.Kind == rule.Variable && y.Kind == rule.Variable:
		return fmt.Sprintf("implies(s.order(%s), %s)", each(t.Args, m.value), predicate(t.Pred))
	case predicate(t.Pred) == "ir.SGE" && y.Name == "0":
		return m.fact(x) + ".IsNonNegative()"
	case predicate(t.Pred) == "ir.EQ" && y.Name == "0" && x.Op == ir.OpAnd && x.Args[1].IsConstant():
		return fmt.Sprintf("lacks(%s, %s)", m.fact(x.Args[0]), m.number(x.Args[1]))
	}
	return fmt.Sprintf("always(%s, %s)", predicate(t.Pred), each(t.Args, m.fact))
}
