package irutil_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if fault, ok := errors.AsType[*ir.Error](err); !ok || !strings.Contains(fault.Message, want) {
		t.Errorf("got %v\nwant an error with %q", err, want)
	}
}

func TestUseIsAcceptedExactlyWhereDominated(t *testing.T) {
	for seed := range uint64(2000) {
		r := rand.New(rand.NewPCG(seed, 1))
		f := randomGraph(r)
		from, to := f.Blocks[r.IntN(len(f.Blocks))], f.Blocks[r.IntN(len(f.Blocks))]
		def := f.NewInst(ir.OpFreeze, ir.Ptr, f.Params[0])
		from.Insert(0, def)
		to.Terminator().Args[0] = def
		if err := irutil.VerifyFunc(f); (err != nil) != reachedWithout(f, from)[to.ID] {
			t.Fatalf("seed %d: got %v", seed, err)
		}
	}
}

// fan has a block with n predecessors and a phi, whose inputs are in the opposite order.
func fan(n int) *ir.Function {
	f := graphFunc(n+1, func(i int) []int { return []int{min(i+1, n), n} })
	phi := f.NewInst(ir.OpPhi, ir.I32)
	for i := n; i >= 0; i-- {
		value := ir.NewInt(ir.I32, int64(i))
		phi.Args, phi.Blocks = append(phi.Args, value), append(phi.Blocks, f.Blocks[i])
		if i >= n-1 {
			phi.Args, phi.Blocks = append(phi.Args, value), append(phi.Blocks, f.Blocks[i])
		}
	}
	f.Blocks[n].Insert(0, phi)
	return f
}

func TestHugePhi(t *testing.T) {
	const n = 100_000
	f := fan(n)
	if err := irutil.Verify(f.Module); err != nil {
		t.Fatal(err)
	}
	phi := f.Blocks[n].Insts[0]
	phi.Args, phi.Blocks = phi.Args[:len(phi.Args)-1], phi.Blocks[:len(phi.Blocks)-1]
	wantError(t, irutil.Verify(f.Module), "the phi lacks a value for an edge from %b0 (in block %b100000 of @f)")
}

func BenchmarkVerifyHugePhi(b *testing.B) {
	m := fan(100_000).Module
	for b.Loop() {
		if err := irutil.Verify(m); err != nil {
			b.Fatal(err)
		}
	}
}
