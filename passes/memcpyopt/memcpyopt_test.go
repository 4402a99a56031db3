package memcpyopt_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/copygen"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func run(m *ir.Module) error { return passes.Run(m, "memcpyopt") }

func TestRandomPrograms(t *testing.T) { irtest.CheckRandomPrograms(t, 200, run) }

func TestRandomProgramsAfterSROA(t *testing.T) {
	irtest.CheckRandomPrograms(t, 60, func(m *ir.Module) error { return passes.Run(m, "sroa,memcpyopt") })
}

func TestRandomCopies(t *testing.T) { irtest.CheckGenerated(t, 150, copygen.Generate, run) }
