package transform_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// On a random graph where some blocks define a constant, every walk must find its last one in the updater's values.
func TestUpdaterGivesTheLastDefinitionOnEveryPath(t *testing.T) {
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		b := ir.Builder{Module: new(ir.Module)}
		f := b.Define("f", ir.FuncOf(ir.Void, false, ir.I1))
		for range 2 + r.IntN(12) {
			f.NewBlock("")
		}
		for _, block := range f.Blocks {
			b.At = ir.AtEnd(block)
			b.CondBr(f.Params[0], f.Blocks[1+r.IntN(len(f.Blocks)-1)], f.Blocks[1+r.IntN(len(f.Blocks)-1)])
		}
		e := irutil.NewEditor(f)
		u, defs := transform.NewUpdater(e, ir.I8, "v"), map[*ir.Block]ir.Value{}
		for i, block := range f.Blocks {
			if i == 0 || r.IntN(4) == 0 {
				defs[block] = ir.NewInt(ir.I8, int64(i))
				u.Define(block, defs[block])
			}
		}
		atStart := make([]ir.Value, len(f.Blocks))
		for _, i := range r.Perm(len(f.Blocks)) {
			atStart[i] = u.AtStart(f.Blocks[i])
		}
		e.Close()
		if err := irutil.VerifyFunc(f); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		at, want, phis := f.Blocks[0], defs[f.Blocks[0]], map[ir.Value]ir.Value{}
		valueOf := func(v ir.Value) ir.Value {
			if ir.LocalID(v) >= 0 {
				return phis[v]
			}
			return v
		}
		for range 100 {
			next := at.Succs()[r.IntN(2)]
			for _, phi := range slices.Backward(next.Phis()) {
				phis[phi] = valueOf(phi.Incoming(at))
			}
			if at = next; valueOf(atStart[at.ID]) != want {
				t.Fatalf("seed %d: block %d starts with the wrong value", seed, at.ID)
			}
			if defs[at] != nil {
				want = defs[at]
			}
		}
	}
}
