package convert_test

import (
	"strconv"
	"testing"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// thereAndBack ends with opaque pointers, which the interpreters need.
func thereAndBack(release int) irtest.Transform {
	return func(m *ir.Module) error {
		for _, to := range []int{release, ir.NewestLLVM} {
			if _, err := convert.To(m, to); err != nil {
				return err
			}
			if err := irutil.Verify(m); err != nil {
				return err
			}
		}
		refreeze(m)
		return nil
	}
}

// refreeze turns the volatile stack slots that stand for freeze back. The interpreter would see them as events.
func refreeze(m *ir.Module) {
	for _, f := range m.Funcs {
		for _, b := range f.Blocks {
			for i, load := range b.Insts {
				if load.Op == ir.OpLoad && load.Pos == ir.NoPos && load.Flags == ir.Volatile {
					store := b.Insts[i-1]
					store.Flags, load.Flags = 0, 0
					load.Op, load.Args[0] = ir.OpFreeze, store.Args[0]
				}
			}
		}
	}
}

// Below LLVM 10 freeze needs memory, which the interpreter of small functions lacks.
func TestRandomFunctionsKeepTheirMeaning(t *testing.T) {
	for _, release := range []int{10, 14, 18} {
		t.Run(strconv.Itoa(release), func(t *testing.T) { irtest.CheckRandom(t, 100, thereAndBack(release)) })
	}
}

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	for _, release := range []int{7, 11, 14, 16} {
		t.Run(strconv.Itoa(release), func(t *testing.T) { irtest.CheckRandomPrograms(t, 60, thereAndBack(release)) })
	}
}
