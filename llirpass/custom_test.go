package llirpass_test

import (
	"strings"
	"testing"

	"github.com/llir/llvm/asm"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/llirpass"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

func TestRunWithCustomPassAndOptions(t *testing.T) {
	m, err := asm.ParseString("in.ll", "define i32 @f() noinline optnone {\n%x = add i32 1, 2\nret i32 %x\n}")
	if err != nil {
		t.Fatal(err)
	}
	place := pass.Pass{Name: "place", New: func([]string) (pass.Runner, error) {
		return pass.Runner{Function: func(_ *pass.Context, f *ir.Function) error {
			f.Section = "placed"
			return nil
		}}, nil
	}}
	for _, ignoreOptnone := range []bool{false, true} {
		result, report, err := llirpass.RunWith(m, "default,place", passes.Options{IgnoreOptnone: ignoreOptnone}, place)
		if err != nil {
			t.Fatal(err)
		}
		text := result.String()
		if strings.Contains(text, `section "placed"`) != ignoreOptnone ||
			strings.Contains(text, "ret i32 3") != ignoreOptnone || (report.Skipped == 0) != ignoreOptnone {
			t.Errorf("with IgnoreOptnone %t: %+v\n%s", ignoreOptnone, report, text)
		}
	}
}
