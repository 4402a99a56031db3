package loopidiom_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/testing/loopgen"
)

func TestRefinesLoopsOverArrays(t *testing.T) { loopgen.CheckArrays(t, 200, "loop-idiom") }

func TestRefinesRandomPrograms(t *testing.T) {
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,loop-idiom"))
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,loop-rotate,indvars,loop-idiom,loop-deletion"))
}
