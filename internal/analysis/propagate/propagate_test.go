package propagate_test

import (
	"testing"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// factAtUse returns what is known about the first operand of %use.
func factAtUse(t *testing.T, body string) intfact.Fact {
	t.Helper()
	m, err := irtext.ParseString("test", "define void @f(i8 %x, i8 range(i8 10, 20) %y, i1 %p) {\nentry:\n"+body+
		"\nout:\n  ret void\n}")
	if err != nil {
		t.Fatal(err)
	}
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		t.Fatal(err)
	}
	f := m.Funcs[0]
	known := propagate.Solve(f, propagate.Options{Evaluator: eval.New(m, layout).In(f)})
	defer known.Release()
	for inst := range f.Insts() {
		if inst.Name == "use" {
			return known.OperandFact(inst, 0)
		}
	}
	t.Fatal("no %use")
	return intfact.Fact{}
}

func TestFactsAtUses(t *testing.T) {
	const use = "\nin:\n  %use = freeze i8 %x\n  br label %out"
	for name, c := range map[string]struct {
		body   string
		lo, hi uint64
	}{
		"true edge":   {"%c = icmp ult i8 %x, 5\nbr i1 %c, label %in, label %out" + use, 0, 4},
		"false edge":  {"%c = icmp ult i8 %x, 5\nbr i1 %c, label %out, label %in" + use, 5, 255},
		"both edges":  {"%c = icmp ult i8 %x, 5\nbr i1 %c, label %in, label %in" + use, 0, 255},
		"other value": {"%c = icmp ult i8 %x, %y\nbr i1 %c, label %in, label %out" + use, 0, 18},
		"conjunction": {"%c = icmp ult i8 %x, 5\n%d = and i1 %c, %p\nbr i1 %d, label %in, label %out" + use, 0, 4},
		"disjunction": {"%c = icmp ult i8 %x, 5\n%d = or i1 %c, %p\nbr i1 %d, label %in, label %out" + use, 0, 255},
		"through a sum": {"%s = add i8 %x, -48\n%c = icmp ult i8 %s, 10\nbr i1 %c, label %in, label %out" + use,
			48, 57},
		"cases": {"switch i8 %x, label %out [i8 2, label %in\ni8 5, label %in]" + use, 2, 5},
		"counter": {"br label %head\nhead:\n%i = phi i8 [0, %entry], [%n, %head]\n%use = freeze i8 %i\n" +
			"%n = add i8 %i, 1\n%c = icmp ult i8 %n, 100\nbr i1 %c, label %head, label %out", 0, 99},
		"undef": {"%s = select i1 %p, i8 1, i8 undef\n%use = freeze i8 %s\nbr label %out", 0, 255},
	} {
		if got, want := factAtUse(t, c.body), intfact.Unsigned(8, c.lo, c.hi); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}
