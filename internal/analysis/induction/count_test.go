package induction_test

import (
	"fmt"
	"testing"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

const loopText = `define void @f(i8 %%n) {
entry:
  %%guard = icmp %s
  br i1 %%guard, label %%before, label %%exit
before:
  br label %%loop
loop:
  %%i = phi i8 [ %s, %%before ], [ %%next, %%loop ]
  %%next = %s
  %%more = icmp %s
  br i1 %%more, label %%loop, label %%exit
exit:
  ret void
}`

func describe(l *induction.Loop) string {
	count, isBounded := l.MaxCount()
	switch {
	case len(l.Tests) == 0:
		return "not counted"
	case !isBounded:
		return fmt.Sprint("finite: ", l.IsFinite())
	case l.Tests[0].Count.IsConst():
		return fmt.Sprint("exactly ", count)
	case l.Tests[0].Count.IsClamped:
		return fmt.Sprint("clamped, at most ", count)
	}
	return fmt.Sprint("at most ", count)
}

func TestCountsBackEdges(t *testing.T) {
	const unguarded = "eq i8 0, 0"
	for _, c := range []struct{ guard, start, next, test, want string }{
		{unguarded, "0", "add i8 %i, 1", "slt i8 %next, 10", "exactly 9"},
		{unguarded, "0", "add i8 %i, 3", "ne i8 %next, 1", "exactly 170"}, // 171 * 3 = 2*256 + 1
		{unguarded, "0", "add i8 %i, 2", "ne i8 %next, 1", "not counted"},
		{unguarded, "0", "add i8 %i, 4", "ult i8 %next, 252", "exactly 62"},
		{unguarded, "0", "add i8 %i, 4", "ult i8 %next, 253", "not counted"},
		{unguarded, "9", "add i8 %i, -1", "sge i8 %next, 0", "exactly 9"},
		{unguarded, "0", "add i8 %i, 1", "slt i8 %next, %n", "clamped, at most 126"},
		{"sgt i8 %n, 0", "0", "add i8 %i, 1", "slt i8 %next, %n", "at most 126"},
		{"ult i8 %n, 5", "0", "add i8 %i, 1", "ule i8 %i, %n", "at most 5"},
		{unguarded, "0", "add i8 %i, 1", "ule i8 %i, %n", "not counted"},
		{unguarded, "0", "add nuw i8 %i, 1", "ule i8 %i, %n", "finite: true"},
		{unguarded, "0", "add i8 %i, 2", "ne i8 %next, %n", "finite: false"},
	} {
		m, err := irtext.ParseString("loop.ll", fmt.Sprintf(loopText, c.guard, c.start, c.next, c.test))
		if err != nil {
			t.Fatal(err)
		}
		layout, err := irutil.LayoutOf(m)
		if err != nil {
			t.Fatal(err)
		}
		e := irutil.NewEditor(m.Funcs[0])
		if got := describe(induction.Analyze(e, layout, e.Dom(), e.Loops().All()[0])); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
		e.Close()
	}
}
