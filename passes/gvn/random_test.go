package gvn_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func running(pipeline string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"gvn", "mem2reg,early-cse", "mem2reg,loop-rotate,gvn"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 60, running(pipeline)) })
	}
}

func TestRefinesSmallFunctions(t *testing.T) { irtest.CheckRandom(t, 250, running("gvn")) }
