package constfold_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

// For a long run, set GOPT_SEEDS=1:20000.
func TestRefinesRandomPrograms(t *testing.T) {
	pipeline, err := passes.Builtin().Parse("constfold")
	if err != nil {
		t.Fatal(err)
	}
	irtest.CheckRandom(t, 250, func(m *ir.Module) error {
		_, err := pipeline.Run(m, passes.Options{})
		return err
	})
}
