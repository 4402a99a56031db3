package unswitch_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func TestRandomPrograms(t *testing.T) {
	const pipeline = "mem2reg,licm,simple-loop-unswitch<nontrivial>"
	irtest.CheckRandomPrograms(t, 100, func(m *ir.Module) error { return passes.Run(m, pipeline) })
}

func TestRandomFunctions(t *testing.T) {
	irtest.CheckRandom(t, 200, func(m *ir.Module) error { return passes.Run(m, "simple-loop-unswitch<nontrivial>") })
}
