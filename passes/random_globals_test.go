package passes_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func runPipeline(pipeline string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

// For a long run, set GOPT_SEEDS=1:20000.
func TestPropagationRefinesSmallFunctions(t *testing.T) {
	for _, pipeline := range []string{"sccp", "adce"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandom(t, 60, runPipeline(pipeline)) })
	}
}

func TestGlobalPassesRefinePrograms(t *testing.T) {
	for _, pipeline := range []string{
		"sccp,adce,globalopt,tailcallelim,globaldce",
		"mem2reg,ipsccp,globalopt,deadargelim,simplifycfg,tailcallelim",
		"mem2reg,lower-expect,adce,sccp,dce",
	} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 80, runPipeline(pipeline)) })
	}
}
