package inline_test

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
	for _, pipeline := range []string{"inline<threshold=5000>", "mem2reg,inline<threshold=2000>"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 80, running(pipeline)) })
	}
}

func TestRefinesRandomFunctions(t *testing.T) { irtest.CheckRandom(t, 100, running("inline")) }

func TestAlwaysRefinesRandomPrograms(t *testing.T) {
	irtest.CheckRandomPrograms(t, 60, func(m *ir.Module) error {
		for _, f := range m.Funcs {
			if !f.IsDeclaration() && !f.FuncAttrs.Is(ir.NoInline) {
				f.FuncAttrs = f.FuncAttrs.With(ir.AlwaysInline.Attrs()...)
			}
		}
		return passes.Run(m, "always-inline")
	})
}
