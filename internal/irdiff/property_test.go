package irdiff_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/internal/testing/progen"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// corpus returns what clang 14 and 22 wrote, with and without -g, by file name.
func corpus(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../testdata/clang/Inputs/*.ll")
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = irtext.FormatModule(parse(t, string(data)))
	}
	return texts
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// renamed gives locals random names or none, shuffles the globals, and renumbers nodes and groups.
func renamed(t *testing.T, text string, random *rand.Rand) string {
	m := parse(t, text)
	name := func() string { return []string{"", "v", "a b"}[random.IntN(3)] }
	for _, f := range m.Funcs {
		for _, param := range f.Params {
			param.Name = name()
		}
		for _, b := range f.Blocks {
			b.Name = name()
			for _, inst := range b.Insts {
				inst.Name = name()
			}
		}
	}
	random.Shuffle(len(m.Funcs), func(i, j int) { m.Funcs[i], m.Funcs[j] = m.Funcs[j], m.Funcs[i] })
	random.Shuffle(len(m.Vars), func(i, j int) { m.Vars[i], m.Vars[j] = m.Vars[j], m.Vars[i] })
	numbers := random.Perm(len(text))
	return regexp.MustCompile(`"[^"]*"|[!#]\d+`).ReplaceAllStringFunc(irtext.FormatModule(m), func(token string) string {
		if token[0] == '"' {
			return token
		}
		number, _ := strconv.Atoi(token[1:])
		return token[:1] + strconv.Itoa(numbers[number])
	})
}

func TestRenamingIsNoDifference(t *testing.T) {
	texts := corpus(t)
	for seed := range uint64(20) {
		texts[fmt.Sprint("seed ", seed)] = progen.Generate(seed)
	}
	for name, text := range texts {
		if got := diff(t, text, renamed(t, text, newRandom())); got != "" {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestOptChangesNothing(t *testing.T) {
	testtool.Require(t, "opt-14", "opt-22")
	for name, text := range corpus(t) {
		opt := "opt-" + regexp.MustCompile(`\d+`).FindString(name)
		for _, passes := range []string{"-passes=verify", "-passes=instnamer"} {
			if got := diff(t, text, testtool.Run(t, text, opt, "-S", passes)); got != "" {
				t.Errorf("%s, %s:\n%s", name, passes, got)
			}
		}
	}
}

// TestAnyMutationIsADifference changes one number, which may name a value, a block, a node or a group, or drops one word.
func TestAnyMutationIsADifference(t *testing.T) {
	isOnlySpelling := regexp.MustCompile(`@llvm\.dbg|^declare .*@llvm\.|^source_filename|= distinct !{|scope: null`)
	for name, text := range corpus(t) {
		random, mutants := newRandom(), 0
		tokens := regexp.MustCompile(`\b\d+\b| [a-z_]+\b`).FindAllStringIndex(text, -1)
		for range testtool.Scaled(60, 30) {
			token := tokens[random.IntN(len(tokens))]
			start, end, replacement := token[0], token[1], ""
			if number, err := strconv.Atoi(text[start:end]); err == nil {
				replacement = strconv.Itoa(number ^ (1 + random.IntN(3)))
			}
			line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:start], '\n')+1:], "\n")
			m, err := irtext.ParseString(name, text[:start]+replacement+text[end:])
			if err != nil || isOnlySpelling.MatchString(line) || irtext.FormatModule(m) == text {
				continue
			}
			if mutants++; diff(t, text, irtext.FormatModule(m)) == "" {
				t.Errorf("%s: no difference with %q for %q in %s", name, replacement, text[start:end], line)
			}
		}
		if mutants < 3 {
			t.Errorf("%s: only %d mutants", name, mutants)
		}
	}
}

// TestAnInsertionIsOneLine inserts a copy of an instruction, which is the hardest to tell from its neighbours.
func TestAnInsertionIsOneLine(t *testing.T) {
	for name, text := range corpus(t) {
		random := newRandom()
		for range testtool.Scaled(30, 10) {
			m := parse(t, text)
			var candidates []*ir.Inst
			for _, f := range m.Funcs {
				candidates = slices.AppendSeq(candidates, f.Insts())
			}
			original := candidates[random.IntN(len(candidates))]
			if original.Op.IsTerminator() || original.Op.IsPad() || original.Op == ir.OpLandingPad {
				continue
			}
			b, twin := original.Parent, *original
			twin.ID, twin.Name = b.Parent.NewID(), ""
			b.Insts = slices.Insert(b.Insts, random.IntN(len(b.Insts)), &twin)
			if got := diff(t, text, irtext.FormatModule(m)); strings.Count(got, "\n") != 1 {
				t.Errorf("%s: a copy of %s gives\n%s", name, irtext.FormatInst(original), got)
			}
		}
	}
}

// longFunction has n instructions of few shapes, of which one in every so many depends on the seed.
func longFunction(n, every int, seed uint64) string {
	common, own := newRandom(), rand.New(rand.NewPCG(seed, seed))
	lines := []string{"%1 = add i32 %a, %b"}
	for i := 2; i <= n; i++ {
		choice := common.IntN(1 << 20)
		if i%every == 0 {
			choice = own.IntN(1 << 20)
		}
		op := []string{"add", "sub", "mul", "xor"}[choice%4]
		lines = append(lines, fmt.Sprintf("%%%d = %s i32 %%%d, %%%d", i, op, i-1, max(1, i-1-choice/4%9)))
	}
	return body(lines...)
}

func TestScatteredChangesStayShort(t *testing.T) {
	const n, every = 5000, 10
	if got := strings.Count(diff(t, longFunction(n, every, 1), longFunction(n, every, 2)), "\n"); got > 2*n/every || got < n/every {
		t.Errorf("%d lines for at most %d changed instructions", got, n/every)
	}
}

func BenchmarkLongFunction(b *testing.B) {
	for _, every := range []int{1, 10} {
		b.Run(fmt.Sprint("every ", every), func(b *testing.B) {
			before, after := parse(b, longFunction(100_000, every, 1)), parse(b, longFunction(100_000, every, 2))
			for b.Loop() {
				irdiff.Compare(before, after, irdiff.Options{})
			}
		})
	}
}
