package flags_test

import (
	"errors"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes"
)

func transform(t *testing.T, text string) irtest.Transform {
	t.Helper()
	pipeline, err := passes.Builtin().Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return func(m *ir.Module) error {
		_, err := pipeline.Run(m, passes.Options{})
		return err
	}
}

// For a long run, set GOPT_SEEDS=1:20000.
func TestOnlyAddsHarmlessFlagsToRandomPrograms(t *testing.T) {
	flags := transform(t, "flags")
	irtest.CheckRandom(t, 250, func(m *ir.Module) error {
		original, before := irtext.FormatModule(m), flagsIn(m)
		if err := flags(m); err != nil {
			return err
		}
		for inst, after := range flagsIn(m) {
			inst.Flags &^= ir.ValueFlags &^ before[inst]
			defer func() { inst.Flags = after }()
		}
		if irtext.FormatModule(m) != original {
			return errors.New("the pass did more than add flags")
		}
		return nil
	})
}

func flagsIn(m *ir.Module) map[*ir.Inst]ir.Flags {
	flags := map[*ir.Inst]ir.Flags{}
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			flags[inst] = inst.Flags
		}
	}
	return flags
}

func TestRefinesRandomProgramsAfterFolding(t *testing.T) {
	irtest.CheckRandom(t, 100, transform(t, "constfold,flags"))
}
