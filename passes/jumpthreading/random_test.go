package jumpthreading_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/flowgen"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

func running(pipeline string) func(*ir.Module) error {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) { irtest.CheckRandom(t, 100, running("jump-threading")) }

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"jump-threading", "mem2reg,jump-threading", "mem2reg,simplifycfg,jump-threading"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 50, running(pipeline)) })
	}
}

func TestRefinesControlFlow(t *testing.T) {
	irtest.CheckGenerated(t, 100, flowgen.Generate, running("mem2reg,jump-threading,simplifycfg,jump-threading"))
}

func TestKeepsLoopsReducible(t *testing.T) {
	isIrreducible := func(m *ir.Module) bool {
		cfg := irutil.NewCFG(m.Func("flow"))
		return irutil.NewLoops(cfg, irutil.NewDomTree(cfg)).IsIrreducible()
	}
	for seed, last := irtest.Seeds(t, 300); seed <= last; seed++ {
		m, err := irtext.Parse("flow.ll", []byte(flowgen.Generate(seed)))
		if err != nil {
			t.Fatal(err)
		}
		before := isIrreducible(m)
		if err := passes.Run(m, "mem2reg,jump-threading"); err != nil {
			t.Fatal(err)
		}
		if !before && isIrreducible(m) {
			t.Errorf("seed %d became irreducible", seed)
		}
	}
}
