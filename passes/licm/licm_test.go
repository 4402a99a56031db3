package licm_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func TestRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"licm", "loop-rotate,licm", "mem2reg,loop-rotate,licm"} {
		irtest.CheckRandomPrograms(t, 50, func(m *ir.Module) error { return passes.Run(m, pipeline) })
	}
}

func TestRandomFunctions(t *testing.T) {
	irtest.CheckRandom(t, 200, func(m *ir.Module) error { return passes.Run(m, "licm") })
}
