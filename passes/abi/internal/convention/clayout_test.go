package convention

import (
	"testing"

	"github.com/gopt/gopt/irutil"
)

func TestIsLaidOutAsInC(t *testing.T) {
	const z13 = ` "target-cpu"="z13"`
	for _, c := range []struct {
		triple, param, attrs string
		want                 bool
	}{
		{"s390x-linux-gnu", "{i32, <4 x float>}", "", false},
		{"s390x-linux-gnu", "{<4 x float>, i32}", "", false},
		{"s390x-linux-gnu", "{i32, [12 x i8], <4 x float>}", "", true},
		{"s390x-linux-gnu", "{i32, <4 x float>}", z13, true},
		{"s390x-linux-gnu", "{i32, <3 x float>}", z13, false},
		{"armv7-linux-gnueabihf", "{i32, <4 x float>}", "", true},
		{"armv7-linux-gnueabihf", "[2 x {i32, <3 x float>}]", "", false},
		{"aarch64-linux-gnu", "{i32, <8 x float>}", "", false},
		{"aarch64-linux-gnu", "<{i32, [12 x i8], <8 x float>}>", "", true},
		{"x86_64-linux-gnu", "{i32, <8 x float>}", "", true},
	} {
		m := moduleFor(t, c.triple, "declare void @f("+c.param+")"+c.attrs)
		layout, err := irutil.LayoutOf(m)
		if err != nil {
			t.Fatal(err)
		}
		if got := IsLaidOutAsInC(rulesOf(m)[""], layout, m.Funcs[0].Params[0].Typ); got != c.want {
			t.Errorf("%s: %s%s: got %t", c.triple, c.param, c.attrs, got)
		}
	}
}
