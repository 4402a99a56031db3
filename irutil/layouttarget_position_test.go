package irutil_test

import (
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func TestLayoutHoldsForBothReadingsOfATriple(t *testing.T) {
	for triple, want := range map[string]uint64{ // 0 where clang and llc differ
		"i686-windows-gnu": 0, "i686-w64-mingw32": 0, "i686-windows-msvc": 0, "x86_64-linux-gnux32": 0,
		"armv7-linux-gnueabihf": 0, "i686-w64-windows-gnu": 24, "x86_64-linux-gnu": 32, "s390x-linux-gnu": 32,
	} {
		layout, err := irutil.LayoutOf(&ir.Module{Triple: triple})
		if err != nil {
			t.Fatal(err)
		}
		size, isCertain := layout.AllocSize(ir.StructOf(false, ir.I8, ir.Ptr, ir.I8, ir.I64))
		if isCertain != (want != 0) || isCertain && size != want {
			t.Errorf("%s: got %d (certain: %v), want %d", triple, size, isCertain, want)
		}
	}
}
