package instcombine_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func running(pipeline string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) {
	for _, pipeline := range []string{"instsimplify", "instcombine"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandom(t, 150, running(pipeline)) })
	}
}

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"instcombine", "mem2reg,instcombine"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 150, running(pipeline)) })
	}
}
