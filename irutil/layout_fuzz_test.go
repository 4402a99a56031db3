package irutil_test

import (
	"math/bits"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func FuzzLayout(f *testing.F) {
	for _, seed := range []string{
		"", "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128", "E-p:16:8:16:8-a:0:16-Fi8-P1-A5-G1-ni:1:2",
		"pu1(far):128:128:128:64-v96:128-i1:8:32", "i0:8-f0:8", "p:0:8", "m:", "i8:7",
	} {
		f.Add(seed, "x86_64-linux-gnu")
	}
	types := parse(f, `declare void @f(i1, i65, half, x86_fp80, ptr, ptr addrspace(1), <3 x i7>, <2 x ptr>, {},
		[3 x { i8, ptr, <{ i8, double }> }])`).Funcs[0].ValueType.Params()
	f.Fuzz(func(t *testing.T, text, triple string) {
		_, parseErr := irutil.ParseLayout(text)
		layout, err := irutil.LayoutOf(&ir.Module{DataLayout: text, Triple: triple})
		if (err == nil) != (parseErr == nil) {
			t.Fatalf("ParseLayout gives %v, but LayoutOf gives %v", parseErr, err)
		}
		if err != nil {
			return
		}
		for _, typ := range types {
			align, hasAlign := layout.ABIAlign(typ)
			stored, _ := layout.StoreSize(typ)
			size, hasSize := layout.AllocSize(typ)
			if hasAlign && (bits.OnesCount64(align) != 1 || hasSize && (size%align != 0 || size < stored)) {
				t.Errorf("%s stores %d bytes in %d, aligned to %d", typ, stored, size, align)
			}
		}
	})
}
