package passes

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

const sampleModule = `declare void @external()
define i32 @f(i32 %x) {
  %y = add i32 %x, 1
  %z = add i32 %y, 1
  ret i32 %z
}
define void @g() {
  ret void
}
define void @untouched() noinline optnone {
  ret void
}
`

func passOf(name string, runner pass.Runner) pass.Pass {
	return pass.Pass{Name: name, New: func([]string) (pass.Runner, error) { return runner, nil }}
}

// runSample runs a pipeline on sampleModule. The first pass is also the default pipeline.
func runSample(t *testing.T, text string, options Options, passes ...pass.Pass) (*ir.Module, Report, error) {
	t.Helper()
	m, err := irtext.ParseString("in.ll", sampleModule)
	if err != nil {
		t.Fatal(err)
	}
	pipeline, err := Table{Passes: passes, Default: passes[0].Name}.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	report, err := pipeline.Run(m, options)
	return m, report, err
}

func TestStepsRunInOrderAndSkipOptnone(t *testing.T) {
	// Each step signs the sections of the functions that it reaches.
	sign := func(mark string) func(*pass.Context, *ir.Function) error {
		return func(_ *pass.Context, f *ir.Function) error {
			f.Section += mark
			return nil
		}
	}
	signAll := func(c *pass.Context) error {
		for _, f := range c.Module.Funcs {
			if !c.Skips(f) {
				f.Section += "M"
			}
		}
		return nil
	}
	for _, test := range []struct {
		ignore   bool
		sections []string
		skipped  int
	}{
		{false, []string{"M", "aMba", "aMba", ""}, 1},
		{true, []string{"M", "aMba", "aMba", "aMba"}, 0},
	} {
		m, report, err := runSample(t, "a,b,a", Options{IgnoreOptnone: test.ignore},
			passOf("a", pass.Runner{Function: sign("a")}),
			passOf("b", pass.Runner{Module: signAll, Function: sign("b")}))
		var sections []string
		for _, f := range m.Funcs {
			sections = append(sections, f.Section)
		}
		if err != nil || !slices.Equal(sections, test.sections) || report.Skipped != test.skipped {
			t.Errorf("got %q, %d skipped, error %v; want %+v", sections, report.Skipped, err, test)
		}
	}
}

func TestNotes(t *testing.T) {
	noter := pass.Pass{Name: "noter", Params: []pass.Param{{Name: "loud"}}}
	noter.New = func(params []string) (pass.Runner, error) {
		return pass.Runner{Function: func(c *pass.Context, _ *ir.Function) error {
			c.Notef("explicit %t,\nwith %q", c.Explicit, params)
			return nil
		}}, nil
	}
	_, got, err := runSample(t, "noter<loud>,default,default", Options{}, noter)
	want := Report{Skipped: 1, Changed: true, Notes: []string{`noter: explicit false, with []`, `noter: explicit true, with ["loud"]`}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestErrorsNameThePassAndFunction(t *testing.T) {
	refusal := errors.New("no")
	misorder := func(_ *pass.Context, f *ir.Function) error {
		if insts := f.Blocks[0].Insts; len(insts) > 1 {
			insts[0], insts[1] = insts[1], insts[0]
		}
		return nil
	}
	for want, p := range map[string]pass.Pass{
		`in.ll: error: p: no`: {Name: "p",
			New: func([]string) (pass.Runner, error) { return pass.Runner{}, refusal }},
		`internal error in p: at New`: {Name: "p", New: func([]string) (pass.Runner, error) { panic("at New") }},
		`internal error in p: boom`:   passOf("p", pass.Runner{Module: func(*pass.Context) error { panic("boom") }}),
		`internal error in p on @f: boom`: passOf("p", pass.Runner{
			Function: func(*pass.Context, *ir.Function) error { panic("boom") }}),
		`error: p on @f: no`: passOf("p", pass.Runner{
			Function: func(*pass.Context, *ir.Function) error { return refusal }}),
		`in.ll:4:3: error: invalid IR after p on @f: `: passOf("p", pass.Runner{Function: misorder}),
		`in.ll:4:3: error: invalid IR after p: `: passOf("p", pass.Runner{
			Module: func(c *pass.Context) error { return misorder(c, c.Module.Func("f")) }}),
	} {
		// A second run of misorder would hide the fault from a verifier that ran only at the end.
		_, _, err := runSample(t, "p,p", Options{VerifyEach: true}, p)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}
