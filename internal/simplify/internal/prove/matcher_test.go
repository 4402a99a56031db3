package prove_test

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/simplify/internal/prove"
	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes"
)

// function writes a rule's pattern as IR, with the constants of one run.
func function(run *prove.Run) string {
	var body strings.Builder
	count := 0
	typeOf := func(t *rule.Term) string { return fmt.Sprint("i", run.Width(t)) }
	var operand func(*rule.Term) string
	operand = func(t *rule.Term) string {
		switch t.Kind {
		case rule.Variable:
			return "%" + t.Name
		case rule.Undef:
			return "undef"
		case rule.Constant, rule.Literal:
			return fmt.Sprint(bits.TrailingZeros64(run.Eval(t).Values))
		}
		var args []string
		for i, arg := range t.Args {
			if args = append(args, operand(arg)); i == 0 || t.Op == ir.OpSelect {
				args[i] = typeOf(arg) + " " + args[i]
			}
		}
		text := strings.Join(args, ", ")
		if t.Op == ir.OpICmp {
			text = t.Pred.Given(run.P).String() + " " + text
		} else if t.Op.IsCast() {
			text += " to " + typeOf(t)
		}
		count++
		fmt.Fprintf(&body, "%%t%d = %v %v %s\n", count, t.Op, run.Flags(t), text)
		return fmt.Sprintf("%%t%d", count)
	}
	result := operand(run.Pattern)
	var params []string
	for _, t := range run.Inputs() {
		if t.Kind == rule.Variable {
			params = append(params, typeOf(t)+" %"+t.Name)
		}
	}
	return fmt.Sprintf("define %[1]s @f(%s) {\n%sret %[1]s %[4]s\n}\n", typeOf(run.Pattern), strings.Join(params, ", "), &body, result)
}

// The proofs are of the table. This runs the generated code on the integer patterns, against another interpreter.
func TestMatcherRefinesPatterns(t *testing.T) {
	const samples = 6
	forEachRule(t, func(r *rule.Rule) error {
		if r.Pattern.Has(func(t *rule.Term) bool { return t.Op == ir.OpCall || t.Type().IsFloat }) {
			return nil
		}
		var texts []string
		for in := range prove.Instances(r, []int{2, 3}, nil) {
			seen := 0
			in.EachInput(func(run *prove.Run) bool {
				if seen++; seen%13 == 1 {
					texts = append(texts, function(run))
				}
				return seen < 300
			})
		}
		slices.Sort(texts)
		texts = slices.Compact(texts)
		for i := len(texts) - 1; i >= 0; i -= 1 + len(texts)/samples {
			if err := checkCombined(texts[i]); err != nil {
				return fmt.Errorf("%w in\n%s", err, texts[i])
			}
		}
		return nil
	})
}

func checkCombined(text string) error {
	var modules [2]*ir.Module
	for i := range modules {
		m, err := irtext.ParseString("pattern", text)
		if err != nil {
			return err
		}
		modules[i] = m
	}
	if err := passes.Run(modules[1], "instcombine,verify"); err != nil {
		return err
	}
	return irtest.CheckRefines(modules[0].Func("f"), modules[1].Func("f"))
}
