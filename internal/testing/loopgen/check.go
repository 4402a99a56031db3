package loopgen

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// Pipeline returns the transform that runs a pipeline.
func Pipeline(text string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, text) }
}

// Check fails the test unless a pipeline refines the loops of [Integers] on every input, and changes some of them.
// It takes the first count seeds, or those that GOPT_SEEDS names.
func Check(t *testing.T, count uint64, pipeline string) { check(t, Integers, count, pipeline) }

// CheckStateful is [Check] for the loops of [Stateful].
func CheckStateful(t *testing.T, count uint64, pipeline string) { check(t, Stateful, count, pipeline) }

func check(t *testing.T, generate func(seed uint64) string, count uint64, pipeline string) {
	changed := 0
	first, last := irtest.Seeds(t, count)
	for seed := first; seed <= last; seed++ {
		before, after := transformed(t, generate(seed), "loop-simplify"), transformed(t, generate(seed), pipeline)
		if irtext.FormatFunc(before) == irtext.FormatFunc(after) {
			continue
		}
		changed++
		if err := irtest.CheckRefines(before, after); err != nil {
			t.Fatalf("seed %d: %v\n%s\n%s", seed, err, irtext.FormatFunc(before), irtext.FormatFunc(after))
		}
	}
	requireChanges(t, changed)
}

// CheckArrays is [Check] for the loops of [Arrays], on sampled inputs.
func CheckArrays(t *testing.T, count uint64, pipeline string) {
	changed := 0
	first, last := irtest.Seeds(t, count)
	for seed := first; seed <= last; seed++ {
		text := Arrays(seed)
		if irtext.FormatFunc(transformed(t, text, "loop-simplify")) == irtext.FormatFunc(transformed(t, text, pipeline)) {
			continue
		}
		changed++
		if irtest.CheckProgram(t, text, Pipeline(pipeline)); t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, text)
		}
	}
	requireChanges(t, changed)
}

func requireChanges(t *testing.T, changed int) {
	if t.Logf("%d loops changed", changed); changed == 0 {
		t.Error("that is too few")
	}
}

func transformed(t *testing.T, text, pipeline string) *ir.Function {
	m, err := irtext.ParseString("loop.ll", text)
	if err == nil {
		err = passes.Run(m, pipeline)
	}
	if err == nil {
		err = irutil.VerifyFunc(m.Func("f"))
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m.Func("f")
}
