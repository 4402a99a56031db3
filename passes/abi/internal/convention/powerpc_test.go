package convention

import (
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func TestPowerPCKeepsEveryBitOfNarrowLanes(t *testing.T) {
	m := moduleFor(t, "powerpc64le-linux-gnu", "declare void @f({<32 x i4>, <32 x i4>})")
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		t.Fatal(err)
	}
	got := powerPC64{}.argument(shapes{layout}, m.Funcs[0].Params[0].Typ)
	if len(got.Parts) != 1 || got.Parts[0].Type != ir.ArrayOf(2, ir.I128) {
		t.Errorf("got %v, want [2 x i128]", got)
	}
}
