package defined_test

import (
	"testing"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/irtext"
)

func TestDefined(t *testing.T) {
	for _, c := range []struct {
		inst            string
		fully, orPoison bool
	}{
		{"add i8 %sure, 1", true, true},
		{"add nsw i8 %sure, 1", false, true},
		{"shl i8 1, %sure", false, true},
		{"add i8 %sure, poison", false, true},
		{"add i8 %sure, undef", false, false},
		{"add i8 %unsure, 1", false, false},
		{"freeze i8 %unsure", true, true},
		{"load i8, ptr %p", false, false},
		{"load i8, ptr %p, !noundef !{}", true, true},
		{"call i8 @g()", false, false},
		{"call noundef i8 @g()", true, true},
	} {
		m, err := irtext.ParseString("test", "define i8 @f(i8 noundef %sure, i8 %unsure, ptr %p) {\n  %r = "+c.inst+
			"\n  ret i8 %r\n}\ndeclare i8 @g()")
		if err != nil {
			t.Fatal(err)
		}
		inst := m.Funcs[0].Blocks[0].Insts[0]
		if fully, orPoison := defined.Fully(inst), defined.OrPoison(inst); fully != c.fully || orPoison != c.orPoison {
			t.Errorf("%s: Fully is %t and OrPoison is %t", c.inst, fully, orPoison)
		}
	}
}
