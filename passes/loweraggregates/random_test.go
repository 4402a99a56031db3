package loweraggregates_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/testing/valuegen"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

// lowerOver lowers the values of more than some number of members.
func lowerOver(members string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, "lower-aggregates<max-members="+members+">") }
}

func generate(seed uint64) string {
	return `target datalayout = "` + []string{"e", "E"}[seed%2] + "\"\n" + valuegen.Generate(seed, 2)
}

func TestRandomValues(t *testing.T) { irtest.CheckGenerated(t, 60, generate, lowerOver("3")) }

func TestRandomValuesWithSmallArrays(t *testing.T) {
	irtest.CheckGenerated(t, 20, generate, lowerOver("6"))
}

func TestRandomPrograms(t *testing.T) { irtest.CheckRandomPrograms(t, 100, lowerOver("0")) }
