package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

// matcher writes the function of one rule: a run of tests, in a loop for each pair of operands that may be swapped.
type matcher struct {
	*rule.Rule
	out          *strings.Builder
	values       map[*rule.Term]string // the Go expression for each term of the pattern
	count, loops int
	bindsP       bool
}

func writeMatcher(out *strings.Builder, r *rule.Rule) {
	m := matcher{Rule: r, out: out, values: map[*rule.Term]string{}}
	m.linef("\nfunc (s *Simplifier) %s(root *ir.Inst) ir.Value {", functionName(r))
	m.instruction(r.Pattern, "root")
	m.checkTypes()
	if r.Condition != nil {
		m.rejectf("!(%s)", m.condition(r.Condition))
	}
	for t := range r.Result.All() {
		if t.Op == ir.OpCall && !t.IsConstant() {
			m.rejectf("!s.builder.CanCall(%s, %s)", intrinsicNames[t.Name], m.typeOf(t))
		}
	}
	m.linef("return %s", m.value(r.Result))
	if m.loops > 0 {
		m.linef("%sreturn nil", strings.Repeat("}\n", m.loops))
	}
	m.linef("}")
}

func (m *matcher) linef(format string, args ...any) { fmt.Fprintf(m.out, format+"\n", args...) }

func (m *matcher) rejectf(format string, args ...any) {
	exit := "return nil"
	if m.loops > 0 {
		exit = "continue"
	}
	m.linef("if %s {\n%s\n}", fmt.Sprintf(format, args...), exit)
}

func (m *matcher) fresh(prefix string) string {
	m.count++
	return fmt.Sprint(prefix, m.count)
}

func (m *matcher) match(t *rule.Term, value string) {
	m.values[t] = value
	switch {
	case t.Kind == rule.Instruction:
		inst := m.fresh("n")
		if t.Op == ir.OpCall {
			m.linef("%s := callTo(%s, %s)", inst, value, intrinsicNames[t.Name])
		} else {
			m.linef("%s := ir.DefBy(%s, %s)", inst, value, opcodeName(t.Op))
		}
		m.rejectf("%s == nil", inst)
		m.instruction(t, inst)
	case t.Target != nil:
		m.rejectf("!same(%s, %s)", value, m.values[t.Target])
	case t.Kind == rule.Constant:
		m.linef("%s := number(%s)", t.Name, value)
		m.rejectf("%s.Width() == 0", t.Name)
	case t.Kind == rule.Undef:
		m.rejectf("!ir.IsUndef(%s)", value)
	case t.Kind == rule.Variable:
	case t.Type().IsFloat:
		m.rejectf("!isFloat(%s, %s)", value, floatBits(t))
	case t.Name == "smallest":
		m.rejectf("!isSmallest(%s)", value)
	case t.Name == "largest":
		m.rejectf("!isLargest(%s)", value)
	default:
		m.rejectf("!isInt(%s, %v)", value, t.Number)
	}
}

func (m *matcher) instruction(t *rule.Term, inst string) {
	m.values[t] = inst
	if t.Flags != 0 {
		m.rejectf("!%s.Flags.Has(%s)", inst, flagNames(t.Flags))
	}
	if t.Once {
		m.rejectf("!s.builder.HasOneUse(%s)", inst)
	}
	if t.Op == ir.OpSelect {
		m.rejectf("!isLanewise(%s)", inst)
	}
	places, pred := []string{"0", "1", "2"}, inst+".Pred"
	if first := m.order(t, inst); first != "" {
		places, pred = []string{first, "1-" + first}, fmt.Sprintf("predicateFrom(%s, %s)", inst, first)
	}
	switch {
	case t.Op != ir.OpICmp && t.Op != ir.OpFCmp:
	case t.Pred.OfP == "" || m.bindsP:
		m.rejectf("%s != %s", pred, predicate(t.Pred))
	default:
		m.linef("P := %s", pred)
		m.bindsP = true
	}
	for i, arg := range t.Args {
		m.match(arg, fmt.Sprintf("%s.Args[%s]", inst, places[i]))
	}
}

// order returns the variable that holds the place of the first operand, or "" if that is 0.
func (m *matcher) order(t *rule.Term, inst string) string {
	isExtremum := strings.HasSuffix(t.Name, "min") || strings.HasSuffix(t.Name, "max")
	if !t.Op.IsCommutative() && t.Op != ir.OpICmp && !isExtremum {
		return ""
	}
	x, y := t.Args[0], t.Args[1]
	first := m.fresh("i")
	switch {
	case y.Kind == rule.Constant, y.Kind == rule.Literal:
		m.linef("%s := variableFirst(%s)", first, inst)
	case x.Kind == rule.Variable && y.Target == x:
		return ""
	case m.isFree(x) && m.isFree(y) && (t.Op != ir.OpICmp || t.Pred.OfP != ""):
		return ""
	case t == m.Pattern && t.Pred.OfP != "" && x.Kind == rule.Variable && y.Kind == rule.Variable && m.Condition != nil &&
		m.Condition.Op == ir.OpICmp && m.Condition.Pred.OfP != "": // which says the same of the swapped comparison
		return ""
	default:
		m.linef("for %s := range 2 {", first)
		m.loops++
	}
	return first
}

// isFree reports whether t matches anything, and no later test tells it from another value.
func (m *matcher) isFree(t *rule.Term) bool {
	repeats := func(other *rule.Term) bool { return other.Target == t }
	return t.Kind == rule.Variable && t.Target == nil && !m.Pattern.Has(repeats) && !m.Condition.Has(repeats)
}

// checkTypes tests what the rule assumes of types beyond what the matched instructions imply.
func (m *matcher) checkTypes() {
	for _, pair := range m.SameTypes {
		m.rejectf("%s.Type() != %s.Type()", m.values[pair[0]], m.values[pair[1]])
	}
	for _, class := range m.Types() {
		switch w := class.Witness; {
		case w == nil, w.Op == ir.OpICmp, w.Op == ir.OpFCmp, m.isOnly(class, ir.OpICmp), m.isOnly(class, ir.OpSelect):
		case class.IsBool:
			m.rejectf("%s.Scalar() != ir.I1", m.typeOf(w))
		case class.IsFloat:
			if m.Pattern.Has(func(t *rule.Term) bool { return t.Op.IsBinary() }) {
				m.rejectf("!s.hasPlainFloats(%s)", m.typeOf(w))
			}
		case m.Condition != nil:
			m.rejectf("!known.IsTracked(%s)", m.typeOf(w))
		case !w.Op.IsIntBinary() && !w.Op.IsCast():
			m.rejectf("!%s.Scalar().IsInt()", m.typeOf(w))
		}
	}
	for t := range m.All() {
		if _, isMatched := m.values[t]; t.Op.IsCast() && !isMatched && !t.IsConstant() {
			narrow, wide := t.Args[0], t
			if t.Op == ir.OpTrunc {
				narrow, wide = wide, narrow
			}
			m.rejectf("%s >= %s", m.width(narrow), m.width(wide))
		}
	}
}

// isOnly reports whether the values of a class are only compared, or only selected. Then the rule holds of pointers too.
// It would not if it did both, since equal pointers may differ in provenance.
func (m *matcher) isOnly(class *rule.Type, op ir.Opcode) bool {
	has := func(t *rule.Term) bool { return t.Type() == class }
	for t := range m.All() {
		if has(t) && t.Kind != rule.Variable && t.Op != op || slices.ContainsFunc(t.Args, has) && t.Op != op {
			return false
		}
	}
	return !class.IsBool && !m.Condition.Has(has)
}
