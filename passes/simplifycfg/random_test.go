package simplifycfg_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/flowgen"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

const everything = "simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts>"

func running(pipeline string) func(*ir.Module) error {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) { irtest.CheckRandom(t, 100, running(everything)) }

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"simplifycfg", "mem2reg," + everything} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 50, running(pipeline)) })
	}
}

func TestRefinesControlFlow(t *testing.T) {
	irtest.CheckGenerated(t, 100, flowgen.Generate, running("mem2reg,"+everything))
}
