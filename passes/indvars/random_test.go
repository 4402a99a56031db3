package indvars_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/testing/loopgen"
)

func TestRefinesCountedLoops(t *testing.T) { loopgen.Check(t, 600, "indvars") }

func TestRefinesLoopsOverArrays(t *testing.T) { loopgen.CheckArrays(t, 100, "indvars") }

func TestRefinesRandomPrograms(t *testing.T) {
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,indvars"))
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,loop-rotate,indvars,indvars"))
}
