package irtest

import (
	"errors"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
)

const declarations = `
declare void @see(i3)
declare void @llvm.assume(i1)
define internal i3 @small(i3 range(i3 0, 2) %a) {
  ret i3 %a
}`

// function makes @f of instructions that are separated by semicolons. Only %x may be poison or undef.
func function(t *testing.T, body string) *ir.Function {
	t.Helper()
	body = strings.ReplaceAll(body, ";", "\n")
	m, err := parse("define i3 @f(i3 %x, i3 noundef %y) {\n" + body + "\n}" + declarations)
	if err != nil {
		t.Fatal(err)
	}
	return m.Func("f")
}

// In each case the second function refines the first, and the first doesn't refine the second.
func TestRefinementGoesOneWay(t *testing.T) {
	const see, trap = "call void @see(i3 %y);", "%d = udiv i3 1, %y;"
	for name, c := range map[string][2]string{
		"poison to undef":    {"ret i3 poison", "ret i3 undef"},
		"undef to a number":  {"ret i3 undef", "ret i3 2"},
		"undef to frozen":    {"ret i3 undef", "%r = freeze i3 undef; ret i3 %r"},
		"frozen to a number": {"%r = freeze i3 poison; ret i3 %r", "ret i3 -1"},
		"adding a freeze":    {"ret i3 %x", "%r = freeze i3 %x; ret i3 %r"},
		"two uses of undef":  {"%r = add i3 %x, %x; ret i3 %r", "%r = shl i3 %x, 1; ret i3 %r"},
		"two freezes": {
			"%a = freeze i3 %x; %b = freeze i3 %x; %r = sub i3 %a, %b; ret i3 %r",
			"%a = freeze i3 %x; %r = sub i3 %a, %a; ret i3 %r",
		},
		"poison spreads":     {"%r = and i3 %x, 0; ret i3 %r", "ret i3 0"},
		"select shields":     {"%r = or i3 %x, -1; ret i3 %r", "%r = select i1 true, i3 -1, i3 %x; ret i3 %r"},
		"poison argument":    {"call void @see(i3 poison); ret i3 0", see + "ret i3 0"},
		"division by zero":   {trap + "ret i3 0", "ret i3 0"},
		"division overflows": {"%d = srem i3 %y, -1; ret i3 0", "ret i3 0"},
		"trap before a call": {trap + see + "ret i3 0", see + trap + "ret i3 0"},
		"unreachable":        {"unreachable", see + "ret i3 0"},
		"assume":             {"%c = icmp eq i3 %y, 1; call void @llvm.assume(i1 %c); ret i3 1", "ret i3 %y"},
		"branch on undef":    {"br i1 undef, label %a, label %a; a: ret i3 0", "ret i3 0"},
		"switch on poison":   {"switch i3 %x, label %a []; a: ret i3 0", "ret i3 0"},
		"noundef":            {"call void @see(i3 noundef %x); ret i3 0", "call void @see(i3 %x); ret i3 0"},
		"range in a callee":  {"%r = call i3 @small(i3 %y); ret i3 %r", "ret i3 %y"},
		"index out of range": {"%r = extractelement <2 x i3> <i3 0, i3 1>, i3 %y; ret i3 %r", "ret i3 %y"},
		"member left undef": {
			"%a = insertvalue {i3, [2 x i3]} undef, i3 %x, 1, 0; %r = extractvalue {i3, [2 x i3]} %a, 1, 1; ret i3 %r",
			"ret i3 %y",
		},
	} {
		t.Run(name, func(t *testing.T) {
			loose, strict := function(t, c[0]), function(t, c[1])
			if err := CheckRefines(loose, strict); err != nil {
				t.Error(err)
			}
			if err := CheckRefines(strict, loose); err == nil || errors.Is(err, ErrUnsupported) {
				t.Errorf("the other way gave %v", err)
			}
		})
	}
}

func TestDifferentBehaviour(t *testing.T) {
	const spin = "br label %l; l: call void @see(i3 %y); br label %l"
	for name, c := range map[string][2]string{
		"lost call":        {"call void @see(i3 0); ret i3 0", "ret i3 0"},
		"new call":         {"ret i3 0", "call void @see(i3 0); ret i3 0"},
		"lost before trap": {"call void @see(i3 0); unreachable", "unreachable"},
		"never ends":       {"ret i3 0", "br label %l; l: br label %l"},
		"now ends":         {spin, "call void @see(i3 %y); ret i3 0"},
		"spins otherwise":  {spin, strings.Replace(spin, "%y", "0", 1)},
	} {
		if err := CheckRefines(function(t, c[0]), function(t, c[1])); err == nil || errors.Is(err, ErrUnsupported) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestPhisAreSetTogether(t *testing.T) {
	swap := function(t, `e: br label %l
l: %a = phi i3 [1, %e], [%b, %l]; %b = phi i3 [2, %e], [%a, %l]; %again = phi i1 [true, %e], [false, %l]
br i1 %again, label %l, label %out; out: ret i3 %b`)
	if err := CheckRefines(swap, function(t, "ret i3 1")); err != nil {
		t.Error(err)
	}
}

func TestCounterexample(t *testing.T) {
	err := CheckRefines(function(t, "%r = add i3 %y, 1; ret i3 %r"), function(t, "%r = add nsw i3 %y, 1; ret i3 %r"))
	const want = "@f on [0 3]:\nbefore: return 4 (run 1 of 1)\nafter:  return poison"
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestUnsupported(t *testing.T) {
	for _, body := range []string{
		"%p = alloca i3", "%w = zext i3 %x to i32", "%c = fcmp oeq float 0.0, 0.0", "fence seq_cst",
		"%e = call i3 @llvm.expect.i3(i3 %x, i3 0)",
	} {
		f := function(t, body+"; ret i3 0")
		if err := CheckRefines(f, f); !errors.Is(err, ErrUnsupported) {
			t.Errorf("%s: got %v", body, err)
		}
	}
}
