package update

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func output(input string, args ...string) Output {
	return Output{Line: 1, Args: append([]string{"test"}, args...), Input: input}
}

// mustUpdate also sees that a second update changes nothing, and that LLVM's FileCheck passes the outputs.
func mustUpdate(t *testing.T, path, text string, outputs ...Output) string {
	t.Helper()
	updated, err := Text(path, text, outputs)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := Text(path, updated, outputs); err != nil || again != updated {
		t.Fatalf("a second update gives %v\n%s\nafter\n%s", err, again, updated)
	}
	t.Run("FileCheck-22", func(t *testing.T) {
		testtool.Require(t, "FileCheck-22")
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "test"), []byte(updated), 0o666); err != nil {
			t.Fatal(err)
		}
		for _, o := range outputs {
			cmd := exec.Command("FileCheck-22", o.Args...)
			cmd.Dir, cmd.Stdin = dir, strings.NewReader(o.Input)
			if message, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s\n%s", err, message, updated)
			}
		}
	})
	return updated
}

func emptyFunctions(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString("define void @" + name + "() {\n  ret void\n}\n")
	}
	return text.String()
}

var (
	labelCheck = regexp.MustCompile(`(?m)^\s*(?:;|//) (\w+)-LABEL:.*@(.*)\($`)
	otherCheck = regexp.MustCompile(`(?m)^\s*(?:;|//)(?: \w+-(?:SAME|NEXT):.*)?\n`)
)

// outline shortens each function's checks to "PREFIX name".
func outline(text string) string {
	return otherCheck.ReplaceAllString(labelCheck.ReplaceAllString(text, "$1 $2"), "")
}

func TestLayout(t *testing.T) {
	const test = `; Adds.
; CHECK-LABEL: stale
define i32 @f(i32 %x.in) {
  %1 = add i32 %x.in, 0 ; CHECK-NOT: add
  ret i32 %1 ; OTHER: stays
}`
	const want = `; Adds.
define i32 @f(i32 %x.in) {
; CHECK-LABEL: define i32 @f(
; CHECK-SAME:  {{^}}i32 [[X_IN:%[^ ]+]]) {
; CHECK-NEXT:    ret i32 [[X_IN]]{{$}}
; CHECK-NEXT:  }
;
  %1 = add i32 %x.in, 0
  ret i32 %1 ; OTHER: stays
}`
	o := output("define i32 @f(i32 %x.in) {\n  ret i32 %x.in\n}\n")
	windows := func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") }
	for test, want := range map[string]string{test: want, windows(test): windows(want)} {
		if got := mustUpdate(t, "t.ll", test, o); got != want {
			t.Errorf("got\n%q\nwant\n%q", got, want)
		}
	}
}

const awkward = `%struct.S = type { i32 }
@0 = constant [9 x i8] c"[[a]] {{b}} {[[ CHECK: x B-NEXT: RUN: END. define i32 @f( \\"
@.str.1 = constant [2 x i8*] [i8* @0, i8* blockaddress(@f, %15)]

define i32 @f(i32 %0, %struct.S* %"a b", i32 %run, i32 %check) #0 personality i8* @p !dbg !3 {
  %2 = add i32 %0, %run
    #dbg_value(i32 %2, !4, !DIExpression(), !3)
  ; a comment that ends in \
  call void @g(i8* @0, i8* @.str.1) #1
  switch i32 %2, label %5 [
    i32 1, label %15
  ]

5:                                                ; preds = %1
  invoke void @g(%struct.S* %"a b")
          to label %15 unwind label %6

; <label>:6:                                      ; preds = %5
  %7 = landingpad { i8*, i32 }
          catch i8* null
  ret i32 1

15:
  %16 = phi i32 [ %a, %b ], [ %c, %d ], [ %e, %f ], [ %g, %h ], [ %i, %j ], [ %i, %k ], [ %16, %15 ]
  store i32 %16, i32* null, !tbaa !7 ; (%16)
  ret i32 %check
}

attributes #0 = { nounwind }
attributes #1 = { cold }
!3 = distinct !DISubprogram(name: "f")
!4 = !DILocalVariable(name: "x", scope: !3)
!7 = !{!8, !8}
!8 = !{!"int"}
`

func TestOnlyMeaningMatters(t *testing.T) {
	harmless := [][]string{
		{"%2", "%22"}, {"%run", "%walk"}, {"%5", "%50", "\n5:", "\n50:"}, {"%6", "%60", ">:6", ">:60"},
		{"#0", "#1", "#1", "#0"}, {"!7", "!8", "!8", "!7"}, {"@0", "@3"}, {"@.str.1", "@.str"}, {"preds = %1", ""},
	}
	harmful := [][]string{
		{"%0, %run", "%run, %0"}, {"add i32", "add nsw i32"}, {"ret i32 1", "ret i32 10"}, {"  call", "  tail call"},
		{"label %5 [", "label %15 [", "1, label %15", "1, label %5"}, {"%i, %k", "%g, %k"}, {"(i32 %0", "(i8 %z, i32 %0"},
		{"(i32 %2", "(i32 %0"}, {"catch i8* null", "cleanup"}, {"(i8* @0, i8* @.str.1)", "(i8* @.str.1, i8* @0)"},
		{"cold", "hot"}, {`"int"`, `"long"`}, {"[[a]]", "[[b]]"}, {"\n15:", "\n14:\n  unreachable\n\n15:"},
	}
	for _, args := range []string{"", "--enable-var-scope", "--strict-whitespace", "--match-full-lines", "--match-full-lines --strict-whitespace"} {
		t.Run(args, func(t *testing.T) {
			changed := func(edit ...string) Output {
				return output(strings.NewReplacer(edit...).Replace(awkward), strings.Fields(args)...)
			}
			checks := mustUpdate(t, "t.ll", "", changed(), output(emptyFunctions("g"), "--check-prefix", "B"))
			if found := regexp.MustCompile(`(?m)RUN:|END\.|\\$`).FindString(checks); found != "" {
				t.Errorf("%q is not escaped in\n%s", found, checks)
			}
			for _, edit := range harmless {
				if err := changed(edit...).verify(checks); err != nil {
					t.Errorf("%q fails: %v", edit, err)
				}
			}
			for _, edit := range harmful {
				beyondBackReferences := edit[0] == "%i, %k" && strings.Contains(args, "full")
				if changed(edit...).verify(checks) == nil && !beyondBackReferences {
					t.Errorf("%q passes", edit)
				}
			}
		})
	}
}

func TestPlaces(t *testing.T) {
	for _, test := range []struct{ name, path, want, ir string }{
		{name: "new and moved functions", path: "t.ll", want: `; first
define void @a() {
CHECK a
}
CHECK new
CHECK d
; About b.
CHECK b
define void @"b"() { ret void }
define void
    @c()
{
CHECK c
}
define void @d() {
}
CHECK last
`},
		{name: "C", path: "t.c", want: `#define M(x) void f(x) { \
}
void f(void); /* void f() { */
char *s = "void f() { // text";
CHECK f
// REMARK: :[[@LINE+3]]:
__attribute__((cold))
static void
f(void) { if (g()) { } }
CHECK g
int (*g(void))(int) { }
CHECK made
`},
		{name: "static function after its caller", path: "t.c", want: `static void f(void) {}
CHECK g
void g(void) { f(); }
CHECK f
`},
		{name: "C++", path: "t.cpp", want: `namespace n { struct A {
public:
CHECK _ZN1n1AC2Ev
  A() : f(1) {}
CHECK _ZN1n1AD2Ev
  ~A() {}
CHECK _ZN1n1AltEi
  bool operator<(int) {}
}; }
void f(int, int) {}
CHECK _Z1fi
void f(int) {}
CHECK _Z1fd
void f(double) {}
CHECK _Z1gIiEvT_
template <class T>
void g(T) {}
CHECK _ZNSt6vectorIiE1gEv
`},
		{name: "instances come second", path: "t.cpp", want: `template <class T> void g(T) {}
CHECK f
void f() {}
CHECK _Z1gIiEvT_
CHECK _Z1gIdEvT_
`, ir: emptyFunctions("f") + strings.ReplaceAll(emptyFunctions("_Z1gIiEvT_", "_Z1gIdEvT_"), "define", "define linkonce_odr")},
		{name: "Rust", path: "t.rs", want: `#![crate_type = "lib"]
impl A {
    fn get() {}
}
impl B {
CHECK _ZN1t1B3get17h0123456789abcdefE
    #[inline(never)]
    fn get<'a>(x: &'a [u8; 4]) { '{'; }
}
CHECK _RNvCs1234_1t3top
fn top() {}
CHECK plain
#[no_mangle]
fn plain() {}
fn main() {}
CHECK main
CHECK _ZN4core3top17h0123456789abcdefE
`},
	} {
		t.Run(test.name, func(t *testing.T) {
			marks := regexp.MustCompile(`(?m)^CHECK (.*)\n`)
			var names []string
			for _, found := range marks.FindAllStringSubmatch(test.want, -1) {
				names = append(names, found[1])
			}
			o := output(cmp.Or(test.ir, emptyFunctions(names...)))
			if got := outline(mustUpdate(t, test.path, marks.ReplaceAllString(test.want, ""), o)); got != test.want {
				t.Errorf("got\n%s\nwant\n%s", got, test.want)
			}
		})
	}
}

func TestBlockComments(t *testing.T) {
	got := mustUpdate(t, "t.c", "/* CHECK: a */ \n/* CHECK: b\n * kept\n * CHECK: c\n * CHECK: d */\nvoid f() {}\n", output(emptyFunctions("f")))
	if want := "/*\n * kept\n*/\nCHECK f\nvoid f() {}\n"; outline(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPrefixes(t *testing.T) {
	fg := emptyFunctions("f", "g")
	otherG := emptyFunctions("f") + "define void @g() {\n  unreachable\n}\n"
	named := func(name string) string { return "define i8 @f(i8 %" + name + ") {\n  ret i8 %" + name + "\n}\n" }
	a, b := "--check-prefixes=CHECK,A", "--check-prefixes=CHECK,B"
	for _, test := range []struct {
		name, text string
		outputs    []Output
		want       string
	}{
		{"differ", "", []Output{output(fg, a), output(otherG, b)}, "CHECK f\nA g\nB g\n"},
		{"missing", "", []Output{output(emptyFunctions("g"), a), output(fg, b)}, "B f\nCHECK g\n; A:       {{.*}}\n"},
		{"other order", "", []Output{output(fg, a), output(emptyFunctions("g", "f"), b)}, "A f\nCHECK g\nB f\n"},
		{"other names", "", []Output{output(named("x")), output(named("0"))}, "CHECK f\n"},
		{"no function", "; CHECK: old\n", []Output{output("declare void @f()\n")}, "; CHECK-NOT:   {{^define }}\n"},
		{"not IR", "; R: remark\n", []Output{output(fg), output("remark: x\n", "-check-prefix", "R")}, "; R: remark\nCHECK f\nCHECK g\n"},
		{"dump", "; CHECK: Dump\n", []Output{output("; *** IR Dump After x ***\n" + fg)}, "; CHECK: Dump\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := outline(mustUpdate(t, "t.ll", test.text, test.outputs...)); got != test.want {
				t.Errorf("got\n%s\nwant\n%s", got, test.want)
			}
		})
	}
	for want, outputs := range map[string][]Output{
		"no prefix can check @g":         {output(fg), output(otherG, b)},
		"would fail with the new checks": {output(fg+"declare void @h()\n", "--implicit-check-not=declare")},
	} {
		if _, err := Text("t.ll", "", outputs); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestLongestRise(t *testing.T) {
	got := longestRise([]int{5, -1, 1, 1, 9, 2, 3})
	if want := []bool{false, false, true, true, false, true, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
