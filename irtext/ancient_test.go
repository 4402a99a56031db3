package irtext_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/irtext"
)

func TestAncientIR(t *testing.T) {
	const header = "@g = global i32 0\ndeclare void @v(i8, ...)\n"
	body := func(line string) string { return "define void @f(i32* %p, void ()* %q) {\n" + line + "\nret void }" }
	for _, c := range []struct{ text, place, release string }{
		{body("load i32* %p"), "4:6", "3.7"},
		{body("load volatile i32* @g, align 4"), "4:15", "3.7"},
		{body("load i8* bitcast (i32* @g to i8*)"), "4:6", "3.7"},
		{body("getelementptr inbounds i32* %p, i32 1"), "4:24", "3.7"},
		{"@h = global i32* getelementptr (i32* @g, i32 1)", "3:33", "3.7"},
		{body("call void (i8, ...)* @v(i8 1)"), "4:6", "3.7"},
		{body("call void ()* %q()"), "4:6", "3.7"},
		{body("landingpad i8 personality i32* @g cleanup"), "4:15", "3.7"},
		{"!0 = metadata !{i32 1}", "3:6", "3.6"},
		{`!0 = !{metadata !"a"}`, "3:8", "3.6"},
		{"@a = alias i32* @g", "3:12", "3.8"},
		{"@a = alias weak i32* @g", "3:12", "3.8"},
		{"@a = alias bitcast (i32* @g to i8*)", "3:12", "3.8"},
	} {
		_, err := irtext.ParseString("in", header+c.text)
		if err == nil || !strings.HasPrefix(err.Error(), "in:"+c.place+":") ||
			!strings.Contains(err.Error(), "IR from before LLVM "+c.release) {
			t.Errorf("%q: got %v, want an error at %s about LLVM %s", c.text, err, c.place, c.release)
		}
	}
	for _, typo := range []string{"load i32 i32* %p", "load i32* i32** null", "load i32* %t* null", "load ptr %p"} {
		if _, err := irtext.ParseString("in", body(typo)); err == nil || !strings.Contains(err.Error(), "expected ','") {
			t.Errorf("%q: got %v, want a missing comma", typo, err)
		}
	}
}
