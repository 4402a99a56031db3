package prove

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

// Query is a question in SMT-LIB whose answer is unsat if an instance is right.
type Query struct {
	*Instance
	Text string
}

// Queries states a rule at 8, 32 and 64 bits, and also at 1 where it casts, or else up to the width it is ProvedTo.
//
// Inputs are numbers or poison. That covers undef as long as the result uses each input once: whatever it chooses, the
// pattern can choose at every use. Any other rule is refused.
func Queries(r *rule.Rule) (queries []Query, err error) {
	if name := usedTwice(r.Result, map[string]bool{}); name != "" {
		return nil, fmt.Errorf("%s: the result uses %s twice, which may be undef", r.Name, name)
	}
	intWidths, floatWidths := []int{8, 32, 64}, []int{32, 64}
	if r.ProvedTo > 0 {
		intWidths, floatWidths = []int{r.ProvedTo / 2, r.ProvedTo}, []int{r.ProvedTo}
	}
	if r.Pattern.Has(func(t *rule.Term) bool { return t.Op.IsCast() }) {
		intWidths = append(intWidths, 1)
	}
	for in := range Instances(r, intWidths, floatWidths) {
		if q := (&query{Instance: in, terms: map[*rule.Term]symbolic{}}); q.condition(r.Condition) != "false" {
			queries = append(queries, Query{in, q.text()})
		}
	}
	return queries, nil
}

func usedTwice(result *rule.Term, seen map[string]bool) string {
	for t := range result.All() {
		if t.Kind == rule.Reference && t != result {
			if name := usedTwice(t.Target, seen); name != "" {
				return name
			}
		} else if t.Kind == rule.Variable && seen[t.Name] {
			return t.Name
		}
		seen[t.Name] = true
	}
	return ""
}

// symbolic is the formulas for a term's value, and for whether it is poison.
type symbolic struct{ value, poison string }

type query struct {
	*Instance
	terms   map[*rule.Term]symbolic
	free    []string // the names and sorts of what the solver chooses
	choices []string // and of what the pattern does
	traps   []string
	isAfter bool // the result is being stated
}

func apply(function string, args ...string) string {
	return "(" + function + " " + strings.Join(args, " ") + ")"
}
func anyOf(formulas ...string) string { return apply("or false", formulas...) }

func (q *query) text() string {
	q.terms, q.free, q.traps = map[*rule.Term]symbolic{}, nil, nil
	before := q.term(q.Pattern)
	trapsBefore, condition := anyOf(q.traps...), q.condition(q.Condition)
	q.traps, q.isAfter = nil, true
	after := q.term(q.Result)
	agree := apply("=", before.value, after.value)
	if q.Flags(q.Pattern).Has(ir.NSZ) && q.Pattern.Type().IsFloat {
		agree = anyOf(agree, apply("fp.eq", before.value, after.value))
	}
	differs := apply("and", apply("not", before.poison), anyOf(after.poison, apply("not", agree)))
	fails := apply("and", condition, apply("not", trapsBefore), anyOf(anyOf(q.traps...), differs))
	tactic := "qffpbv"
	if q.choices != nil {
		fails, tactic = apply("forall", "("+strings.Join(q.choices, " ")+")", fails), "bv"
	} else if !slices.ContainsFunc(q.Types(), func(class *rule.Type) bool { return class.IsFloat }) {
		tactic = "(then simplify propagate-values solve-eqs simplify bit-blast sat)"
	}
	var text strings.Builder
	for _, declaration := range q.free {
		text.WriteString(apply("declare-const", declaration) + "\n")
	}
	return fmt.Sprintf("(push)\n%s(assert %s)\n(check-sat-using %s)\n(pop)\n", &text, fails, tactic)
}

func (q *query) declare(name, sort string) string {
	name = fmt.Sprint(name, len(q.free))
	q.free = append(q.free, name+" "+sort)
	return name
}

func (q *query) format(t *rule.Term) string {
	return map[int]string{8: "3 5", 16: "5 11", 32: "8 24", 64: "11 53"}[q.Width(t)]
}

func (q *query) sort(t *rule.Term) string {
	if t.Type().IsFloat {
		return apply("_ FloatingPoint", q.format(t))
	}
	return fmt.Sprintf("(_ BitVec %d)", q.Width(t))
}

func (q *query) condition(t *rule.Term) string {
	if t == nil {
		return "true"
	}
	switch t.Name {
	case "&&":
		if x, y := q.condition(t.Args[0]), q.condition(t.Args[1]); x != "false" && y != "false" {
			return apply("and", x, y)
		}
		return "false"
	case "||":
		return anyOf(q.condition(t.Args[0]), q.condition(t.Args[1]))
	case "!":
		switch x := q.condition(t.Args[0]); {
		case !t.Args[0].IsConstant(): // that something isn't known says nothing
			return "true"
		case x == "true":
			return "false"
		default:
			return apply("not", x)
		}
	case "isSigned", "isUnsigned", "isEquality":
		return fmt.Sprint(q.holdsOfP(t))
	case "native":
		return "true"
	case "defined":
		return apply("not", q.term(t.Args[0]).poison)
	case "fits":
		return apply("=>", q.operation(t.Args[0], t.Args[0].Flags).poison, q.operation(t.Args[0], 0).poison)
	}
	s := q.term(t)
	return anyOf(s.poison, apply("=", s.value, "#b1"))
}

func (q *query) term(t *rule.Term) symbolic {
	s, isDone := q.terms[t]
	if !isDone {
		s = q.state(t)
		q.terms[t] = s
	}
	return s
}

func (q *query) state(t *rule.Term) symbolic {
	switch {
	case t.Name == "bits":
		return symbolic{number(uint64(q.Width(t.Target)), q.Width(t)), "false"}
	case t.Target != nil && t.Kind != rule.Instruction:
		return q.term(t.Target)
	case t.Kind == rule.Variable:
		return symbolic{q.declare(t.Name, q.sort(t)), q.declare("poison", "Bool")}
	case t.Kind == rule.Constant, t.Kind == rule.Undef && q.isAfter:
		return symbolic{q.declare(t.Name, q.sort(t)), "false"}
	case t.Kind == rule.Undef:
		name := fmt.Sprint("choice", len(q.choices))
		q.choices = append(q.choices, apply(name, q.sort(t)))
		return symbolic{name, "false"}
	case t.Kind == rule.Literal && t.Type().IsFloat:
		digits, isNegative := strings.CutPrefix(t.Name, "-")
		value := apply(apply("_ to_fp", q.format(t)), "RNE", digits)
		if isNegative {
			value = apply("fp.neg", value)
		}
		return symbolic{value, "false"}
	case t.Kind == rule.Literal:
		return symbolic{number(q.Literal(t), q.Width(t)), "false"}
	}
	s := q.operation(t, q.Flags(t))
	if t.IsConstant() {
		s.poison = "false"
	} else if t.IsShared { // it may have further flags
		s.poison = anyOf(s.poison, q.declare("flagged", "Bool"))
	}
	return s
}
