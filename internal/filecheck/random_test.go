package filecheck

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

var rounds = flag.Int("rounds", 300, "how many random check files to compare with FileCheck-22")

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// some joins from 1 to most parts.
func (g generator) some(most int, part func() string) (text string) {
	for range 1 + g.IntN(most) {
		text += part()
	}
	return text
}

func (g generator) regex(depth int) string {
	return g.some(2, func() string {
		atom := g.pick("a", "b", "1", ".", ".", "[ab]", "[^a]", "[0-9A]", "[[:space:]]", `\a`)
		switch choice := g.IntN(40); {
		case choice == 0:
			return g.pick("(", ")", "[", "*", "|", "{1", "[b-a]", "[a-]", "[]a]", "[[.a.]]", "()", `\`)
		case choice < 3:
			return g.pick("^", "$")
		case choice < 9 && depth > 0:
			atom = "(" + g.regex(depth-1) + "|" + g.regex(depth-1) + ")"
		case choice < 12 && depth > 0:
			atom = "(" + g.regex(depth-1) + ")"
		}
		return atom + g.pick("", "", "", "*", "+", "?", "{1,2}a?")
	})
}

func (g generator) piece() string {
	switch g.IntN(9) {
	case 0, 1:
		return "{{" + g.regex(2) + "}}"
	case 2, 3:
		return "[[" + g.pick("V", "$W") + ":" + g.regex(2) + "]]"
	case 4:
		return g.pick("[[V]]", "[[$W]]", "[[@LINE]]")
	case 5:
		return "[[#" + g.pick("", "", "", "", "%x,", "%d,", "%.2u,") + g.pick("", "", "N:", "M:") +
			g.pick("", "", "N", "N + 1", "N-2", "max(N,2)", "== @LINE") + "]]"
	}
	return g.pick("a", "b", "1", " ", "A")
}

func (g generator) directive() string {
	suffix := g.pick("", "", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-COUNT-2", "-LABEL")
	if suffix == "-LABEL" {
		return g.pick("CHECK-LABEL: b\n", "CHECK-LABEL: {{a+}}\n", "CHECK-EMPTY:\n")
	}
	return "CHECK" + suffix + ": " + g.some(3, g.piece) + "\n"
}

// TestRandomChecks compares the exit status with FileCheck's, and also the place of every match and capture.
func TestRandomChecks(t *testing.T) {
	testtool.Require(t, "FileCheck-22")
	dir := t.TempDir()
	statuses := map[int]int{}
	for seed := range uint64(*rounds) {
		g := generator{rand.New(rand.NewPCG(seed, 0))}
		args := "-v -dump-input=never -DV=a -D$W=b -D#N=1 " + g.pick("", "", "", "", "", fullLines, strict, "-ignore-case",
			"-enable-var-scope", "-allow-deprecated-dag-overlap", "-implicit-check-not=Ab")
		checks := "CHECK: " + g.some(4, g.piece) + "\n" + g.some(2, g.directive)
		input := g.some(150, func() string { return g.pick("a", "a", "a", "b", "b", "1", "1", "2", "0", "A", " ", "\n") })
		want, theirs := checkWith(t, "FileCheck-22", dir, args, checks, input)
		got, ours := check(args, checks, input)
		if want < 0 {
			continue // FileCheck never finishes with some nested repetitions
		}
		statuses[want]++
		if got != want || want == pass && underlines(ours) != underlines(theirs) {
			t.Errorf("seed %d: %s\n%s%q\nstatus %d:\n%s\nFileCheck's %d:\n%s", seed, args, checks, input, got, ours, want, theirs)
		}
	}
	if len(statuses) != 3 {
		t.Errorf("the statuses should be varied: %v", statuses)
	}
	t.Log(statuses)
}

// underlines returns the place and length of each match and capture in FileCheck's messages, sorted.
func underlines(messages string) string {
	var found []string
	lines := strings.Split(messages, "\n")
	for i, line := range lines {
		if place, note, _ := strings.Cut(line, " note: "); note == "found here" || strings.HasPrefix(note, "captured") {
			found = append(found, fmt.Sprint(place, strings.Count(lines[i+2], "~")))
		}
	}
	slices.Sort(found)
	return strings.Join(slices.Compact(found), " ") // FileCheck shows each label twice
}

// FuzzPattern wants no panic, a message for each failure, and opposite verdicts from CHECK and CHECK-NOT.
func FuzzPattern(f *testing.F) {
	for _, c := range cases {
		_, pattern, _ := strings.Cut(c.checks, ":")
		f.Add(strings.Split(pattern, "\n")[0], c.input)
	}
	f.Fuzz(func(t *testing.T, pattern, input string) {
		if len(pattern) > 100 || len(input) > 100 || strings.ContainsAny(pattern, "\r\n") {
			t.Skip()
		}
		const args = "-vv -dump-input=always"
		positive, output := check(args, "CHECK:"+pattern, input)
		negative, _ := check(args, "CHECK-NOT:"+pattern, input)
		if positive == pass && negative != fail || negative == pass && positive != fail {
			t.Errorf("CHECK gives %d, and CHECK-NOT %d", positive, negative)
		}
		if positive != pass && !strings.Contains(output, "error:") {
			t.Errorf("status %d without a message", positive)
		}
	})
}

// FuzzCheckFile wants no panic, a message for each failure, and a verdict that doesn't depend on what is shown.
func FuzzCheckFile(f *testing.F) {
	for i, c := range cases {
		f.Add(uint8(i), c.checks, c.input)
	}
	f.Fuzz(func(t *testing.T, optionsOf uint8, checks, input string) {
		if len(checks) > 300 || len(input) > 200 {
			t.Skip()
		}
		args := cases[int(optionsOf)%len(cases)].args
		quiet, output := check(args, checks, input)
		if quiet != pass && !strings.Contains(output, "error:") {
			t.Errorf("status %d without a message", quiet)
		}
		if verbose, _ := check(args+" -vv -dump-input=always", checks, input); verbose != quiet {
			t.Errorf("the status is %d, but %d with -vv", quiet, verbose)
		}
	})
}

func BenchmarkLargeInput(b *testing.B) {
	var checks, input strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&checks, "CHECK-LABEL: @f%d(\nCHECK-NOT: {{.*}} = call\nCHECK: [[V:%%.*]] = mul i32 [[#]]\nCHECK-NEXT: ret i32 [[V]]\n", i)
		fmt.Fprintf(&input, "define i32 @f%d() {\n%s  %%r = mul i32 2, 3\n  ret i32 %%r\n}\n", i, strings.Repeat("  %sum = add nsw i32 %left, %right\n", 60))
	}
	b.SetBytes(int64(input.Len()))
	for b.Loop() {
		if status, output := check("", checks.String(), input.String()); status != pass {
			b.Fatal(output)
		}
	}
}
