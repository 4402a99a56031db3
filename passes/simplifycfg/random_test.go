package simplifycfg_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

const everything = "simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts>"

func running(pipeline string) func(*ir.Module) error {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) { irtest.CheckRandom(t, 200, running(everything)) }

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"simplifycfg", "mem2reg," + everything} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 150, running(pipeline)) })
	}
}
