package prove_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/simplify/internal/prove"
	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/internal/testing/testtool"
)

func parse(t *testing.T, text string) []*rule.Rule {
	rules, err := rule.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func forEachRule(t *testing.T, check func(*rule.Rule) error) {
	table, err := os.ReadFile("../../rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range parse(t, string(table)) {
		t.Run(r.Name, func(t *testing.T) {
			t.Parallel()
			if err := check(r); err != nil {
				t.Error(err)
			}
		})
	}
}

func withZ3(r *rule.Rule) error {
	queries, err := prove.Queries(r)
	if err != nil {
		return err
	}
	var script strings.Builder
	for _, q := range queries {
		script.WriteString(q.Text)
	}
	z3 := exec.Command("z3", "-in", "-T:120")
	z3.Stdin = strings.NewReader(script.String())
	output, err := z3.CombinedOutput()
	answers := strings.Split(string(output), "\n")
	for i, q := range queries {
		if answer := answers[min(i, len(answers)-1)]; answer != "unsat" {
			return fmt.Errorf("%v: z3 says %q", q.Instance, answer)
		}
	}
	if len(queries) == 0 {
		return fmt.Errorf("%s has no instance", r.Name)
	}
	return err
}

func TestRulesHoldOnAllSmallInputs(t *testing.T) { forEachRule(t, prove.Exhaustively) }

func TestZ3ProvesRules(t *testing.T) {
	testtool.Require(t, "z3")
	forEachRule(t, withZ3)
}

const wrongRules = `
wrong-value: sdiv(x, 2) => ashr(x, 1)
keeps-flag: sub.nsw(x, C) => add.nsw(x, -C)
carries-flag: add.NSW(add.NSW(x, C), D) => add.NSW(x, C+D)
spreads-poison: select(b, c, false) => and(b, c)
known-is-not-defined: select(b, x, 0) => x if x == 0
shares-flags: select(b, as(t, add(x, 1)), add(x, 1)) => t
repeats-undef: mul(x, 2) => add(x, x)
widens-undef: and(x, undef) => undef
traps @8: select(b, udiv(x, or(y, 1)), z) => udiv(x, z)
one-predicate: icmp(P, zext(x), zext(y)) => icmp(P, x, y)
signed-zero: fadd(f, 0.0) => f
not-a-number: fsub(f, f) => 0.0
`

func TestWrongRulesAreCaught(t *testing.T) {
	for _, r := range parse(t, wrongRules) {
		if err := prove.Exhaustively(r); err == nil || !strings.Contains(err.Error(), "the pattern gives") {
			t.Errorf("%s: got %v, want an input on which it fails", r.Name, err)
		}
	}
	testtool.Require(t, "z3")
	for _, r := range parse(t, wrongRules) {
		want := `z3 says "sat"`
		if r.Name == "repeats-undef" {
			want = "uses x twice"
		}
		if err := withZ3(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", r.Name, err, want)
		}
	}
}

func TestZ3CatchesWhatOnlyRealWidthsShow(t *testing.T) {
	r := parse(t, "high-bits: and(x, 255) => x")[0]
	if err := prove.Exhaustively(r); err != nil {
		t.Fatal(err)
	}
	testtool.Require(t, "z3")
	if err := withZ3(r); err == nil || !strings.Contains(err.Error(), `z3 says "sat"`) {
		t.Errorf("got %v, want a counterexample", err)
	}
}
