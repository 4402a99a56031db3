// Package loopgen writes random counted loops on integers so narrow that a test can try every input, and so every way
// in which a counter can wrap.
package loopgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// writer fills templates at random.
type writer struct {
	*rand.Rand
	strings.Builder
}

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.Builder, format+"\n", args...) }

func (w *writer) number() string {
	return w.pick("0", "0", "0", "1", "1", "2", "3", "-1", "-2", "-3", "-4")
}

func (w *writer) flags() string { return w.pick("", "", "nsw", "nsw", "nuw", "nuw nsw") }

func (w *writer) predicate() string {
	return w.pick("ne", "ne", "ult", "ult", "slt", "slt", "ule", "sle", "ugt", "sgt", "uge", "sge", "eq", "samesign ult")
}

func (w *writer) invariant() string { return w.pick("%a", "%b", "%b", "%near", w.number()) }

// test ends a block with a branch that stays while "x pred y".
func (w *writer) test(name, pred, x, y, stay, leave string) {
	w.line("  %%%s = icmp %s i3 %s, %s", name, pred, x, y)
	switch w.IntN(12) {
	case 0:
		w.line("  %%%s.not = xor i1 %%%[1]s, true\n  br i1 %%%[1]s.not, label %%%s, label %%%s", name, leave, stay)
	case 1:
		w.line("  %%%s.too = icmp %s i3 %%j, %s", name, w.predicate(), w.invariant())
		w.line("  %%%s.both = select i1 %%%[1]s.too, i1 %%%[1]s, i1 false", name)
		w.line("  br i1 %%%s.both, label %%%s, label %%%s", name, stay, leave)
	default:
		w.line("  br i1 %%%s, label %%%s, label %%%s", name, stay, leave)
	}
}

// Integers returns a module whose @f has one loop with two counters of type i3, and whose native integer is i6.
func Integers(seed uint64) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	start, bound, pred := w.pick("%a", "%a", "0", w.number()), w.pick("%b", "%b", "%near", w.number()), w.predicate()
	steps := []string{"1", "1", "1", "1", "1", "2", "3", "-1"}
	if strings.Contains(pred, "g") && pred != "samesign ult" {
		steps = []string{"-1", "-1", "-1", "-2", "-3", "1"}
	}
	step, isRotated, hasSideExit := w.pick(steps...), w.IntN(3) > 0, w.IntN(3) == 0
	w.line("target datalayout = \"n3:6\"\ndeclare void @see(i6)")
	w.line("define i3 @f(i3 %s %%a, i3 %s %%b) {\nentry:", w.pick("noundef", "noundef", ""), w.pick("noundef", "noundef", ""))
	w.line("  %%near = %s i3 %s, %s", w.pick("add", "add nsw", "sub nuw", "and", "xor"), w.pick("%a", "%b"), w.number())
	if w.IntN(3) > 0 {
		w.line("  %%guard = icmp %s i3 %s, %s", w.pick(pred, pred, pred, w.predicate()), start, w.pick(bound, bound, w.invariant()))
		w.line("  br i1 %%guard, label %%head, label %%skip\nskip:\n  ret i3 0")
	} else {
		w.line("  br label %%head")
	}
	w.line("head:\n  %%i = phi i3 [ %s, %%entry ], [ %%i.next, %%latch ]", start)
	w.line("  %%j = phi i3 [ %s, %%entry ], [ %%j.next, %%latch ]", w.pick(start, w.invariant()))
	if isRotated {
		w.line("  br label %%body")
	} else {
		w.test("more", pred, "%i", bound, "body", "done")
	}
	w.body(hasSideExit)
	if w.IntN(5) == 0 {
		w.line("  %%i.next = sub %s i3 %%i, %s", w.flags(), strings.TrimPrefix("-"+step, "--"))
	} else {
		w.line("  %%i.next = add %s i3 %%i, %s", w.flags(), step)
	}
	w.line("  %%j.next = add %s i3 %%j, %s", w.flags(), w.pick(step, step, "%b", w.number()))
	if isRotated {
		w.test("more", pred, w.pick("%i.next", "%i.next", "%i.next", "%i", "%k"), bound, "head", "done")
		w.line("done:\n  ret i3 %s\n}", w.pick("%i", "%i.next", "%j", "%j.next", "%k", "1"))
	} else {
		w.line("  br label %%head\ndone:\n  ret i3 %s\n}", w.pick("%i", "%j", "1"))
	}
	return w.String()
}

// body leaves the latch open.
func (w *writer) body(hasSideExit bool) {
	w.line("body:\n  %%k = %s %s i3 %s, %s", w.pick("add", "add", "sub", "mul", "shl"), w.flags(), w.pick("%i", "%i", "%j"),
		w.pick(w.invariant(), "1", "%j"))
	for n := range w.IntN(3) {
		if w.IntN(3) == 0 {
			w.line("  %%c%d = icmp %s i3 %s, %s", n, w.predicate(), w.pick("%i", "%j", "%k"), w.invariant())
			w.line("  %%w%d = zext i1 %%c%[1]d to i6", n)
		} else {
			w.line("  %%w%d = %s i3 %s to i6", n, w.pick("sext", "zext", "zext nneg"), w.pick("%i", "%j", "%k"))
		}
		w.line("  call void @see(i6 %%w%d)", n)
	}
	if hasSideExit {
		w.test("fits", w.predicate(), w.pick("%i", "%j", "%k"), w.invariant(), "latch", "out")
		w.line("out:\n  ret i3 %s", w.pick("%i", "%j", "%k", "-1"))
	} else {
		w.line("  br label %%latch")
	}
	w.line("latch:")
}
