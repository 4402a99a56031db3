package unroll_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/testing/loopgen"
)

func TestRefinesCountedLoops(t *testing.T) { loopgen.Check(t, 400, "loop-unroll-full") }

func TestRefinesLoopsThatItRuns(t *testing.T) { loopgen.CheckStateful(t, 400, "loop-unroll-full") }

func TestRefinesRandomPrograms(t *testing.T) {
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,loop-unroll-full"))
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline("mem2reg,loop-rotate,loop-unroll-full<threshold=1000>"))
}

func TestUnrollsInPart(t *testing.T) {
	const pipeline = "mem2reg,loop-rotate,simplifycfg,loop-unroll"
	loopgen.Check(t, 400, pipeline)
	irtest.CheckRandomPrograms(t, 50, loopgen.Pipeline(pipeline))
}
