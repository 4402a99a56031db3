// Generate writes the matcher of package simplify, in whose folder it runs, from the table of rules.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

const tableFile, matcherFile = "rules.txt", "rules_gen.go"

func main() {
	code, err := generate(tableFile)
	if err == nil {
		err = os.WriteFile(matcherFile, code, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const header = `// Code generated from rules.txt by go generate. DO NOT EDIT.

package simplify

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)
`

func generate(path string) ([]byte, error) {
	table, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rules, err := rule.Parse(string(table))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var out strings.Builder
	out.WriteString(header)
	writeDispatch(&out, "applyIdentities", slices.DeleteFunc(slices.Clone(rules), (*rule.Rule).Creates))
	writeDispatch(&out, "applyRewrites", slices.DeleteFunc(slices.Clone(rules), func(r *rule.Rule) bool { return !r.Creates() }))
	for _, r := range rules {
		writeMatcher(&out, r)
	}
	return format.Source([]byte(out.String()))
}

// writeDispatch writes a function that tries, in the table's order, the rules whose outline an instruction has.
func writeDispatch(out *strings.Builder, name string, rules []*rule.Rule) {
	fmt.Fprintf(out, "\nfunc (s *Simplifier) %s(root *ir.Inst) (v ir.Value) {\nswitch root.Op {\n", name)
	for op := range ir.NumOpcodes {
		rooted := slices.DeleteFunc(slices.Clone(rules), func(r *rule.Rule) bool { return r.Pattern.Op != op })
		if len(rooted) == 0 {
			continue
		}
		fmt.Fprintf(out, "case %s:\n", opcodeName(op))
		if op == ir.OpCall {
			out.WriteString("called := eval.Intrinsic(root)\nif called == ir.NotIntrinsic {\nreturn nil\n}\n")
		}
		out.WriteString("has := outlineOf(root)\n")
		for _, r := range rooted {
			test := fmt.Sprintf("has.covers(%s)", outline(r.Pattern))
			if op == ir.OpCall {
				test = fmt.Sprintf("called == %s && %s", intrinsicNames[r.Pattern.Name], test)
			}
			fmt.Fprintf(out, "if %s {\nif v = s.%s(root); v != nil {\ns.Rule = %q\nreturn v\n}\n}\n", test, functionName(r), r.Name)
		}
	}
	out.WriteString("}\nreturn nil\n}\n")
}

func outline(root *rule.Term) string {
	var needs []string
	if root.Op == ir.OpICmp && root.Pred.OfP == "" {
		needs = append(needs, fmt.Sprintf("1<<(%s-predicateBias)", predicate(root.Pred)))
	}
	for _, arg := range root.Args {
		switch {
		case arg.Kind == rule.Instruction:
			needs = append(needs, "1<<"+opcodeName(arg.Op))
		case arg.Kind == rule.Undef:
			needs = append(needs, "undefOperand")
		case arg.Kind != rule.Variable:
			needs = append(needs, "constantOperand")
		case arg.Target != nil && slices.Contains(root.Args, arg.Target):
			needs = append(needs, "repeatedOperand")
		}
	}
	if needs == nil {
		return "0"
	}
	return strings.Join(slices.Compact(needs), "|")
}

func functionName(r *rule.Rule) string {
	name := "rule"
	for word := range strings.SplitSeq(r.Name, "-") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
