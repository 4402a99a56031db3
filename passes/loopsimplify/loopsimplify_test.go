package loopsimplify_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

func TestRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"mem2reg,loop-simplify,lcssa", "mem2reg,lcssa,loop-simplify,lcssa"} {
		transform := func(m *ir.Module) error {
			if err := passes.Run(m, pipeline); err != nil {
				return err
			}
			for _, f := range m.Funcs {
				if err := checkForms(f); err != nil {
					return err
				}
			}
			return nil
		}
		irtest.CheckRandomPrograms(t, 50, transform)
		irtest.CheckRandom(t, 100, transform)
	}
}

func checkForms(f *ir.Function) error {
	if len(f.Blocks) == 0 || f.FuncAttrs.Is(ir.OptNone) {
		return nil
	}
	e := irutil.NewEditor(f)
	defer e.Close()
	for _, l := range e.Loops().All() {
		isStuck := slices.ContainsFunc(l.Exits(), func(edge irutil.Edge) bool { return !edge.CanSplit() })
		if !isStuck && !loopform.IsSimple(e, l) {
			return fmt.Errorf("%s in %s is not simple", l.Header.Ref(), f.Ref())
		}
		for inst := range f.Insts() {
			for use := range e.Users(inst) {
				if l.Defines(inst) && loopform.CanPassPhi(inst) && !l.Contains(use.Point().Block) {
					return fmt.Errorf("%s in %s is used outside its loop", inst.Ref(), f.Ref())
				}
			}
		}
	}
	return nil
}
