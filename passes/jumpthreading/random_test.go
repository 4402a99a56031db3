package jumpthreading_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func running(pipeline string) func(*ir.Module) error {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) { irtest.CheckRandom(t, 200, running("jump-threading")) }

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"jump-threading", "mem2reg,jump-threading", "mem2reg,simplifycfg,jump-threading"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 100, running(pipeline)) })
	}
}
